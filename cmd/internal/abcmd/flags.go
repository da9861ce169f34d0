package abcmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/settings"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// addRuleFlags adds the flags that choose a variant. Only together can they be
// checked, so pass the result of rules.Validate to view.Error.
func addRuleFlags(cmd *cobra.Command, rules *ab.Rules) {
	cli.IntVar(cmd, &rules.Digits, cli.Flag{
		Name: "digits", Shorthand: "d", Default: "4", Setting: "ab.digits",
		Usage: "the length of a code, from 1 to 10",
	}, 1, ab.MaxDigits)
	cli.Var(cmd, &rules.Symbols, cli.Flag{
		Name: "symbols", Value: "LIST", Default: ab.DecimalDigits, Setting: "ab.symbols",
		Usage: "the digits or letters that codes are made of",
	}, parseSymbols)

	flags := cmd.Flags()
	flags.BoolVar(&rules.Repeats, "repeats", false, "let a code hold a symbol more than once")
	settings.Bind(flags, "repeats", "ab.repeats")
	flags.BoolVar(&rules.NoLeadingZero, "no-leading-zero", false, "forbid a code to start with 0")
	settings.Bind(flags, "no-leading-zero", "ab.no-leading-zero")
}

// parseSymbols drops the spaces and commas of a list such as "R, G, B".
func parseSymbols(text string) (string, error) {
	symbols := strings.NewReplacer(" ", "", ",", "").Replace(textio.Fold(text))
	if symbols == "" {
		return "", lang.Errorf("list each symbol once, as in 123456 or RGBY")
	}
	return symbols, view.Error(ab.Rules{Digits: 1, Symbols: symbols}.Validate())
}

// addLevelFlag adds --level for a command that plays at hard unless told otherwise.
func addLevelFlag(cmd *cobra.Command, level *ab.Level) {
	cli.ChoiceVar(cmd, level, levelFlag(ab.Hard), ab.Levels()...)
}

func levelFlag(usual ab.Level) cli.Flag {
	return cli.Flag{Name: "level", Default: usual.String(), Usage: "how well the computer guesses"}
}
