package play

import (
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/ab"
)

// A Solver holds the options with which ab solve assesses clues.
type Solver struct {
	Rules       ab.Rules
	DigitsGiven bool // if not, the clues or the secret set the length
	Level       ab.Level
	Seed        cli.Seed
	Explain     bool // say what each clue adds
}

// OpenRules returns the rules, with Digits 0 if the input is to set the length.
func (s Solver) OpenRules() ab.Rules {
	rules := s.Rules
	if !s.DigitsGiven {
		rules.Digits = 0
	}
	return rules
}

// RulesFor returns the rules with the length of the clues, if there are any.
func (s Solver) RulesFor(clues []ab.Clue) ab.Rules {
	rules := s.Rules
	if len(clues) > 0 {
		rules.Digits = len(clues[0].Guess)
	}
	return rules
}

// Assess starts a new guesser each time, so that a seed gives the same advice for the same clues.
func (s Solver) Assess(clues []ab.Clue) (ab.Outlook, error) {
	rules := s.RulesFor(clues)
	guesser, err := ab.NewGuesser(rules, s.Level, s.Seed.Rand())
	if err != nil {
		return ab.Outlook{}, err
	}
	return rules.Assess(clues, guesser)
}
