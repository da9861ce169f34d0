package abcmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/abcmd/play"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/ab"
)

func newPlayCommand(env *cli.Env) *cobra.Command {
	var opts play.Options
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
		RunE: func(cmd *cobra.Command, _ []string) error { return play.Play(cmd.Context(), env, opts) },
	}
	cli.ChoiceVar(cmd, &opts.Mode, cli.Flag{
		Name: "mode", Default: string(play.Duel), Setting: "ab.mode",
		Usage: "who guesses: both of you, you, or the computer",
	}, play.Duel, play.Guess, play.Think)
	level := levelFlag(ab.Normal)
	level.Setting = "ab.level"
	cli.ChoiceVar(cmd, &opts.Level, level, ab.Levels()...)
	addRuleFlags(cmd, &opts.Rules)
	cli.SeedVar(cmd, &opts.Seed)
	cli.EncodingVar(cmd, &opts.Encoding)
	return cmd
}
