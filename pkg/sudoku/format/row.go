package format

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

const (
	side = 9
	// emptyCell stands for a cell that has nothing in it, as in "1,,3".
	emptyCell = ' '
	// A line with fewer cells than this is a title rather than a damaged row.
	fewestRowCells = 5
)

// A row is a line that holds, or was meant to hold, one row of a grid.
type row struct {
	line    int
	text    string
	digits  [side]sudoku.Digit
	entered [side]bool // which digits are a player's
	blank   rune       // how the row writes a blank; 0 if it has none
	fields  int        // how many fields it has, if some are empty
	err     *Error
	// labelled means that the row is sound without its first field. Only the
	// other rows can show whether that is a label or a tenth cell.
	labelled bool
}

// parseRow reads a folded line as a row, and reports whether it resembles one.
func parseRow(line int, text string) (row, bool) {
	text, _, _ = strings.Cut(text, " #")
	r := readRow(text)
	r.line, r.text = line, text
	if r.err == nil {
		return r, true
	}
	if _, rest := cutLabel(text); rest != "" && readRow(rest).err == nil {
		r.labelled = true
		return r, true
	}
	cells, others := tally(text)
	if cells >= fewestLineCells {
		return r, isCandidateRow(text)
	}
	inTable := strings.ContainsAny(strings.TrimSpace(text), delimiters+"|") && cells >= 2 && others <= 1 ||
		strings.HasPrefix(text, "\t") && cells == 1 && others == 0
	return r, (inTable || mostlyCells(text, fewestRowCells)) && !isDate(text)
}

// readRow tries each way of writing a row, the most particular first.
func readRow(text string) row {
	if cells, ok := delimitedCells(text, side); ok {
		r := scanRow(strings.ReplaceAll(cells, string(emptyCell), "."))
		if r.err == nil && strings.ContainsRune(cells, emptyCell) {
			r.blank, r.fields = emptyCell, len(splitDelimited(text))
		}
		return r
	}
	if cells, ok := boxedCells(text); ok {
		r := scanRow(strings.ReplaceAll(cells, string(emptyCell), "."))
		r.blank = emptyCell
		return r
	}
	if r, ok := candidateRow(text); ok {
		return r
	}
	r := scanRow(text)
	if fields := splitDelimited(text); r.err != nil && r.err.Problem == RowLength && len(fields) != side {
		r.err.Count = max(r.err.Count, len(fields))
	}
	return r
}

// scanRow reads a row in which every cell is one character. Between borders
// it knows the marks of our own drawings: 5' is an entry, !5! a clash and ?5'
// a mistake.
func scanRow(text string) row {
	var r row
	bordered := strings.Contains(text, "|")
	cells, extraBlanks := 0, false
	for i, char := range text {
		digit, isCell := cellValue(char)
		switch {
		case bordered && char == '?' && i+2 < len(text) && text[i+2] == '\'':
		case isCell && cells < side:
			r.digits[cells] = digit
			r.entered[cells] = bordered && digit != 0 && strings.HasPrefix(text[i+1:], "'")
			if digit == 0 {
				r.blank = char
			}
			cells++
		case isCell:
			extraBlanks = extraBlanks || digit == 0
			cells++
		case !strings.ContainsRune(" |!:"+delimiters+quotes+brackets, char):
			return row{err: &Error{Problem: BadRow, Char: char}}
		}
	}
	// A second grid at the side, if it is full, is the solution of the first.
	if cells == side || cells == 2*side && bordered && !extraBlanks {
		return r
	}
	return row{err: &Error{Problem: RowLength, Count: cells}}
}

// splitDelimited splits text at its tabs, commas or semicolons.
func splitDelimited(text string) []string {
	at := strings.IndexAny(text, delimiters)
	if at < 0 {
		return nil
	}
	return splitQuoted(text, text[at])
}

// delimitedCells returns the cells of text, if it is n fields of at most one
// character, and then only empty ones.
func delimitedCells(text string, n int) (string, bool) {
	fields := splitDelimited(text)
	if len(fields) < n || slices.ContainsFunc(fields[n:], func(field string) bool { return field != "" }) {
		return "", false
	}
	return joinCells(fields[:n])
}

// joinCells joins fields of one cell each, with emptyCell for an empty one.
func joinCells(fields []string) (string, bool) {
	cells := make([]byte, len(fields))
	for i, field := range fields {
		// Data frames write 5.0 in a column that has empty cells.
		switch field = strings.TrimSuffix(strings.TrimSpace(field), ".0"); len(field) {
		case 0:
			cells[i] = emptyCell
		case 1:
			cells[i] = field[0]
		default:
			return "", false
		}
	}
	return string(cells), true
}

// boxedCells returns the cells of a bordered row whose blanks are spaces.
func boxedCells(text string) (string, bool) {
	parts := strings.Split(strings.TrimSpace(text), "|")
	if len(parts) < 5 || parts[0] != "" || parts[len(parts)-1] != "" || strings.ContainsAny(text, blanks) {
		return "", false
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }) // as in "||"
	if len(parts) == 3 {
		parts = splitBoxes(parts)
	}
	cells, ok := joinCells(parts)
	return cells, ok && len(cells) == side && strings.ContainsRune(cells, emptyCell)
}

// splitBoxes cuts three boxes of equal width into three cells each.
func splitBoxes(boxes []string) []string {
	var cells []string
	for _, box := range boxes {
		if len(box) != len(boxes[0]) {
			return nil
		}
		if len(box) == len("1 2 3") {
			box = " " + box
		}
		width := len(box) / 3
		cells = append(cells, box[:width], box[width:2*width], box[2*width:])
	}
	return cells
}

// bare reports whether the row could as well be a border or a spacer: it has
// no digit, and its blanks are strokes or nothing.
func (r row) bare() bool {
	return r.err == nil && r.digits == [side]sudoku.Digit{} && strings.ContainsRune("-_* ", r.blank)
}

// heading reports whether the row could as well number the columns.
func (r row) heading() bool {
	return r.err == nil && len(r.text) > side &&
		(r.digits == [side]sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9} ||
			r.digits == [side]sudoku.Digit{0, 1, 2, 3, 4, 5, 6, 7, 8} && r.blank == '0')
}

// broken reports whether the line is no sound row, however it is read.
func (r row) broken() bool { return r.err != nil && !r.labelled }

// spacer reports whether the row could as well be a table's empty line.
func (r row) spacer() bool { return r.bare() && r.blank == emptyCell }

// doubtful reports whether the row, at the edge of a grid, may be no part of it.
func (r row) doubtful() bool { return r.broken() || r.heading() || r.spacer() }
