package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/rootcmd"
	"github.com/numgames/numgames/cmd/internal/settings"
)

func commandTree(t *testing.T) *cobra.Command {
	env := cli.NewEnv(t.Context(), strings.NewReader(""), io.Discard, io.Discard)
	root := rootcmd.New(env, "test")
	root.InitDefaultHelpCmd()
	return root
}

func TestExampleConfigHoldsEverySettingAtItsDefault(t *testing.T) {
	example := viper.New()
	example.SetConfigFile("../../configs/numgames.yaml")
	if err := example.ReadInConfig(); err != nil {
		t.Fatal(err)
	}
	bound := settings.Flags(commandTree(t))
	for _, key := range example.AllKeys() {
		if bound[key] == nil {
			t.Errorf("%s is in the example but is no setting", key)
		}
	}
	for key, flags := range bound {
		for _, flag := range flags {
			if listed := example.Get(key); listed == nil || fmt.Sprint(listed) != flag.DefValue {
				t.Errorf("%s is %#v in the example, but --%s defaults to %q", key, listed, flag.Name, flag.DefValue)
				break
			}
		}
	}
}
