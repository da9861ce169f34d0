package sudokucmd

import (
	"context"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

const (
	// A batch is the blocks of input that have arrived, up to this many. Large
	// batches keep the solver's lanes full; none waits for more input.
	blocksInBatch = 16
	// With many cores the batches shrink, to keep to this many blocks in all.
	blocksInAll = 48
)

// batchOptions are the flags of a command that answers every puzzle of its input.
type batchOptions struct {
	inputOptions
	format cli.Format
	jobs   jobs
}

func (o *batchOptions) addFlags(cmd *cobra.Command) {
	o.inputOptions.addFlags(cmd)
	formatVar(cmd, &o.format)
	jobsVar(cmd, &o.jobs)
}

// A batchJob is what such a command does.
type batchJob struct {
	blockSize int    // bytes of input: the slower a puzzle, the fewer
	csvHeader string // without its newline
	// newAnswerer is called once for each worker, so that each keeps its own buffers.
	newAnswerer func() answerer
	total       func(problems int) error // see ordered.Job
}

// An answerer prints one answer for each puzzle of a batch, damaged ones too.
// It runs beside others, so it writes only to its page.
type answerer func(*batch, *ordered.Page)

// A batch is a run of puzzles from the input.
type batch struct {
	grids   []sudoku.Grid // the givens; those of a damaged puzzle, or one of another kind, have no solution
	origins []origin

	answered *atomic.Int64 // the puzzles of the whole job
	counted  int           // those of this batch among them
}

// countAnswered adds the first n puzzles of the batch to the job's progress.
func (b *batch) countAnswered(n int) {
	b.answered.Add(int64(n - b.counted))
	b.counted = n
}

type origin struct {
	source  *source
	line    int
	damage  *format.Error
	variant *variant.Puzzle // nil for a classic puzzle
}

// puzzle returns one puzzle of the batch, without a player's entries.
func (b *batch) puzzle(i int) puzzle {
	from := b.origins[i]
	p := puzzle{format.Puzzle{Line: from.line, Err: from.damage, Variant: from.variant}, from.source}
	if from.damage == nil && from.variant == nil {
		p.Givens = b.grids[i]
	}
	return p
}

// damaged reports whether a puzzle could not be read, and if so says why on stderr.
func (b *batch) damaged(i int, p *ordered.Page) bool {
	if b.origins[i].damage == nil {
		return false
	}
	p.Report(b.puzzle(i).damage())
	p.Conclude(cli.ErrReported)
	return true
}

// answerAll answers the puzzles on every core and in their order. It returns
// the error that stopped the input, or else the worst outcome.
func (o *batchOptions) answerAll(ctx context.Context, env *cli.Env, args []string, job batchJob) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cores := o.jobs.cores()
	batchBlocks := min(blocksInBatch, max(blocksInAll/cores, 1))
	blocks := batchBlocks * cores
	in := &readAhead{
		ctx: ctx, blockSize: job.blockSize, batchBlocks: batchBlocks, cores: cores, unallocated: blocks,
		arrived: make(chan chunk, blocks+1), free: make(chan *format.Block, blocks),
	}
	go in.read(env, &o.inputOptions, args)
	defer env.Progress(func() string {
		if in.working.Load() == 0 {
			return "" // waiting for input, perhaps from the keyboard
		}
		return env.Lang.Sprintf("Puzzles answered: %d", in.answered.Load())
	})()

	shared := ordered.Job{Env: env, Cores: cores, Total: job.total, NewWorker: func() ordered.Worker {
		return &batchWorker{readAhead: in, answer: job.newAnswerer(), batch: batch{answered: &in.answered}}
	}}
	if o.format == cli.CSV {
		shared.Header = job.csvHeader + "\n"
	}
	return shared.Run(ctx)
}
