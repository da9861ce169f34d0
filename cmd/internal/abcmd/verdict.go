package abcmd

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/ab"
)

type status string

const (
	open          status = "open"
	solved        status = "solved"
	contradiction status = "contradiction"
)

// fewCodes is the most candidates that are shown without being asked for.
const fewCodes = 6

// A verdict is what some clues come to.
type verdict struct {
	Status     status  `json:"status"`
	Candidates int     `json:"candidates"`
	Next       ab.Code `json:"next"`
	Suspects   []int   `json:"suspects,omitzero"` // numbers of clues, from 1

	rules ab.Rules
	clues []ab.Clue
	few   []string // the candidates, if there are at most fewCodes
}

func (o solveOptions) judge(clues []ab.Clue) (verdict, error) {
	v := verdict{Status: open, rules: o.rulesFor(clues), clues: clues}
	var err error
	if v.Candidates, err = v.rules.Count(clues); err != nil {
		return v, err
	}
	if v.Candidates == 0 {
		v.Status = contradiction
		v.Suspects, err = numberSuspects(v.rules, clues)
		return v, err
	}
	if v.Candidates <= fewCodes {
		codes, err := v.rules.Candidates(clues)
		if err != nil {
			return v, err
		}
		for code := range codes {
			v.few = append(v.few, string(code))
		}
	}
	if v.Candidates == 1 {
		v.Status, v.Next = solved, ab.Code(v.few[0])
		return v, nil
	}
	guesser, err := ab.NewGuesser(v.rules, o.level, o.seed.Rand())
	if err != nil {
		return v, err
	}
	v.Next, err = guesser.Guess(clues)
	return v, err
}

func (v verdict) show(env *cli.Env) {
	next := env.Out.Colors.Strong(string(v.Next))
	switch {
	case v.Status == contradiction:
		showSuspects(env.Out, env.Lang, v.clues, v.Suspects)
	case v.Status == solved:
		env.Sayf("Solved: only %s fits.", next)
	case v.few != nil:
		env.Sayf("%d codes fit: %s", v.Candidates, strings.Join(v.few, " "))
		env.Sayf("Next guess: %s", next)
	default:
		env.Sayf("%s codes fit.", grouped(v.Candidates))
		env.Sayf("Next guess: %s", next)
	}
}

// exit returns the error that ends the program with the verdict's exit code.
func (v verdict) exit() error {
	if v.Status == contradiction {
		return cli.ErrNo
	}
	return nil
}
