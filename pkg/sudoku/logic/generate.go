package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/numgames/numgames/pkg/sudoku"
)

// A Request describes the puzzle that [Generate] is to make.
type Request struct {
	Min, Max Rating // both included; [Difficulty.Range] gives those of a grade
	Symmetry sudoku.Symmetry
	// From is the grid to dig in, or zero for a random one. It must have exactly
	// one solution.
	From sudoku.Grid
	// Progress, if set, is called now and then with the number of puzzles that
	// have been tried and turned down since the last call.
	Progress func(tried int)
}

// An UnreachableError reports that no puzzle was found for a [Request].
type UnreachableError struct {
	Min, Max Rating
	Tried    int // 0 if no technique has a rating in the range
}

func (e *UnreachableError) Error() string {
	if e.Tried == 0 {
		return fmt.Sprintf("no technique is rated from %v to %v", e.Min, e.Max)
	}
	return fmt.Sprintf("none of %d puzzles was rated from %v to %v", e.Tried, e.Min, e.Max)
}

const (
	maxTries  = 100_000
	maxBatch  = 32 // enough to fill the solver's vector lanes
	topRating = 97 // a dynamic chain of 250 facts
)

// Generate returns a puzzle with one solution, whose rating is in the range. The
// puzzle depends only on the request and on rng. The error is the context's, a
// [*NotUniqueError] about From, or an [*UnreachableError] after a bounded effort.
func Generate(ctx context.Context, rng *rand.Rand, req Request) (sudoku.Grid, error) {
	if !onScale(req.Min, req.Max) {
		return sudoku.Grid{}, &UnreachableError{Min: req.Min, Max: req.Max}
	}
	g := generator{Request: req, rng: rng}
	if req.From != (sudoku.Grid{}) {
		if _, err := NewPosition(req.From); err != nil {
			return sudoku.Grid{}, err
		}
	}
	tried := 0
	for size := 1; tried < maxTries; size = min(2*size, maxBatch) {
		source := req.From
		if source == (sudoku.Grid{}) {
			source = sudoku.RandomGrid(rng)
		}
		batch := slices.Repeat([]sudoku.Grid{source}, size)
		sudoku.Dig(batch, req.Symmetry, rng)
		for i := range batch {
			if err := ctx.Err(); err != nil {
				return sudoku.Grid{}, err
			}
			if g.fit(&batch[i], &source) {
				return batch[i], nil
			}
		}
		tried += size
		if req.Progress != nil {
			req.Progress(size)
		}
	}
	return sudoku.Grid{}, &UnreachableError{Min: req.Min, Max: req.Max, Tried: tried}
}

// onScale reports whether a step can have a rating in the range.
func onScale(lowest, highest Rating) bool {
	inRange := func(r Rating) bool { return lowest <= r && r <= highest }
	// From the skyscraper up, the scale uses every tenth.
	return max(lowest, 40) <= min(highest, topRating) ||
		inRange(boxSingleRating) || inRange(lineSingleRating) ||
		slices.ContainsFunc(ladder[:], func(r rung) bool { return inRange(r.floor) })
}

type generator struct {
	Request
	rng      *rand.Rand
	position Position
}

// fit reports whether the puzzle is in the range, rating it only as far as it
// takes to know. It may first give back some cells of source.
func (g *generator) fit(puzzle, source *sudoku.Grid) bool {
	p := &g.position
	p.reset(puzzle)
	if g.Max == MaxRating && g.Min <= pastLadder {
		_, tooEasy := p.solveUpTo(max(g.Min, 1) - 1)
		return !tooEasy
	}
	grade, solved := p.solveUpTo(g.Max)
	// Few puzzles with no given to spare are easy, so help the others along.
	for !solved && g.Max < lineSingleRating && g.giveBack(puzzle, source) {
		p.reset(puzzle)
		grade, solved = p.solveUpTo(g.Max)
	}
	return solved && grade.Rating >= g.Min
}

// giveBack restores a cell at which the solver is stuck, and its mirror images.
func (g *generator) giveBack(puzzle, source *sudoku.Grid) bool {
	stuck := slices.DeleteFunc(g.position.open.cells(), func(c sudoku.Cell) bool { return source[c] == 0 })
	if len(stuck) == 0 {
		return false
	}
	for c := stuck[g.rng.IntN(len(stuck))]; puzzle[c] != source[c]; c = g.Symmetry.Image(c) {
		puzzle[c] = source[c]
	}
	return true
}
