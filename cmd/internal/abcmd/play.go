package abcmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/abcmd/play"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

func newPlayCommand(env *cli.Env) *cobra.Command {
	var opts play.Options
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against the computer or a friend",
		Long: "In a duel, you and the computer take turns to guess each other's code. In mode guess only you guess, " +
			"and in mode think only the computer does. In mode friend, two people share the keyboard.\n\n" +
			"Type hint during a game to see what is known, or help for the other commands.",
		Example: `# A duel against the strongest level
numgames ab play --level hard
# Play against a friend
numgames ab play --mode friend
# Set a code for a friend to find
numgames ab play --mode guess --ask-secret
# Think of five digits and let the computer find them
numgames ab play --mode think --digits 5
# Mastermind, with letters for the colours
numgames ab play --mode guess --symbols RGBYOP --repeats`,
		Args: cli.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if opts.AskSecret && opts.Mode != play.Guess {
				if cmd.Flags().Changed("mode") {
					return lang.Errorf("--ask-secret needs --mode guess; for each of you to set a code, use --mode friend instead")
				}
				opts.Mode = play.Guess
			}
			return play.Play(cmd.Context(), env, opts)
		},
	}
	cli.ChoiceVar(cmd, &opts.Mode, cli.Flag{
		Name: "mode", Default: string(play.Duel), Setting: "ab.mode",
		Usage: "who guesses: you and the computer, you, the computer, or two people",
	}, play.Duel, play.Guess, play.Think, play.Friend)
	cmd.Flags().BoolVar(&opts.AskSecret, "ask-secret", false, "let someone type the code, hidden, for you to guess")
	level := levelFlag(ab.Normal)
	level.Setting = "ab.level"
	cli.ChoiceVar(cmd, &opts.Level, level, ab.Levels()...)
	addRuleFlags(cmd, &opts.Rules)
	cli.SeedVar(cmd, &opts.Seed)
	cli.EncodingVar(cmd, &opts.Encoding)
	return cmd
}
