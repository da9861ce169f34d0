package sudokucmd

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

type genOptions struct {
	count, skip int64
	holes       int
	minimal     bool
	difficulty  logic.Difficulty
	rating      ratingRange
	symmetry    sudoku.Symmetry
	from        string
	solution    bool
	seed        cli.Seed
	format      cli.Format
	jobs        jobs
}

type ratingRange struct{ lowest, highest logic.Rating }

func newGenCommand(env *cli.Env) *cobra.Command {
	var opts genOptions
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make puzzles that have exactly one solution",
		Long: "Make puzzles that have exactly one solution: of a difficulty or rating, " +
			"with a number of holes, or minimal, so that no given can go.\n" +
			"Each puzzle depends only on the seed, the options and its number, " +
			"so --seed and --skip split a large job among machines.",
		Example: "# A hard puzzle, with its solution\n" +
			"numgames sudoku gen --difficulty hard --solution\n" +
			"# Ten symmetric puzzles with 50 blanks each\n" +
			"numgames sudoku gen -n 10 --holes 50 --symmetry rotate180\n" +
			"# The second thousand of a repeatable series\n" +
			"numgames sudoku gen --minimal --seed 7 --skip 1000 -n 1000",
		Args: cli.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return runGen(cmd, env, &opts) },
	}
	cli.IntVar(cmd, &opts.count, cli.Flag{Name: "count", Shorthand: "n", Default: "1", Usage: "how many puzzles to make"}, 1, math.MaxInt64)
	cli.IntVar(cmd, &opts.skip, cli.Flag{Name: "skip", Value: "K", Usage: "start after the first K puzzles of the seed"}, 0, math.MaxInt64)
	cli.IntVar(cmd, &opts.holes, cli.Flag{Name: "holes", Value: "K", Usage: "leave exactly K cells blank; 0 is a full grid"}, 0, sudoku.MaxHoles)
	cmd.Flags().BoolVar(&opts.minimal, "minimal", false, "take out givens until none can go")
	cli.ChoiceVar(cmd, &opts.difficulty, cli.Flag{
		Name: "difficulty", Default: "medium", Setting: "sudoku.difficulty", Usage: "how hard the puzzles are",
	}, logic.Easy, logic.Medium, logic.Hard, logic.Diabolical)
	cli.Var(cmd, &opts.rating, cli.Flag{Name: "rating", Value: "A-B", Usage: "a range of ratings, such as 4.0-5.5"}, parseRatingRange)
	cli.ChoiceVar(cmd, &opts.symmetry, cli.Flag{
		Name: "symmetry", Default: "none", Setting: "sudoku.symmetry", Usage: "the pattern that the givens follow",
	}, sudoku.NoSymmetry, sudoku.Rotate180, sudoku.Rotate90, sudoku.Mirror, sudoku.Flip, sudoku.Diagonal)
	cli.Var(cmd, &opts.from, cli.Flag{Name: "from", Value: "GRID", Usage: "dig in this grid or file instead of a random grid"},
		func(text string) (string, error) { return text, nil })
	cmd.Flags().BoolVar(&opts.solution, "solution", false, "print each puzzle's solution with it")
	cli.SeedVar(cmd, &opts.seed)
	formatVar(cmd, &opts.format)
	jobsVar(cmd, &opts.jobs)
	return cmd
}

// parseRatingRange reads "4.0-5.5", the single rating "4.2", or the open range "8-".
func parseRatingRange(text string) (ratingRange, error) {
	low, high, isRange := strings.Cut(strings.NewReplacer("–", "-", "~", "-", " ", "").Replace(textio.Fold(text)), "-")
	if !isRange {
		high = low
	}
	lowest, err := logic.ParseRating(low)
	highest := logic.MaxRating
	if err == nil && high != "" {
		highest, err = logic.ParseRating(high)
	}
	if err != nil || lowest > highest {
		return ratingRange{}, lang.Errorf("give the lowest rating and then the highest, as in 4.0-5.5")
	}
	return ratingRange{lowest, highest}, nil
}

