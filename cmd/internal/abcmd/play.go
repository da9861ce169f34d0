package abcmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// mode says who guesses.
type mode string

const (
	duelMode  mode = "duel"
	guessMode mode = "guess"
	thinkMode mode = "think"
)

func (m mode) playerGuesses() bool   { return m != thinkMode }
func (m mode) computerGuesses() bool { return m != guessMode }

type playOptions struct {
	rules    ab.Rules
	mode     mode
	level    ab.Level
	seed     cli.Seed
	encoding textio.Encoding
}

func newPlayCommand(env *cli.Env) *cobra.Command {
	var opts playOptions
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against the computer",
		Long: "In a duel, you and the computer guess each other's code in turn, and finishing in the same round is a draw. " +
			"With --mode guess only you guess, and with --mode think only the computer does.\n\n" +
			"You type the replies to its guesses yourself, so it never sees your code. " +
			"It shows a hash of its own code at the start, so you can check that it never changed.",
		Example: `# A duel against the strongest level
numgames ab play --level hard
# Think of five digits and let the computer find them
numgames ab play --mode think --digits 5
# Mastermind, with letters for the colours
numgames ab play --mode guess --symbols RGBYOP --repeats`,
		Args: cli.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return runPlay(cmd.Context(), env, opts) },
	}
	cli.ChoiceVar(cmd, &opts.mode, cli.Flag{
		Name: "mode", Default: string(duelMode), Setting: "ab.mode",
		Usage: "who guesses: both of you, you, or the computer",
	}, duelMode, guessMode, thinkMode)
	level := levelFlag(ab.Normal)
	level.Setting = "ab.level"
	cli.ChoiceVar(cmd, &opts.level, level, ab.Levels()...)
	addRuleFlags(cmd, &opts.rules)
	cli.SeedVar(cmd, &opts.seed)
	cli.EncodingVar(cmd, &opts.encoding)
	return cmd
}

func runPlay(ctx context.Context, env *cli.Env, opts playOptions) error {
	m, err := newMatch(env, opts)
	if err != nil {
		return explain(err)
	}
	m.introduce()
	answers := prompt.Open(env, opts.encoding)
	defer answers.Close()
	return m.play(ctx, answers)
}
