package sudokucmd

import (
	"context"
	"errors"
	"io"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku/format"
)

// locate puts a line of the source before an error about it.
func (s *source) locate(line int, err error) error {
	switch {
	case s.argument == 0:
		return lang.AtLine(s.name, line, err)
	case line > 1:
		return lang.Errorf("argument %d, line %d: %w", s.argument, line, err)
	}
	return lang.Errorf("argument %d: %w", s.argument, err)
}

// explain makes an error of the source's reader ready to show.
// It leaves nil and io.EOF as they are.
func (s *source) explain(err error) error {
	if damage, ok := errors.AsType[*format.Error](err); ok {
		return s.locate(damage.Line, describeDamage(damage))
	}
	switch {
	case err == nil, errors.Is(err, io.EOF), errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, format.ErrNoPuzzle):
		return lang.Errorf("%s holds no puzzle; give 81 cells, as one line or nine rows, with . or 0 for a blank", s.name)
	}
	return lang.Errorf("%s: %w", s.name, err)
}

func describeDamage(e *format.Error) error {
	switch e.Problem {
	case format.NoCells:
		return lang.Errorf("this is not a puzzle; if it is a comment, start it with #")
	case format.LineLength:
		return lang.Errorf("a puzzle needs 81 cells, and this one has %d; write . or 0 for each blank", e.Count)
	case format.SharedLine:
		return lang.Errorf("%d puzzles share this line; put each on a line of its own", e.Count)
	case format.BadCell:
		return lang.Errorf("%v holds %q; write 1 to 9, or . or 0 for a blank", e.Cell, e.Char)
	case format.RowLength:
		return lang.Errorf("a row needs 9 cells, and this one has %d; write . or 0 for each blank", e.Count)
	case format.BadRow:
		return lang.Errorf("this row holds %q; write 1 to 9, or . or 0 for a blank", e.Char)
	case format.RowCount:
		return lang.Errorf("a grid needs 9 rows, and the one that starts here has %d; put a blank line between grids", e.Count)
	case format.LongLine:
		return lang.Errorf("this line passes the limit of %d bytes; put each puzzle on a line of its own", e.Count)
	case format.TooMuchText:
		return lang.Errorf("stopped after %d lines without a puzzle; check that this is the right input", e.Count)
	case format.BadVariant:
		return view.KindFault(e.Cause)
	case format.BadXML:
		return lang.Errorf("the XML is cut short or malformed; export the file again")
	}
	return e
}
