// Package verdict says what a list of clues comes to, and what to guess next.
package verdict

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/ab"
)

// Status says how far some clues go.
type Status string

// Several codes fit, one does, or none.
const (
	Open          Status = "open"
	Solved        Status = "solved"
	Contradiction Status = "contradiction"
)

// fewCodes is the most candidates that are shown without being asked for.
const fewCodes = 6

// A Verdict is what some clues come to.
type Verdict struct {
	Status     Status  `json:"status"`
	Candidates int     `json:"candidates"`
	Next       ab.Code `json:"next"`
	Suspects   []int   `json:"suspects,omitzero"` // numbers of clues, from 1

	Rules ab.Rules `json:"-"`
	clues []ab.Clue
	few   []string // the candidates, if there are at most fewCodes
}

// A Judge weighs clues.
type Judge struct {
	Rules       ab.Rules
	DigitsGiven bool // else the clues or the secret set the length
	Level       ab.Level
	Seed        cli.Seed
}

// OpenRules returns the rules with the length left to the input, unless it was given.
func (j Judge) OpenRules() ab.Rules {
	rules := j.Rules
	if !j.DigitsGiven {
		rules.Digits = 0
	}
	return rules
}

// RulesFor returns the rules with the length of the clues, if there are any.
func (j Judge) RulesFor(clues []ab.Clue) ab.Rules {
	rules := j.Rules
	if len(clues) > 0 {
		rules.Digits = len(clues[0].Guess)
	}
	return rules
}

// Weigh counts the codes that fit the clues, and chooses the next guess.
func (j Judge) Weigh(clues []ab.Clue) (Verdict, error) {
	v := Verdict{Status: Open, Rules: j.RulesFor(clues), clues: clues}
	var err error
	if v.Candidates, err = v.Rules.Count(clues); err != nil {
		return v, err
	}
	if v.Candidates == 0 {
		v.Status = Contradiction
		v.Suspects, err = view.NumberSuspects(v.Rules, clues)
		return v, err
	}
	if v.Candidates <= fewCodes {
		codes, err := v.Rules.Candidates(clues)
		if err != nil {
			return v, err
		}
		for code := range codes {
			v.few = append(v.few, string(code))
		}
	}
	if v.Candidates == 1 {
		v.Status, v.Next = Solved, ab.Code(v.few[0])
		return v, nil
	}
	guesser, err := ab.NewGuesser(v.Rules, j.Level, j.Seed.Rand())
	if err != nil {
		return v, err
	}
	v.Next, err = guesser.Guess(clues)
	return v, err
}

// Show prints the verdict for a person.
func (v Verdict) Show(env *cli.Env) {
	next := env.Out.Colors.Strong(string(v.Next))
	switch {
	case v.Status == Contradiction:
		view.Suspects(env.Out, env.Lang, v.clues, v.Suspects)
	case v.Status == Solved:
		env.Sayf("Solved: only %s fits.", next)
	case v.few != nil:
		env.Sayf("%d codes fit: %s", v.Candidates, strings.Join(v.few, " "))
		env.Sayf("Next guess: %s", next)
	default:
		env.Sayf("%s codes fit.", view.Count(v.Candidates))
		env.Sayf("Next guess: %s", next)
	}
}

// Exit returns the error that ends the program with the verdict's exit code.
func (v Verdict) Exit() error {
	if v.Status == Contradiction {
		return cli.ErrNo
	}
	return nil
}
