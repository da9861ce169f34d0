package aiplayer

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/golden/bot"
)

const off = "off"

// A Choice sets the AI's strategy or turns it off. The zero value leaves it as it is.
type Choice struct {
	made     bool
	strategy string // as the store has it
}

// ParseChoice reads the name of a strategy, or "off".
func ParseChoice(text string) (Choice, error) {
	text = strings.ToLower(textio.Fold(text))
	if _, known := bot.Lookup(text); known {
		return Choice{made: true, strategy: text}, nil
	}
	if text != off {
		return Choice{}, lang.Errorf("choose one of: %s", strings.Join(choices(), ", "))
	}
	return Choice{made: true}, nil
}

func choices() (names []string) {
	for _, s := range bot.Strategies() {
		names = append(names, s.String())
	}
	return append(names, off)
}

// AddFlag adds --ai, which alone means the strongest strategy.
func (c *Choice) AddFlag(cmd *cobra.Command) {
	cli.Var(cmd, c, cli.Flag{
		Name: "ai", Value: "STRATEGY", Usage: "add an AI from this round on: adaptive, classic, last, mean or random; off removes it",
	}, ParseChoice)
	cmd.Flags().Lookup("ai").NoOptDefVal = bot.Adaptive.String()
	cli.Complete(cmd, "ai", choices()...)
}

// Apply makes the choice hold from the game's next round on.
func (c *Choice) Apply(g *store.Game) error {
	if !c.made {
		return nil
	}
	return g.SetAI(store.AI{Strategy: c.strategy, Name: g.AI.Name})
}
