package sudokucmd

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
)

type checkOptions struct {
	batchOptions
	puzzles *string // nil without --puzzle
	minimal bool
}

func newCheckCommand(env *cli.Env) *cobra.Command {
	var opts checkOptions
	cmd := &cobra.Command{
		Use:   "check [GRID|FILE]...",
		Short: "Find the mistakes in a grid, or mark a file of answers",
		Long: `Say whether a grid is complete, incomplete but right so far, or wrong (exit 1), and name the digits that clash.

Give the original puzzle with --puzzle, and check also names the entries that break no rule but are wrong. It never gives away a right digit.

To mark many answers, give --puzzle a file of puzzles in the same order, or name the column of answers with --answer-column. The score is printed on stderr at the end.`,
		Example: `# Look for clashes
numgames sudoku check attempt.txt

# Find the wrong entries too
numgames sudoku check --puzzle puzzle.txt attempt.txt

# Mark the answers in a table
numgames sudoku check --answer-column answer results.csv

# Find the givens that a puzzle does not need
numgames sudoku check --minimal puzzle.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, flag := range []string{"puzzle", "answer-column"} {
				if err := cli.Exclusive(cmd, "minimal", flag); err != nil {
					return err
				}
			}
			return runCheck(cmd.Context(), env, &opts, args)
		},
	}
	cli.Var(cmd, &opts.puzzles, cli.Flag{
		Name: "puzzle", Usage: "the original puzzle, or a file of `PUZZLES` in the same order as the answers",
	}, func(arg string) (*string, error) { return &arg, nil })
	cli.Var(cmd, &opts.answerColumn, cli.Flag{
		Name: "answer-column", Value: "NAME", Usage: "the column of CSV, or member of JSON, that holds each puzzle's answer",
	}, parseColumnName)
	cmd.Flags().BoolVar(&opts.minimal, "minimal", false, "name the givens that the puzzle does not need")
	opts.addFlags(cmd)
	cli.OutputVar(cmd, env)
	return cmd
}

func parseColumnName(name string) (string, error) {
	if name == "" {
		return "", lang.Errorf("give the name of a column, such as answer")
	}
	return name, nil
}

// A checkJob is one run of check.
type checkJob struct {
	*checkOptions
	ctx   context.Context
	env   *cli.Env
	pairs *pairing
	// marking means that there are many answers, which get a score and no explanations.
	marking bool

	mu    sync.Mutex
	score score
}

func runCheck(ctx context.Context, env *cli.Env, opts *checkOptions, args []string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	opts.format = settleFormat(env, opts.format)
	pairs, err := opts.pair(ctx, env, args)
	if err != nil {
		return err
	}
	job := &checkJob{checkOptions: opts, ctx: ctx, env: env, pairs: pairs, marking: pairs.puzzles != nil}
	job.marking = job.marking || opts.answerColumn != ""
	shared := ordered.Job{
		Env: env, Cores: opts.jobs.cores(),
		NewWorker: func() ordered.Worker { return &checker{checkJob: job} },
		Total: func(problems int) error {
			return lang.Errorf("%d answers could not be read; the first %d are named above", problems, ordered.MaxFrequent)
		},
	}
	switch {
	case opts.format == gridFormat:
		shared.Cores = 1 // boards go straight to the terminal
	case opts.format == cli.CSV && opts.minimal:
		shared.Header = minimalHeader
	case opts.format == cli.CSV:
		shared.Header = verdictHeader
	}
	err = shared.Run(ctx)
	if job.marking && (err == nil || errors.Is(err, cli.ErrNo) || errors.Is(err, cli.ErrReported)) {
		job.score.show(env)
	}
	return err
}

// pair starts reading the input, and decides which puzzle each grid belongs to.
func (o *checkOptions) pair(ctx context.Context, env *cli.Env, args []string) (*pairing, error) {
	input, pairs := o.inputOptions, &pairing{}
	input.checking, input.played = !o.minimal, !o.minimal
	if o.puzzles == nil {
		pairs.inColumns = o.answerColumn != ""
		pairs.answers = input.readEntries(ctx, env, args, pairs.inColumns)
		return pairs, nil
	}
	if *o.puzzles == "-" && (len(args) == 0 || slices.Contains(args, "-")) {
		return nil, lang.Errorf("stdin cannot give both the puzzles and the answers; put one of them in a file")
	}
	puzzleInput := o.inputOptions
	puzzleInput.answerColumn = ""
	puzzles := puzzleInput.readEntries(ctx, env, []string{*o.puzzles}, false)
	only, err := puzzles.only()
	if err != nil {
		return nil, lang.Errorf("%s: %w", "--puzzle", err)
	}
	// An answer is plain cells, and its puzzle has the rules.
	input.kindOptions = kindOptions{}
	if only != nil {
		pairs.only, input.answerSize = only, only.puzzle().Clues().Kind.Size()
	} else {
		pairs.puzzles, input.paired = puzzles, true
	}
	pairs.answers = input.readEntries(ctx, env, args, false)
	return pairs, nil
}

// A score counts how much of the answers is right.
type score struct {
	answers, exact int
	blanks, filled int // filled rightly
}

func (j *checkJob) addScore(s score) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.score = score{j.score.answers + s.answers, j.score.exact + s.exact, j.score.blanks + s.blanks, j.score.filled + s.filled}
}

func (s score) show(env *cli.Env) {
	env.Notef("Exact matches: %d of %d (%.2f%%). Blanks filled rightly: %d of %d (%.2f%%).",
		s.exact, s.answers, percent(s.exact, s.answers), s.filled, s.blanks, percent(s.filled, s.blanks))
}

// percent never rounds to 100.00 or 0.00 unless that is exact.
func percent(part, whole int) float64 {
	switch part {
	case 0:
		return 0
	case whole:
		return 100
	}
	return min(max(100*float64(part)/float64(whole), 0.01), 99.99)
}
