package sudokucmd

import (
	"context"
	"errors"
	"io"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku/format"
	"github.com/numgames/numgames/pkg/sudoku/game"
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
		return lang.Errorf("%s holds no puzzle; write its cells on one line or row by row, with . or 0 for a blank", s.name)
	}
	return lang.Errorf("%s: %w", s.name, err)
}

func describeDamage(e *format.Error) error {
	switch e.Problem {
	case format.NoCells:
		return lang.Errorf("this is not a puzzle; if it is a comment, start it with #")
	case format.LineLength:
		return lang.Errorf("a puzzle needs %d cells, and this one has %d; write . or 0 for each blank", e.Size*e.Size, e.Count)
	case format.SharedLine:
		return lang.Errorf("%d puzzles share this line; put each on a line of its own", e.Count)
	case format.BadCell:
		return lang.Errorf("%v holds %q; write 1 to 9, or . or 0 for a blank", e.Cell, e.Char)
	case format.RowLength:
		return lang.Errorf("a row needs %d cells, and this one has %d; write . or 0 for each blank", e.Size, e.Count)
	case format.BadRow:
		return lang.Errorf("this row holds %q; write 1 to %d, or . for a blank", e.Char, e.Size)
	case format.RowCount:
		return lang.Errorf("a grid needs %d rows, and the one that starts here has %d; put a blank line between grids", e.Size, e.Count)
	case format.LongLine:
		return lang.Errorf("this line is longer than the limit of %d bytes; put each puzzle on a line of its own", e.Count)
	case format.TooMuchText:
		return lang.Errorf("stopped after %d lines without a puzzle; check that this is the right input", e.Count)
	case format.BadXML:
		return lang.Errorf("the XML is cut short or malformed; export the file again")
	case format.BadVariant:
		return view.KindFault(e.Cause)
	case format.BadSave:
		if errors.Is(e, game.ErrNewer) {
			return lang.Errorf("this game was saved by a newer numgames; upgrade to read it")
		}
		return lang.Errorf("this saved game is damaged")
	case format.BadBrackets:
		return lang.Errorf("a bracket that opens here is never closed, or brackets are nested too deeply; check that the text was copied whole")
	case format.UnknownShape:
		return lang.Errorf("these values do not form a grid; write a puzzle as a string, a list of cells or a list of rows")
	case format.Rounded:
		return lang.Errorf("a spreadsheet turned this puzzle into a number and lost its digits; format the column as text, and paste the puzzles again")
	case format.BadMarks:
		return lang.Errorf("the pencil marks of this puzzle are malformed; export it again")
	case format.DrawnVariant:
		return lang.Errorf("a board drawn with diagonals, regions or cages cannot be read back; give its game ID, which --format line prints")
	case format.StrayRegions:
		return lang.Errorf("the second field looks like the regions of a jigsaw; add --variant jigsaw")
	}
	return e
}

// showNotes says on stderr what the reader of a source has skipped or guessed.
func (o *inputOptions) showNotes(env *cli.Env, from *source) {
	for _, note := range from.Notes() {
		if note.Kind != format.SkippedAnswers || o.checking && o.answerColumn == "" {
			env.Err.Paragraph(env.Describe(from.locate(note.Line, describeNote(note))))
		}
	}
}

func describeNote(note format.Note) error {
	const longestSample = 40
	sample := note.Sample
	if letters := []rune(sample); len(letters) > longestSample {
		sample = string(letters[:longestSample]) + "…"
	}
	switch {
	case note.Kind == format.SkippedText && note.Count == 1:
		return lang.Errorf("skipped the text %q", sample)
	case note.Kind == format.SkippedText:
		return lang.Errorf("skipped %d lines of text, starting with %q", note.Count, sample)
	case note.Kind == format.GuessedSukaku:
		return lang.Errorf("this grid has too few givens for a sudoku, so it was read as a Sukaku, whose candidates are its clues")
	case note.Kind == format.SkippedRules:
		return lang.Errorf("the rules in %q were not read; give a diagonal, jigsaw or killer puzzle as a game ID", sample)
	case note.Kind == format.SkippedAnswers && sample != "":
		return lang.Errorf("the answers in column %q were not checked; to check them, add --answer-column %[1]q", note.Sample)
	case note.Kind == format.SkippedAnswers:
		return lang.Errorf("only the first grid on each line was checked; to check the answers beside it, add a header line and use --answer-column")
	case sample == "":
		return lang.Errorf("only the first grid on each line was read; to read another, add a header line and name its column puzzle")
	}
	return lang.Errorf("column %q also holds grids, which were not read", sample)
}
