package goldencmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
)

type renameOptions struct {
	place  flags.Place
	format cli.Format
}

type renameRecord struct {
	Game    string `json:"game"`
	Name    string `json:"name"`
	NewName string `json:"new_name"`
	Merged  bool   `json:"merged"`
}

func newRenameCommand(env *cli.Env) *cobra.Command {
	var opts renameOptions
	cmd := &cobra.Command{
		Use:   "rename OLD NEW",
		Short: "Rename a player, or merge two",
		Long:  "Rename a player in every round. If NEW is already a player, the two become one and their points add up; they must never have played in the same round.",
		Example: `# Merge a misspelt name into the right one
numgames golden rename 'Li Mnig' 'Li Ming'`,
		Args:              cli.Args(2, 2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return runRename(cmd.Context(), env, &opts, args[0], args[1])
		},
	}
	opts.place.AddFlags(cmd)
	cli.FormatVar(cmd, &opts.format)
	return cmd
}

func runRename(ctx context.Context, env *cli.Env, opts *renameOptions, oldName, newName string) error {
	var done renameRecord
	err := opts.place.Change(ctx, func(g *store.Game) error {
		change, merged, err := g.Rename(oldName, newName)
		done = renameRecord{g.Name, change.Name, change.NewName, merged}
		return err
	})
	switch {
	case err != nil:
		return err
	case done.Merged:
		env.Notef("Merged %q into %q in every round of game %q.", done.Name, done.NewName, done.Game)
	default:
		env.Notef("Renamed %q to %q in every round of game %q.", done.Name, done.NewName, done.Game)
	}
	if opts.format == cli.JSON {
		return cli.WriteJSON(env.Out, done)
	}
	return nil
}
