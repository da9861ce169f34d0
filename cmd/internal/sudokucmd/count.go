package sudokucmd

import (
	"context"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
)

type countOptions struct {
	batchOptions
	limit int
}

func newCountCommand(env *cli.Env) *cobra.Command {
	var opts countOptions
	cmd := &cobra.Command{
		Use:   "count [PUZZLE|FILE]...",
		Short: "Count the solutions of puzzles",
		Long: "Count the solutions of puzzles from arguments, files or stdin.\n" +
			"Counting stops at the limit, which is then printed with a plus sign. Any count gives exit code 0.",
		Example: "# Count each puzzle's solutions, up to a thousand\n" +
			"numgames sudoku count --limit 1000 puzzles.txt",
		RunE: func(cmd *cobra.Command, args []string) error { return runCount(cmd.Context(), env, &opts, args) },
	}
	opts.addFlags(cmd)
	cli.OutputVar(cmd, env)
	cli.IntVar(cmd, &opts.limit, cli.Flag{Name: "limit", Default: "1000000", Usage: "stop at this many solutions"}, 1, math.MaxInt)
	return cmd
}

func runCount(ctx context.Context, env *cli.Env, opts *countOptions, args []string) error {
	c := counter{env: env, format: settleFormat(env, opts.format), limit: opts.limit}
	return opts.answerAll(ctx, env, args, batchJob{
		blockSize:   4 << 10,
		csvHeader:   "line,puzzle,count,exact,error",
		newAnswerer: func() answerer { return c.answer },
	})
}

type counter struct {
	env    *cli.Env
	format cli.Format
	limit  int
}

type countRecord struct {
	Line   int    `json:"line"`
	Puzzle string `json:"puzzle"`
	Count  *int   `json:"count"` // null if the puzzle is damaged
	Exact  bool   `json:"exact"`
	Error  string `json:"error,omitempty"`
}

func (c counter) answer(b *batch, p *ordered.Page) {
	// Most puzzles have one solution or none, and solving finds that soonest.
	results := make([]sudoku.Result, len(b.grids))
	sudoku.SolveAll(results, b.grids)
	for i, grid := range b.grids {
		record := countRecord{Line: b.origins[i].line}
		if damage := b.origins[i].damage; damage != nil {
			record.Error = lang.English.Error(describeDamage(damage))
		} else {
			n := 0
			switch results[i].Status {
			case sudoku.Multiple:
				n = sudoku.Count(grid, c.limit)
			case sudoku.Unique:
				n = 1
			}
			record.Puzzle, record.Count, record.Exact = grid.String(), &n, n < c.limit
		}
		c.add(p, record)
		b.damaged(i, p)
		p.EndResult()
	}
}

func (c counter) add(p *ordered.Page, record countRecord) {
	count := ""
	if record.Count != nil {
		count = strconv.Itoa(*record.Count)
	}
	switch {
	case c.format == cli.JSON:
		_ = cli.WriteJSON(p, record) // a page takes every write
	case c.format == cli.CSV:
		p.AddCSV(strconv.Itoa(record.Line), record.Puzzle, count, strconv.FormatBool(record.Exact), record.Error)
	case record.Count == nil:
		p.Add(string(statusInvalid), "\n")
	case record.Exact:
		p.Add(count, "\n")
	default:
		p.Add(count, "+\n")
	}
}
