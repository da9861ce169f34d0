package goldencmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/entries"
	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
)

// importShown is how many of the last rounds an import lists.
const importShown = 10

func newImportCommand(env *cli.Env) *cobra.Command {
	opts := entries.Options{Table: sheet.Options{ManyRounds: true}}
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add many rounds from a table",
		Long: `Add many rounds at once: all of them, or none. FILE is a CSV export of 'golden history', a table with a round column, a table with a column for each round (where an empty cell is an absence), or a history in the contest format. A FILE of - is stdin.

The rounds follow those that the game already has. The AI does not play in them.`,
		Example: `# A table with the columns round, player and number
numgames golden import term.csv
# A column for each round, where 0 and 100 were allowed
numgames golden import survey.csv --round-columns guess1,guess2 --inclusive`,
		Args: cli.Args(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cli.Exclusive(cmd, "round-columns", "round-column"); err != nil {
				return err
			}
			if err := cli.Exclusive(cmd, "round-columns", "number-columns"); err != nil {
				return err
			}
			return runImport(cmd.Context(), env, opts, args[0])
		},
	}
	cli.Var(cmd, &opts.Table.RoundColumn, cli.Flag{
		Name: "round-column", Value: "COLUMN", Usage: "the column that says which round a row belongs to",
	}, flags.NotBlank)
	entries.ColumnsVar(cmd, &opts.Table.RoundColumns, "round-columns", "A,B,…", "the columns that each hold a round")
	opts.AddFlags(cmd)
	return cmd
}

func runImport(ctx context.Context, env *cli.Env, opts entries.Options, path string) error {
	rec, err := entries.Start(ctx, env, opts)
	if err != nil {
		return err
	}
	batch, err := rec.ReadTable(path)
	if err != nil {
		return err
	}
	saved, err := rec.Save(ctx, batch, (*store.Game).Add)
	if err != nil {
		return err
	}
	defer saved.Confirm(env)
	if opts.Format == cli.JSON {
		return writeJSONLines(env, saved.Rounds)
	}
	var summaries []store.Summary
	for _, round := range saved.Rounds[max(len(saved.Rounds)-importShown, 0):] {
		summaries = append(summaries, store.Summarize(round))
	}
	view.Heading(env, saved.Game)
	view.Summaries(env, saved.Game, summaries)
	env.Out.Println("")
	view.Standings(env, saved.Game)
	return nil
}
