package view

import (
	"errors"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// KindFault puts an error of package variant about a kind or a line into words.
// It returns any other error as it is.
func KindFault(err error) error {
	if e, ok := errors.AsType[*variant.KindError](err); ok {
		return unsupportedKind(e)
	}
	if e, ok := errors.AsType[*variant.RegionError](err); ok {
		return lang.Errorf("each region needs %d cells, and the one at %v has %d", e.Size, e.Place, e.Cells)
	}
	if e, ok := errors.AsType[*variant.CageError](err); ok {
		return malformedCage(e)
	}
	if e, ok := errors.AsType[*variant.SymbolError](err); ok {
		return lang.Errorf("%v cannot hold %q in a %d×%d puzzle", e.Place, e.Symbol, e.Size, e.Size)
	}
	if e, ok := errors.AsType[*variant.LengthError](err); ok {
		return wrongLength(e)
	}
	if e, ok := errors.AsType[*variant.SyntaxError](err); ok {
		return lang.Errorf("%q, at character %d, does not belong in or after %s", e.Text, e.Column, partName(e.Part))
	}
	if errors.Is(err, variant.ErrNoCages) {
		return lang.Errorf("plain cells have no cages; give a killer as a game ID or a SumoCue line")
	}
	return err
}

func unsupportedKind(e *variant.KindError) error {
	switch e.Variant {
	case variant.Jigsaw:
		return lang.Errorf("a jigsaw can be %d×%[1]d at most, not %d×%[2]d", variant.MaxJigsawSize, e.Size)
	case variant.Killer:
		return lang.Errorf("a killer can be %d×%[1]d at most, not %d×%[2]d", variant.MaxKillerSize, e.Size)
	}
	if variant.Variants(0).Check(e.Size) == nil {
		return lang.Errorf("a box needs at least 2 rows and 2 columns")
	}
	return lang.Errorf("size %d is not supported; use 4, 6, 8, 9, 12, 16 or 25", e.Size)
}

func malformedCage(e *variant.CageError) error {
	switch e.Fault {
	case variant.CageWithoutSum:
		return lang.Errorf("the cage at %v has no sum", e.Place)
	case variant.CageWithTwoSums:
		return lang.Errorf("the cage at %v has two sums, %d and %d", e.Place, e.Sums[0], e.Sums[1])
	case variant.CageTooLarge:
		return lang.Errorf("a cage can have %d cells at most, and the one at %v has %d", e.Size, e.Place, e.Cells)
	}
	return e // no line of text can have the other faults
}

func wrongLength(e *variant.LengthError) error {
	switch {
	case e.Want == 0:
		return lang.Errorf("a puzzle needs 16, 36, 64, 81, 144, 256 or 625 cells, and this one has %d; write . for each blank", e.Got)
	case e.Got == 0 && e.Part == variant.RegionsPart:
		return lang.Errorf("the jigsaw has no regions; after its cells, give a space and a letter for each cell's region, or use a whole game ID")
	case e.Got == 0:
		return lang.Errorf("the line lacks %s; check that it was copied whole", partName(e.Part))
	case e.Edges:
		return lang.Errorf("%s should cover %d edges between cells, and cover %d; check that the game ID was copied whole", partName(e.Part), e.Want, e.Got)
	}
	return lang.Errorf("%s should cover %d cells, and cover %d; check that the line was copied whole", partName(e.Part), e.Want, e.Got)
}

func partName(p variant.Part) lang.Message {
	return [...]lang.Message{
		variant.HeaderPart:  "the game ID's size and variants",
		variant.CellsPart:   "the givens and blanks",
		variant.RegionsPart: "the regions",
		variant.CagesPart:   "the cages",
		variant.SumsPart:    "the sums",
	}[p]
}
