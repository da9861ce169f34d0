package goldencmd

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/entries"
	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

type amendOptions struct {
	place  flags.Place
	round  int
	format cli.Format
}

func newAmendCommand(env *cli.Env) *cobra.Command {
	var opts amendOptions
	cmd := &cobra.Command{
		Use:   "amend --round N NAME=[X[,Y]]...",
		Short: "Correct, add or remove an entry in a past round",
		Long:  "Correct, add or remove entries in a past round. The round is scored again and every total follows. The AI's past entries stand, and what was replaced stays on record: see 'golden history --changes'.",
		Example: `# Correct Ann's number, and add Di's
numgames golden amend --round 2 Ann=12.5 Di=30
# Remove Bob's entry
numgames golden amend --round 2 Bob=`,
		Args:              cli.Args(1, math.MaxInt),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if opts.round == 0 {
				return cli.UsageError(cmd, lang.Errorf("say which round with --round"))
			}
			return runAmend(cmd.Context(), env, &opts, args)
		},
	}
	cli.IntVar(cmd, &opts.round, cli.Flag{Name: "round", Usage: "the round to correct"}, 1, math.MaxInt32)
	opts.place.AddFlags(cmd)
	cli.FormatVar(cmd, &opts.format)
	return cmd
}

func runAmend(ctx context.Context, env *cli.Env, opts *amendOptions, args []string) error {
	var (
		game    string
		known   []golden.Standing
		round   golden.Round
		changes []store.Change
	)
	err := opts.place.Change(ctx, func(g *store.Game) error {
		corrections, err := entries.ParseCorrections(args, g.Rules)
		if err != nil {
			return err
		}
		game, known = g.Name, g.Players()
		round, changes, err = g.Amend(opts.round, corrections)
		return err
	})
	if err != nil {
		return err
	}
	defer noteAmendments(env, game, opts.round, changes, known)
	return printRound(env, opts.format, round)
}

func noteAmendments(env *cli.Env, game string, round int, changes []store.Change, known []golden.Standing) {
	if len(changes) == 0 {
		env.Notef("Round %d of game %q already has these entries.", round, game)
		return
	}
	env.Notef("Amended round %d of game %q.", round, game)
	for _, c := range changes {
		switch name := screen.Safe(c.Name); {
		case len(c.Old) == 0:
			env.Notef("%s: added %s.", name, view.Numbers(c.New))
			view.Newcomer(env, c.Name, known)
		case len(c.New) == 0:
			env.Notef("%s: removed %s.", name, view.Numbers(c.Old))
		default:
			env.Notef("%s: %s is now %s.", name, view.Numbers(c.Old), view.Numbers(c.New))
		}
	}
}
