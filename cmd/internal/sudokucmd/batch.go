package sudokucmd

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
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
	// newAnswerer is called once for each worker, which can so keep its buffers.
	newAnswerer func() answerer
}

// An answerer prints one answer for each puzzle of a batch, damaged ones too.
// It runs beside others, so it writes only to its page.
type answerer func(*batch, *page)

// A batch is a run of puzzles from the input.
type batch struct {
	grids   []sudoku.Grid // the givens; those of a damaged puzzle have no solution
	origins []origin
}

type origin struct {
	source *source
	line   int
	damage *format.Error
}

// puzzle returns one puzzle of the batch, without a player's entries.
func (b *batch) puzzle(i int) puzzle {
	from := b.origins[i]
	p := puzzle{format.Puzzle{Line: from.line, Err: from.damage}, from.source}
	if from.damage == nil {
		p.Givens = b.grids[i]
	}
	return p
}

// damaged reports whether a puzzle could not be read, and if so says why on stderr.
func (b *batch) damaged(i int, p *page) bool {
	if b.origins[i].damage == nil {
		return false
	}
	p.report(b.puzzle(i).damage())
	p.conclude(cli.ErrReported)
	return true
}

// addCSV adds a row to the page.
func (p *page) addCSV(fields ...string) {
	_ = csv.NewWriter(p).WriteAll([][]string{fields}) // a page takes every write
}

// answerAll answers the puzzles on every core and in their order. It returns
// the error that stopped the input, or else the worst verdict.
func (o *batchOptions) answerAll(ctx context.Context, env *cli.Env, args []string, job batchJob) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cores := o.jobs.cores()
	batchBlocks := min(blocksInBatch, max(blocksInAll/cores, 1))
	blocks := batchBlocks * cores
	in := &intake{
		ctx: ctx, blockSize: job.blockSize, batchBlocks: batchBlocks, cores: cores, unmade: blocks,
		arrived: make(chan arrival, blocks+1), spare: make(chan *format.Block, blocks),
	}
	go in.read(env, &o.inputOptions, args)
	defer env.Progress(func() string {
		if in.working.Load() == 0 {
			return "" // waiting for input, perhaps from the keyboard
		}
		return env.Lang.Sprintf("Puzzles answered: %d", in.answered.Load())
	})()

	t := team{env: env, cores: cores, newWorker: func() worker {
		return &batchWorker{intake: in, answer: job.newAnswerer()}
	}}
	if o.format == cli.CSV {
		t.header = job.csvHeader + "\n"
	}
	return t.run(ctx)
}

// An intake reads ahead of the workers, into a fixed number of blocks.
type intake struct {
	ctx         context.Context
	blockSize   int
	batchBlocks int
	cores       int
	unmade      int // blocks
	arrived     chan arrival
	spare       chan *format.Block

	working, answered atomic.Int64
}

// An arrival is a block of input, or the error that ended it.
type arrival struct {
	source *source
	block  *format.Block
	err    error
}

func (in *intake) read(env *cli.Env, options *inputOptions, args []string) {
	defer close(in.arrived)
	for from, err := range options.sources(env, args) {
		if err == nil {
			err = from.explain(in.readSource(from))
		}
		if !errors.Is(err, io.EOF) {
			in.arrived <- arrival{err: err}
			return
		}
	}
}

func (in *intake) readSource(from *source) error {
	for {
		if len(in.spare) == 0 && in.unmade > 0 {
			in.unmade--
			in.spare <- format.NewBlock(in.blockSize)
		}
		select {
		case block := <-in.spare:
			if err := from.ReadBlock(block); err != nil {
				if errors.Is(err, io.EOF) {
					in.spare <- block
				}
				return err
			}
			in.arrived <- arrival{source: from, block: block}
		case <-in.ctx.Done():
			return in.ctx.Err()
		}
	}
}

type batchWorker struct {
	*intake
	answer answerer
	share  []arrival
	batch  batch
}

// take waits for one block, and adds its part of those that are waiting.
func (w *batchWorker) take() bool {
	first, ok := <-w.arrived
	w.share = append(w.share[:0], first)
	for range min(len(w.arrived)/w.cores, w.batchBlocks-1) {
		w.share = append(w.share, <-w.arrived)
	}
	return ok
}

func (w *batchWorker) work(p *page) error {
	w.working.Add(1)
	defer w.working.Add(-1)
	defer w.answerBatch(p)
	b := &w.batch
	// Buffers come in two sizes, to leave little garbage. Only damaged lines,
	// which can be very short, overflow them.
	blocks := 1
	if len(w.share) > 1 {
		blocks = w.batchBlocks
	}
	if room := blocks*w.blockSize/len(sudoku.Grid{}) + 1; room > cap(b.grids) {
		*b = batch{make([]sudoku.Grid, 0, room), make([]origin, 0, room)}
	}
	for _, a := range w.share {
		if a.err != nil {
			return a.err
		}
		for read := range a.block.All() {
			if len(b.grids) == cap(b.grids) {
				w.answerBatch(p)
			}
			b.grids, b.origins = append(b.grids, read.Givens), append(b.origins, origin{a.source, read.Line, read.Err})
			if read.Err != nil {
				b.grids[len(b.grids)-1][0] = notADigit
			}
		}
		w.spare <- a.block
	}
	return nil
}

const notADigit sudoku.Digit = 10

func (w *batchWorker) answerBatch(p *page) {
	b := &w.batch
	w.answer(b, p)
	w.answered.Add(int64(len(b.grids)))
	b.grids, b.origins = b.grids[:0], b.origins[:0]
}