func runGen(cmd *cobra.Command, env *cli.Env, opts *genOptions) error {
	if err := cli.Exclusive(cmd, "holes", "minimal", "difficulty", "rating"); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	job := &genJob{genOptions: opts, ctx: ctx, env: env, next: uint64(opts.skip), left: opts.count}
	job.format = settleFormat(env, opts.format)
	job.graded = !opts.minimal && !cmd.Flags().Changed("holes")
	if opts.minimal {
		opts.holes = sudoku.Minimal
	}
	if !cmd.Flags().Changed("rating") {
		opts.rating.lowest, opts.rating.highest = opts.difficulty.Range()
	}
	if cmd.Flags().Changed("from") {
		if err := job.readSource(); err != nil {
			return lang.Errorf("%s: %w", "--from", err)
		}
	}
	defer env.Progress(job.describeProgress)()
	t := team{env: env, cores: opts.jobs.cores(), header: job.header(), newWorker: job.newWorker}
	return t.run(ctx)
}

// A genJob is a run of gen, shared by its workers.
type genJob struct {
	*genOptions
	ctx    context.Context
	env    *cli.Env
	graded bool
	source sudoku.Grid // of --from

	next           uint64 // the first puzzle that no worker has taken
	left           int64
	made, rejected atomic.Int64
}

func (j *genJob) readSource() error {
	var in inputOptions
	given, err := in.first(j.env, j.from)
	if err != nil {
		return err
	}
	j.source = given.Grid()
	if status := sudoku.Solve(j.source).Status; status != sudoku.Unique {
		return notUnique(j.env.Lang, j.source, status)
	}
	return nil
}

func (j *genJob) describeProgress() string {
	if rejected := j.rejected.Load(); rejected > 0 {
		return j.env.Lang.Sprintf("Puzzles made: %d of %d; others tried: %d", j.made.Load(), j.count, rejected)
	}
	return j.env.Lang.Sprintf("Puzzles made: %d of %d", j.made.Load(), j.count)
}

const (
	// A worker's shares double, up to largestShare, while they take less than
	// shareTime. So a quick job fills the lanes and a slow one prints steadily.
	largestShare = 1024
	shareTime    = 100 * time.Millisecond
)

type genWorker struct {
	*genJob
	size    int64
	first   uint64
	puzzles []sudoku.Grid
}

func (j *genJob) newWorker() worker {
	if j.graded {
		return &genWorker{genJob: j, size: 1}
	}
	return &genWorker{genJob: j, size: largestShare / 8}
}

func (w *genWorker) take() bool {
	n := min(w.size, w.left)
	w.first, w.puzzles = w.next, make([]sudoku.Grid, n)
	w.next, w.left = w.next+uint64(n), w.left-n
	return n > 0
}

func (w *genWorker) work(p *page) error {
	start := time.Now()
	n, err := w.generate()
	w.print(p, w.first, w.puzzles[:n])
	w.made.Add(int64(n))
	if time.Since(start) < shareTime {
		w.size = min(2*w.size, largestShare)
	}
	return w.explain(err)
}

func (w *genWorker) generate() (made int, err error) {
	if !w.graded {
		generator := sudoku.Generator{Seed: w.seed.Value, Holes: w.holes, Symmetry: w.symmetry, From: w.source}
		return generator.Generate(w.puzzles, w.first)
	}
	request := logic.Request{
		Min: w.rating.lowest, Max: w.rating.highest, Symmetry: w.symmetry, From: w.source,
		Progress: func(tried int) { w.rejected.Add(int64(tried)) },
	}
	for i := range w.puzzles {
		rng := sudoku.NewRand(w.seed.Value, w.first+uint64(i))
		if w.puzzles[i], err = logic.Generate(w.ctx, rng, request); err != nil {
			return i, err
		}
	}
	return len(w.puzzles), nil
}

func (j *genJob) explain(err error) error {
	if e, ok := errors.AsType[*sudoku.HolesError](err); ok {
		switch blanks := j.source.Blanks(); {
		case e.Attempts > 0:
			return lang.Errorf("%d attempts gave no puzzle with exactly %d holes; ask for fewer, or without a symmetry", e.Attempts, e.Holes)
		case j.from != "" && blanks > e.Holes:
			return lang.Errorf("the grid of --from has %d blanks already; give a full grid, or ask for more holes", blanks)
		}
		return lang.Errorf("rotate90 blanks cells in fours, and perhaps the centre; ask for %d or %d holes", e.Holes/4*4+1, e.Holes/4*4+4)
	}
	if e, ok := errors.AsType[*logic.UnreachableError](err); ok {
		if e.Tried == 0 {
			return lang.Errorf("no technique has a rating in that range; widen it")
		}
		return lang.Errorf("none of %d puzzles had a rating in that range; widen it, or leave out --symmetry and --from", e.Tried)
	}
	return err
}
