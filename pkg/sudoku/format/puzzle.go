package format

import (
	"errors"
	"fmt"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A Puzzle is one puzzle of the input, sound or damaged.
type Puzzle struct {
	// Line is where the puzzle starts, counting from 1.
	Line int
	// Givens holds the puzzle's clues.
	Givens sudoku.Grid
	// Entries holds a player's digits, in the layouts that tell them from
	// givens, such as "u5" in .sdx.
	Entries sudoku.Grid
	// Err is set when the puzzle is damaged. It then has nothing but a Line.
	Err *Error
	// Variant is set when the puzzle is not a classic one. Givens and Entries
	// are then empty. Only a Reader from [Options.NewReader] sets it.
	Variant *variant.Puzzle
	// Progress is set when the input has a player's entries or pencil marks.
	Progress *Progress
}

// Progress is what a player has written in a puzzle of any kind. Each slice has
// an element for every cell.
type Progress struct {
	Entries variant.Grid
	Marks   []variant.Digits // empty in a cell without pencil marks
}

// Clues returns a sound puzzle of any kind, without the player's progress.
func (p *Puzzle) Clues() variant.Puzzle {
	if p.Variant != nil {
		return *p.Variant
	}
	return variant.FromClassic(p.Givens)
}

// Position returns the player's entries and pencil marks, with an element for
// every cell even if the player has written nothing.
func (p *Puzzle) Position() (entries variant.Grid, marks []variant.Digits) {
	if p.Progress != nil {
		return p.Progress.Entries, p.Progress.Marks
	}
	cells := len(p.Givens)
	if p.Variant != nil {
		cells = p.Variant.Kind.Cells()
	}
	return make(variant.Grid, cells), make([]variant.Digits, cells)
}

// Text returns the clues of a sound puzzle on one line.
func (p *Puzzle) Text() string {
	if p.Variant != nil {
		return p.Variant.String()
	}
	return p.Givens.String()
}

// Grid returns the givens together with the player's entries.
func (p *Puzzle) Grid() sudoku.Grid {
	grid := p.Givens
	for cell, digit := range p.Entries {
		if digit != 0 {
			grid[cell] = digit
		}
	}
	return grid
}

// ErrNoPuzzle reports input that ended without any puzzle, sound or damaged.
var ErrNoPuzzle = errors.New("no puzzle found")

// Limits on the input. Reading stops with an [Error] when one is passed.
const (
	maxLineBytes = 1 << 20
	maxIdleLines = 100_000 // lines in a row that belong to no puzzle
)

// A Problem is a kind of [Error].
type Problem int

// The problems up to RowCount spoil one puzzle. The rest end the input.
const (
	NoCells     Problem = iota + 1 // the line holds nothing like a puzzle
	LineLength                     // the line has Count cells, not 81
	SharedLine                     // the line is a JSON array of Count puzzles
	BadCell                        // Cell holds Char, neither a digit nor a blank
	RowLength                      // a row has Count cells, not 9
	BadRow                         // a row holds Char, neither a digit nor a blank
	RowCount                       // the grid has Count rows, not 9
	LongLine                       // the line is longer than Count bytes
	TooMuchText                    // Count lines went by without a puzzle
	BadXML                         // the XML is cut short or malformed
	BadVariant                     // Cause says what is wrong with a puzzle of another kind
)

// An Error says where the input is damaged and how.
type Error struct {
	Line    int
	Problem Problem
	Count   int
	Cell    sudoku.Cell
	Char    rune
	Cause   error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d: %s", e.Line, e.describe())
}

func (e *Error) describe() string {
	switch e.Problem {
	case NoCells:
		return "no puzzle on this line"
	case LineLength:
		return fmt.Sprintf("the puzzle has %d cells, not 81", e.Count)
	case SharedLine:
		return fmt.Sprintf("%d puzzles share the line", e.Count)
	case BadCell:
		return fmt.Sprintf("%v holds %q, which is neither a digit nor a blank", e.Cell, e.Char)
	case RowLength:
		return fmt.Sprintf("the row has %d cells, not 9", e.Count)
	case BadRow:
		return fmt.Sprintf("the row holds %q, which is neither a digit nor a blank", e.Char)
	case RowCount:
		return fmt.Sprintf("the grid has %d rows, not 9", e.Count)
	case LongLine:
		return fmt.Sprintf("the line is longer than %d bytes", e.Count)
	case TooMuchText:
		return fmt.Sprintf("no puzzle in the last %d lines", e.Count)
	case BadVariant:
		return e.Cause.Error()
	case BadXML:
		return "the XML is cut short or malformed"
	}
	return "the puzzle is damaged"
}

// damaged returns the puzzle that starts on the given line and is spoilt by
// err. An error without a line of its own gets that one.
func damaged(line int, err *Error) Puzzle {
	if err.Line == 0 {
		err.Line = line
	}
	return Puzzle{Line: line, Err: err}
}
