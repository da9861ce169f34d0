package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// anyHoles leaves the number of holes to the generator.
const anyHoles = sudoku.Minimal

// A puzzleSpec stands for one endless series of puzzles.
type puzzleSpec struct {
	kindOptions     // with its size set
	holes       int // or anyHoles, which makes minimal puzzles unless they are graded
	graded      bool
	rating      ratingRange // if graded
	symmetry    sudoku.Symmetry
	from        sudoku.Grid // the grid to dig in, if any
	seed        uint64
}

const classicSize = 9

func newPuzzleSpec(kind kindOptions, seed uint64) puzzleSpec {
	kind.size = cmp.Or(kind.size, classicSize)
	return puzzleSpec{kindOptions: kind, holes: anyHoles, seed: seed}
}

func (s puzzleSpec) classic() bool { return s.size == classicSize && s.variants == 0 }

// withDifficultyUpTo lowers a default difficulty to one that the kind can have.
func (s puzzleSpec) withDifficultyUpTo(d logic.Difficulty) puzzleSpec {
	reachable := s.variantRequest().Difficulties()
	return s.withDifficulty(min(d, reachable[len(reachable)-1]))
}

func (s puzzleSpec) withDifficulty(d logic.Difficulty) puzzleSpec {
	s.graded = true
	s.rating.lowest, s.rating.highest = d.Range()
	return s
}

// seriesSeed mixes the options into the seed. Otherwise the easy and the hard
// puzzles of one seed would be dug from the same solutions.
func (s puzzleSpec) seriesSeed() uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, s.holes, s.rating.lowest, s.rating.highest, s.symmetry, s.from) // a hash takes every write
	if !s.classic() {
		_, _ = fmt.Fprintln(hash, s.size, uint8(s.variants))
	}
	return s.seed ^ hash.Sum64()
}

// check refuses options that no puzzle can meet, before anything is printed.
func (s puzzleSpec) check() error {
	switch {
	case s.graded && s.holes == 0:
		return lang.Errorf("a full grid has no difficulty; give --holes 0 alone, or ask for more holes")
	case !s.classic():
		return s.describeVariantError(s.variantRequest().Check())
	case s.holes > sudoku.MaxHoles:
		return lang.Errorf("--holes for a classic puzzle is from 0 to %d; --minimal digs as many as each puzzle can take", sudoku.MaxHoles)
	}
	return nil
}

// generateClassic fills puzzles with those of the series from number first on,
// counting from 0. It returns how many it made before any error.
func (s puzzleSpec) generateClassic(ctx context.Context, puzzles []sudoku.Grid, first uint64, progress func(tried int)) (int, error) {
	seed := s.seriesSeed()
	if !s.graded {
		n, err := sudoku.Generator{Seed: seed, Holes: s.holes, Symmetry: s.symmetry, From: s.from}.Generate(puzzles, first)
		return n, s.describeError(err)
	}
	request := logic.Request{
		Min: s.rating.lowest, Max: s.rating.highest, Holes: max(s.holes, 0),
		Symmetry: s.symmetry, From: s.from, Progress: progress,
	}
	for i := range puzzles {
		var err error
		if puzzles[i], err = logic.Generate(ctx, sudoku.NewRand(seed, first+uint64(i)), request); err != nil {
			return i, s.describeError(err)
		}
	}
	return len(puzzles), nil
}

func (s puzzleSpec) describeError(err error) error {
	if e, ok := errors.AsType[*sudoku.HolesError](err); ok {
		switch blanks := s.from.Blanks(); {
		case e.Attempts > 0:
			return lang.Errorf("%d attempts gave no puzzle with exactly %d holes; ask for fewer, or without a symmetry", e.Attempts, e.Holes)
		case s.from != sudoku.Grid{} && blanks > e.Holes:
			return lang.Errorf("the grid of --from has %d blanks already; give a full grid, or ask for more holes", blanks)
		}
		return lang.Errorf("rotate90 blanks cells in fours, and perhaps the centre; ask for %d or %d holes", e.Holes/4*4+1, e.Holes/4*4+4)
	}
	if e, ok := errors.AsType[*logic.UnreachableError](err); ok {
		switch {
		case e.Tried == 0:
			return lang.Errorf("no technique has a rating in that range; widen it")
		case s.holes != anyHoles:
			return lang.Errorf("found no puzzle of that difficulty with exactly %d holes; ask for a number nearer to 50, or leave out --holes", s.holes)
		}
		return lang.Errorf("none of %d puzzles had a rating in that range; widen it, or leave out --symmetry and --from", e.Tried)
	}
	return err
}

// A puzzleChoice is what a player asks for in a new game.
type puzzleChoice struct {
	kindOptions
	difficulty logic.Difficulty
	// difficultyGiven is false for a default, which gives way to holes and to a
	// kind that cannot be so hard.
	difficultyGiven bool
	holes           int // or anyHoles
	seed            uint64
	index           uint64 // in the series of the seed, from 0
}

// newPuzzle makes one puzzle of any kind. Its errors are in words.
func newPuzzle(ctx context.Context, choice puzzleChoice) (variant.Puzzle, error) {
	spec := newPuzzleSpec(choice.kindOptions, choice.seed)
	switch spec.holes = choice.holes; {
	case choice.difficultyGiven:
		spec = spec.withDifficulty(choice.difficulty)
	case spec.holes == anyHoles:
		spec = spec.withDifficultyUpTo(choice.difficulty)
	}
	// A symmetric puzzle looks better, but not every number of holes allows one.
	if spec.holes == anyHoles && spec.size > variant.MinSize && !spec.variants.Has(variant.Killer) {
		spec.symmetry = sudoku.Rotate180
	}
	if err := spec.check(); err != nil {
		return variant.Puzzle{}, err
	}
	if spec.classic() {
		var grid [1]sudoku.Grid
		_, err := spec.generateClassic(ctx, grid[:], choice.index, nil)
		return variant.FromClassic(grid[0]), err
	}
	puzzle, _, err := spec.generateVariant(ctx, choice.index)
	return puzzle, err
}
