package format

import (
	"errors"
	"fmt"

	"github.com/numgames/numgames/pkg/sudoku"
)

// ErrNoPuzzle reports input that ended without any puzzle, sound or damaged.
var ErrNoPuzzle = errors.New("no puzzle found")

var errNotClassic = errors.New("the puzzle is not a classic one")

// Limits on the input. Reading stops with an [Error] when one is passed.
const (
	maxLineBytes = 1 << 20
	maxIdleLines = 100_000 // lines in a row that belong to no puzzle
)

// A Problem is a kind of [Error].
type Problem int

// LongLine, TooMuchText and BadXML end the input, as BadBrackets does when the
// value takes several lines. The other problems spoil one puzzle.
const (
	NoCells      Problem = iota + 1 // the line holds nothing like a puzzle
	LineLength                      // the puzzle has Count cells, not Size×Size
	SharedLine                      // the line holds Count puzzles
	BadCell                         // Cell holds Char, neither a digit nor a blank
	RowLength                       // a row has Count cells, not Size
	BadRow                          // a row holds Char, neither a digit nor a blank
	RowCount                        // the grid has Count rows, not Size
	LongLine                        // the line is longer than Count bytes
	TooMuchText                     // Count lines went by without a puzzle
	BadXML                          // the XML is cut short or malformed
	BadVariant                      // Cause is the error of package variant
	BadSave                         // Cause is the error of package game
	BadBrackets                     // JSON or an array is cut short, or nested too deeply
	UnknownShape                    // JSON or an array holds cells, but not as a grid
	Rounded                         // a spreadsheet made the puzzle a number, such as 6.00502E+77
	BadMarks                        // another program's pencil marks are malformed
	StrayRegions                    // a map of regions follows the cells, but no jigsaw was asked for
	DrawnVariant                    // a board is drawn with diagonals, regions or cages
)

// An Error says where the input is damaged and how.
type Error struct {
	Line    int
	Problem Problem
	Count   int
	Cell    sudoku.Cell
	Char    rune
	Size    int // the size of puzzle that was expected, where that matters
	Cause   error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d: %s", e.Line, e.describe())
}

// Unwrap returns the Cause, if there is one.
func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) describe() string {
	size := e.Size
	if size == 0 {
		size = classicSize
	}
	switch e.Problem {
	case NoCells:
		return "no puzzle on this line"
	case LineLength:
		return fmt.Sprintf("the puzzle has %d cells, not %d", e.Count, size*size)
	case SharedLine:
		return fmt.Sprintf("%d puzzles share the line", e.Count)
	case BadCell:
		return fmt.Sprintf("%v holds %q, which is neither a digit nor a blank", e.Cell, e.Char)
	case RowLength:
		return fmt.Sprintf("the row has %d cells, not %d", e.Count, size)
	case BadRow:
		return fmt.Sprintf("the row holds %q, which is neither a digit nor a blank", e.Char)
	case RowCount:
		return fmt.Sprintf("the grid has %d rows, not %d", e.Count, size)
	case LongLine:
		return fmt.Sprintf("the line is longer than %d bytes", e.Count)
	case TooMuchText:
		return fmt.Sprintf("no puzzle in the last %d lines", e.Count)
	case BadXML:
		return "the XML is cut short or malformed"
	case BadVariant, BadSave:
		return fmt.Sprint(e.Cause)
	case BadBrackets:
		return "the brackets do not close, or are nested too deeply"
	case UnknownShape:
		return "these cells are neither a list of rows nor one flat list"
	case Rounded:
		return "a spreadsheet has rounded the puzzle to a number"
	case BadMarks:
		return "the pencil marks are malformed"
	case DrawnVariant:
		return "a drawing of diagonals, regions or cages cannot be read"
	case StrayRegions:
		return "the second field is a map of jigsaw regions"
	}
	return "the puzzle is damaged"
}

func damaged(err Error) Puzzle { return Puzzle{Err: &err} }

// at gives the puzzle its line. An error without a line of its own gets that one.
func (p *Puzzle) at(line int) {
	p.Line = line
	if p.Err != nil && p.Err.Line == 0 {
		p.Err.Line = line
	}
	if p.Answer != nil {
		p.Answer.at(line)
	}
}
