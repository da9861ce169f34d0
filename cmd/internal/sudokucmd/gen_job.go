package sudokucmd

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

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
	for at, digit := range j.source {
		cell := sudoku.Cell(at)
		if image := j.symmetry.Image(cell); digit == 0 && j.source[image] != 0 {
			return lang.Errorf("%v is blank and %v is not, which breaks the symmetry %v; give a full grid, or --symmetry none",
				cell, image, j.symmetry)
		}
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
	// A worker doubles its batch, up to maxGenBatch puzzles, while one takes less than
	// genBatchTime. Large batches suit the vector solver; small ones print steadily.
	maxGenBatch = 1024
	genBatchTime    = 100 * time.Millisecond
)

type genWorker struct {
	*genJob
	size    int64
	first   uint64
	puzzles []sudoku.Grid
}

func (j *genJob) newWorker() ordered.Worker {
	if j.graded {
		return &genWorker{genJob: j, size: 1}
	}
	return &genWorker{genJob: j, size: maxGenBatch / 8}
}

func (w *genWorker) Take() bool {
	n := min(w.size, w.left)
	w.first, w.puzzles = w.next, make([]sudoku.Grid, n)
	w.next, w.left = w.next+uint64(n), w.left-n
	return n > 0
}

func (w *genWorker) Work(p *ordered.Page) error {
	start := time.Now()
	n, err := w.generate()
	w.print(p, w.first, w.puzzles[:n])
	w.made.Add(int64(n))
	if time.Since(start) < genBatchTime {
		w.size = min(2*w.size, maxGenBatch)
	}
	return w.describeError(err)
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

func (j *genJob) describeError(err error) error {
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
