package goldencmd

import (
	"bufio"
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/tell"
	"github.com/numgames/numgames/pkg/golden"
)

func newImportCommand(env *cli.Env) *cobra.Command {
	var opts intakeOptions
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
			return runImport(cmd.Context(), env, &opts, args[0])
		},
	}
	cli.Var(cmd, &opts.table.RoundColumn, cli.Flag{
		Name: "round-column", Value: "COLUMN", Usage: "the column that says which round a row belongs to",
	}, notEmpty)
	columnsVar(cmd, &opts.table.RoundColumns, "round-columns", "A,B,…", "the columns that each hold a round")
	opts.addFlags(cmd)
	return cmd
}

func runImport(ctx context.Context, env *cli.Env, opts *intakeOptions, path string) error {
	p, err := opts.preview(ctx)
	if err != nil {
		return err
	}
	opts.table.ManyRounds = true
	d, err := opts.readTable(env, path, p)
	if err != nil {
		return err
	}
	saved, err := opts.save(ctx, env, p, d, (*store.Game).Add)
	if err != nil {
		return err
	}
	defer saved.confirm(env)
	noteOtherPoints(env, d, saved.rounds)
	if opts.format == cli.JSON {
		return writeJSONLines(env, saved.rounds)
	}
	summaries := make([]store.Summary, len(saved.rounds))
	for i, round := range saved.rounds {
		summaries[i] = store.Summarize(round)
	}
	tell.Summaries(env, summaries)
	return nil
}

// noteOtherPoints speaks up if the file's own golden points are not the game's,
// which means that it was played by other rules.
func noteOtherPoints(env *cli.Env, d delivery, saved []golden.Round) {
	if len(saved) != len(d.Rounds) {
		return // skipped entries have emptied a round
	}
	for i, round := range saved {
		recorded := d.Rounds[i].Golden
		// Files round their golden points, some to a few digits.
		if recorded != nil && math.Abs(recorded.Float64()-round.Golden.Float64()) > 0.005*math.Abs(round.Golden.Float64()) {
			env.Notef("The file gives round %d the golden point %v, but by this game's rules it is %v.", round.Number, *recorded, round.Golden)
			return
		}
	}
}

func writeJSONLines[Record any](env *cli.Env, records []Record) error {
	out := bufio.NewWriter(env.Out)
	for _, record := range records {
		if err := cli.WriteJSON(out, record); err != nil {
			return err
		}
	}
	return out.Flush()
}
