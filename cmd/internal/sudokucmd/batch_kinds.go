package sudokucmd

import (
	"context"
	"time"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// printAfter is how long finished answers wait for the next before they are printed.
const printAfter = 50 * time.Millisecond

// A kindSearch runs the searches of puzzles of other kinds. One can take a
// minute, so the cores share them out singly instead of by the batch.
type kindSearch struct {
	ctx   context.Context
	input *inputOptions
	cores chan struct{} // holds a token for each core in use
}

func newKindSearch(ctx context.Context, opts *batchOptions) kindSearch {
	return kindSearch{ctx, &opts.inputOptions, make(chan struct{}, opts.jobs.cores())}
}

// A kindAnswer is valid once done is closed. Its only error is that of a context.
type kindAnswer[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// searchKinds starts to answer the batch's puzzles of other kinds, each within
// its budget. The answers are indexed like the batch.
func searchKinds[T any](k kindSearch, b *batch, search func(context.Context, variant.Puzzle) (T, error)) (answers []kindAnswer[T]) {
	type task struct {
		puzzle *variant.Puzzle
		answer *kindAnswer[T]
	}
	var tasks chan task
	for i := range b.origins {
		if puzzle := b.origins[i].variant; puzzle != nil {
			if answers == nil {
				answers, tasks = make([]kindAnswer[T], len(b.origins)), make(chan task, len(b.origins))
			}
			answers[i].done = make(chan struct{})
			tasks <- task{puzzle, &answers[i]}
		}
	}
	if answers == nil {
		return nil
	}
	close(tasks)
	for range min(cap(k.cores), len(tasks)) {
		go func() {
			k.cores <- struct{}{}
			defer func() { <-k.cores }()
			for t := range tasks {
				ctx, cancel := k.input.withinBudget(k.ctx)
				t.answer.value, t.answer.err = search(ctx, *t.puzzle)
				cancel()
				close(t.answer.done)
			}
		}()
	}
	return answers
}

// wait returns the answer. If that takes long, it first prints those before it.
func (a *kindAnswer[T]) wait(b *batch, i int, p *ordered.Page) (T, error) {
	select {
	case <-a.done:
	case <-time.After(printAfter):
		b.countAnswered(i)
		p.Flush()
		<-a.done
	}
	return a.value, a.err
}

// giveUp says on stderr that a puzzle ran out of time.
func (k kindSearch) giveUp(given puzzle, p *ordered.Page) {
	p.Report(given.locate(k.input.overBudget()))
	p.Conclude(cli.ErrReported)
}
