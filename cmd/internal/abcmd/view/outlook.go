package view

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/ab"
)

// fewCodes is the most candidates that are listed without --list.
const fewCodes = 6

// Outlook says how many codes fit the clues and what to guess next, or which reply may be wrong.
func Outlook(env *cli.Env, rules ab.Rules, clues []ab.Clue, o ab.Outlook) error {
	next := env.Out.Colors.Strong(string(o.Next))
	switch {
	case o.Candidates == 0:
		Suspects(env.Out, env.Lang, clues, o.Suspects)
		return nil
	case o.Candidates == 1:
		env.Sayf("Solved: only %s fits.", next)
		return nil
	case o.Candidates <= fewCodes:
		codes, err := rules.Candidates(clues)
		if err != nil {
			return err
		}
		var few []string
		for code := range codes {
			few = append(few, string(code))
		}
		env.Sayf("%d codes fit: %s", o.Candidates, strings.Join(few, " "))
	default:
		env.Sayf("%s codes fit.", Count(o.Candidates))
	}
	env.Sayf("Next guess: %s", next)
	return nil
}
