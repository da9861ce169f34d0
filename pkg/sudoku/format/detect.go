package format

import (
	"io"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

// longestCount is how many digits a line may have and still be the count of
// puzzles that some collections start with, or a puzzle's number.
const longestCount = 8

// A detector reads line by line until the layout proves to be a puzzle a
// line, which for grids is never.
type detector struct {
	layout  Layout
	settled bool       // whether the layout is a puzzle a line
	parser  lineParser // for such lines
	grids   assembler

	started  bool   // whether there has been a line that is not blank
	skipping bool   // whether this is a section of .sdk other than [Puzzle]
	sections bool   // whether there has been a [Puzzle] section
	title    string // the shape of the last line of text
	scraps   []row  // the lines that resembled rows, before any puzzle
	idle     int    // how many lines have gone by since a sign of a puzzle
}

// startsXML reports whether line is the first of an XML document.
func (d *detector) startsXML(line []byte) bool {
	if d.started || d.layout == Lines {
		return false
	}
	text := strings.TrimSpace(fold(line))
	d.started = text != ""
	return strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<opensudoku")
}

// take reads one line. The error means that a limit was passed.
func (d *detector) take(number int, line []byte) error {
	if d.idle++; d.idle > maxIdleLines {
		return &Error{Line: number, Problem: TooMuchText, Count: maxIdleLines}
	}
	if other, ok := d.parser.otherKind(number, fold(line)); ok && other.Givens == (sudoku.Grid{}) {
		d.idle, d.settled = 0, true
		d.grids.add(other)
		return nil
	}
	switch text := fold(line); {
	case strings.TrimSpace(text) == "" && strings.Count(text, "\t") < side-1, isComment(text):
		d.grids.addGap(blankLine)
	case d.layout == Lines:
		d.takeFirstLine(number, text)
	case !d.inOtherSection(text):
		d.classify(number, text)
	}
	return nil
}

// takeFirstLine passes over a header, when the layout is known to be lines.
func (d *detector) takeFirstLine(number int, text string) {
	switch header := parseHeader(text); {
	case isEmpty(text):
	case header.columns > 0 && d.parser.header.columns == 0 && !d.isPuzzleLine(text):
		d.parser.header = header
	default:
		d.takePuzzleLine(number, text)
	}
}

// inOtherSection follows the sections of an .sdk file, of which only [Puzzle]
// is a puzzle: [State] is the same one half played.
func (d *detector) inOtherSection(text string) bool {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "[puzzle]":
		d.sections, d.skipping = true, false
	case "[state]", "[pencilmarks]", "[colours]", "[solution]":
		d.grids.end()
		d.skipping = d.sections
	}
	return d.skipping
}

// classify decides what a line is while the layout is open.
func (d *detector) classify(number int, text string) {
	r, isRow := parseRow(number, text)
	switch {
	case !r.broken():
		d.takeRow(r)
	case isRule(text) && !isOnlyCells(strings.TrimSpace(text), gridCells):
		d.grids.addGap(ruleLine)
	case isEmpty(text):
		d.grids.addGap(blankLine)
	case isBanner(text):
		d.takeText(r)
	case isRow:
		d.takeRow(r)
	case d.isPuzzleLine(text):
		d.takePuzzleLine(number, text)
	case isRemark(text):
		d.idle = 0
		d.grids.end()
	default:
		d.takeText(r)
	}
}

func isOnlyCells(text string, n int) bool {
	cells, _ := tally(text)
	return cells == n && len(text) == n
}

// isPuzzleLine reports whether text is a one-line puzzle, sound or damaged,
// or the answer that a solver gave in place of one.
func (d *detector) isPuzzleLine(text string) bool {
	if _, isJSON := jsonPuzzle(text); isJSON {
		return true
	}
	if word := strings.TrimSpace(text); word == "none" || word == "invalid" {
		return true
	}
	_, err := parseFields(text)
	return err == nil || err.Problem == BadCell || err.Count >= fewestLineCells || d.inTable(text)
}

// inTable reports whether text has the columns that the header announced,
// without being a header itself.
func (d *detector) inTable(text string) bool {
	h := d.parser.header
	return h.named() && h.delimiter != ' ' && !d.grids.sawGrid && !strings.Contains(text, ", ") &&
		len(splitQuoted(text, h.delimiter)) == h.columns && parseHeader(text).columns == 0
}

func (d *detector) takeRow(r row) {
	if r.err == nil && !r.bare() {
		d.idle = 0
	}
	if len(d.scraps) <= side/2 {
		d.scraps = append(d.scraps, r)
	}
	d.grids.addRow(r)
}

func (d *detector) takeText(r row) {
	shape := titleShape(r.text)
	if shape != "" && shape == d.title {
		d.grids.end()
	} else {
		d.grids.addText(r)
	}
	if d.grids.held.text == nil {
		d.title = shape
	}
	if header := parseHeader(r.text); header.columns > 0 {
		d.parser.header = header
	}
}

// takePuzzleLine reads a one-line puzzle. Unless grids came before it, it
// settles the layout.
func (d *detector) takePuzzleLine(number int, text string) {
	d.idle = 0
	d.endGrids()
	// A title such as "Sudoku, easy" names no column after all.
	if field, ok := d.parser.header.field(text); ok && field != "" && !mostlyCells(field, fewestLineCells) {
		if grid, err := parseFields(text); err == nil && grid.Blanks() > 0 {
			d.parser.header = header{}
		}
	}
	grid, err := d.parser.parseText(text)
	puzzle := Puzzle{Line: number, Givens: grid}
	if err != nil {
		puzzle = damaged(number, err)
	}
	d.grids.add(puzzle)
	d.settled = !d.grids.sawGrid
	d.parser.title, d.parser.remarks = d.title, d.layout == Auto
}

// endGrids hands over the last grid. If there were no grids, what resembled
// a row was a one-line puzzle that had been cut short.
func (d *detector) endGrids() {
	found := d.grids.found
	if d.grids.end(); found || len(d.scraps) > side/2 {
		return
	}
	d.grids = assembler{}
	for _, r := range d.scraps {
		text := strings.Trim(r.text, " "+delimiters)
		cells, others := tally(text)
		isCount := len(text) <= longestCount && strings.Trim(text, "0123456789") == ""
		if others == 0 && !isCount && !r.bare() {
			d.grids.add(damaged(r.line, &Error{Problem: LineLength, Count: cells}))
		}
	}
	d.scraps = nil
}

// end closes the input, and returns the error that the reader ends with.
func (d *detector) end() error {
	if d.grids.end(); !d.grids.found {
		d.endGrids()
	}
	if !d.grids.found {
		return ErrNoPuzzle
	}
	return io.EOF
}
