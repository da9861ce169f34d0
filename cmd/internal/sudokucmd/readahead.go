package sudokucmd

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync/atomic"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
)

// A readAhead reads input while the workers solve, into a fixed number of blocks.
type readAhead struct {
	ctx         context.Context
	blockSize   int
	batchBlocks int
	cores       int
	unallocated int // blocks that may still be allocated
	arrived     chan chunk
	free        chan *format.Block

	working, answered atomic.Int64
}

// A chunk is a block of input, or the error that ended it.
type chunk struct {
	source *source
	block  *format.Block
	err    error
}

func (in *readAhead) read(env *cli.Env, options *inputOptions, args []string) {
	defer close(in.arrived)
	for from, err := range options.sources(env, args) {
		if err == nil {
			err = from.explain(in.readSource(from))
		}
		if !errors.Is(err, io.EOF) {
			in.arrived <- chunk{err: err}
			return
		}
	}
}

func (in *readAhead) readSource(from *source) error {
	for {
		if len(in.free) == 0 && in.unallocated > 0 {
			in.unallocated--
			in.free <- format.NewBlock(in.blockSize)
		}
		select {
		case block := <-in.free:
			if err := from.ReadBlock(block); err != nil {
				if errors.Is(err, io.EOF) {
					in.free <- block
				}
				return err
			}
			in.arrived <- chunk{source: from, block: block}
		case <-in.ctx.Done():
			return in.ctx.Err()
		}
	}
}

type batchWorker struct {
	*readAhead
	answer answerer
	share  []chunk
	batch  batch
}

// Take waits for one block, and adds its part of those that are waiting.
func (w *batchWorker) Take() bool {
	first, ok := <-w.arrived
	w.share = append(w.share[:0], first)
	for range min(len(w.arrived)/w.cores, w.batchBlocks-1) {
		w.share = append(w.share, <-w.arrived)
	}
	return ok
}

func (w *batchWorker) Work(p *ordered.Page) error {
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
		b.grids, b.origins = make([]sudoku.Grid, 0, room), make([]origin, 0, room)
	}
	for _, a := range w.share {
		if a.err != nil {
			return a.err
		}
		for read := range a.block.All() {
			if len(b.grids) == cap(b.grids) {
				w.answerBatch(p)
			}
			b.grids, b.origins = append(b.grids, read.Givens), append(b.origins, origin{a.source, read.Line, read.Err, read.Variant})
			if read.Err != nil || read.Variant != nil {
				b.grids[len(b.grids)-1][0] = notADigit
			}
		}
	}
	// The blocks go back together, so that the reader wakes only once.
	for _, a := range w.share {
		w.free <- a.block
	}
	// Let it run now: with every core busy it would wait until the queue had
	// run low, and small batches leave the solver's lanes half empty.
	runtime.Gosched()
	return nil
}

const notADigit sudoku.Digit = 10

func (w *batchWorker) answerBatch(p *ordered.Page) {
	b := &w.batch
	w.answer(b, p)
	b.countAnswered(len(b.grids))
	b.grids, b.origins, b.counted = b.grids[:0], b.origins[:0], 0
}
