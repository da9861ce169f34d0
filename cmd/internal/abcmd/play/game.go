// Package play holds the two prompts of Bulls and Cows: a game against the
// computer, and an assistant for a game that is played elsewhere.
package play

import (
	"context"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// Mode says who guesses.
type Mode string

// Both sides guess, only the player does, or only the computer.
const (
	Duel  Mode = "duel"
	Guess Mode = "guess"
	Think Mode = "think"
)

func (m Mode) playerGuesses() bool   { return m != Think }
func (m Mode) computerGuesses() bool { return m != Guess }

// Options say what a game against the computer is to be.
type Options struct {
	Rules    ab.Rules
	Mode     Mode
	Level    ab.Level
	Seed     cli.Seed
	Encoding textio.Encoding
}

// Play plays a game until it is over or the player leaves.
func Play(ctx context.Context, env *cli.Env, opts Options) error {
	m, err := newMatch(env, opts)
	if err != nil {
		return view.Error(err)
	}
	m.introduce()
	answers := prompt.Open(env, opts.Encoding)
	defer answers.Close()
	return m.play(ctx, answers)
}
