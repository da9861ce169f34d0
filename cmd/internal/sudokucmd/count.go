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
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

type countOptions struct {
	batchOptions
	limit int
	list  bool
}

func newCountCommand(env *cli.Env) *cobra.Command {
	var opts countOptions
	cmd := &cobra.Command{
		Use:   "count [PUZZLE|FILE]...",
		Short: "Count the solutions of puzzles",
		Long: "Count the solutions of puzzles from arguments, files or stdin.\n" +
			"A puzzle that reaches the limit is shown with a plus sign, as in 1000+. The exit code is 0 whatever the count.",
		Example: "# Count each puzzle's solutions, up to a thousand\n" +
			"numgames sudoku count --limit 1000 puzzles.txt\n" +
			"# Save the solutions themselves\n" +
			"numgames sudoku count --list puzzle.txt -o solutions.txt",
		RunE: func(cmd *cobra.Command, args []string) error { return runCount(cmd.Context(), env, &opts, args) },
	}
	opts.addFlags(cmd)
	cli.OutputVar(cmd, env)
	cli.IntVar(cmd, &opts.limit, cli.Flag{Name: "limit", Default: "1000000", Usage: "stop at this many solutions"}, 1, math.MaxInt)
	cmd.Flags().BoolVar(&opts.list, "list", false, "print the solutions instead of their number")
	return cmd
}

func runCount(ctx context.Context, env *cli.Env, opts *countOptions, args []string) error {
	c := counter{env: env, format: settleFormat(env, opts.format), limit: opts.limit, kindSearch: newKindSearch(ctx, &opts.batchOptions)}
	job := batchJob{
		blockSize:   4 << 10,
		csvHeader:   "line,puzzle,count,exact,error",
		newAnswerer: func() answerer { return c.answer },
	}
	if opts.list {
		job.csvHeader, job.newAnswerer = "line,puzzle,solution,error", func() answerer { return c.list }
	}
	return opts.answerAll(ctx, env, args, job)
}

type counter struct {
	env    *cli.Env
	format cli.Format
	limit  int
	kindSearch
}

type countRecord struct {
	Line   int    `json:"line"`
	Puzzle string `json:"puzzle"`
	Count  *int   `json:"count"` // null if the puzzle is damaged, or ran out of time
	Exact  bool   `json:"exact"`
	Error  string `json:"error,omitempty"`
	kindFields
}

func (c counter) answer(b *batch, p *ordered.Page) {
	counts := c.countAll(b.grids)
	others := searchKinds(c.kindSearch, b, func(ctx context.Context, other variant.Puzzle) (int, error) {
		return variant.Count(ctx, other, c.limit)
	})
	for i, n := range counts {
		given := b.puzzle(i)
		record := countRecord{Line: given.Line, kindFields: kindFieldsOf(given.Variant)}
		var late error
		if given.Variant != nil {
			n, late = others[i].wait(b, i, p)
		}
		switch {
		case late != nil && c.ctx.Err() != nil:
			return
		case given.Err != nil:
			record.Error = lang.English.Error(describeDamage(given.Err))
		case late != nil:
			record.Puzzle, record.Error = given.Text(), lang.English.Error(c.input.overBudget())
		default:
			record.Puzzle, record.Count, record.Exact = given.Text(), &n, n < c.limit
		}
		c.add(p, record)
		if !b.damaged(i, p) && late != nil {
			c.giveUp(given, p)
		}
		p.EndResult()
	}
}

func (c counter) countAll(grids []sudoku.Grid) []int {
	c.cores <- struct{}{}
	defer func() { <-c.cores }()
	// Most puzzles have one solution or none, and solving finds that soonest.
	results, counts := make([]sudoku.Result, len(grids)), make([]int, len(grids))
	sudoku.SolveAll(results, grids)
	for i := range results {
		switch results[i].Status {
		case sudoku.Multiple:
			counts[i] = c.countOnIdleCores(grids[i])
		case sudoku.Unique:
			counts[i] = 1
		}
	}
	return counts
}

// countOnIdleCores counts on the worker's own core and those that have no batch.
func (c counter) countOnIdleCores(grid sudoku.Grid) int {
	cores := 1
	for c.takeIdleCore() {
		cores++
	}
	n := sudoku.CountParallel(grid, c.limit, cores)
	for range cores - 1 {
		<-c.cores
	}
	return n
}

func (c counter) takeIdleCore() bool {
	select {
	case c.cores <- struct{}{}:
		return true
	default:
		return false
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
	case record.Puzzle == "":
		p.Add(string(statusInvalid), "\n")
	case record.Count == nil:
		p.Add(string(statusUnknown), "\n")
	case record.Exact:
		p.Add(count, "\n")
	default:
		p.Add(count, "+\n")
	}
}
