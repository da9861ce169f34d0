package format

import (
	"strings"
	"unicode/utf8"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

const (
	gridCells = len(sudoku.Grid{})
	// A line with this many cells is a damaged puzzle rather than a damaged row.
	fewestLineCells = 21
	// A field this long is a damaged puzzle rather than an id.
	longestID = 64

	jsonKey = `"puzzle":`
)

// A lineParser reads the layouts that have a puzzle a line. It never changes
// once the layout is known, so goroutines can share it.
type lineParser struct {
	header  header
	title   string           // the shape of the title above the first puzzle
	remarks bool             // whether to pass over qqwing's remarks
	kinds   *variant.Options // nil if only classic puzzles are read
}

// otherKind reads a line that is a puzzle of another kind, sound or damaged.
func (lp *lineParser) otherKind(number int, text string) (Puzzle, bool) {
	if lp.kinds == nil {
		return Puzzle{}, false
	}
	p, err := variant.Parse(text, *lp.kinds)
	if err != nil {
		return damaged(number, &Error{Problem: BadVariant, Cause: err}), variant.DescribesItself(text)
	}
	if grid, ok := p.Classic(); ok {
		return Puzzle{Line: number, Givens: grid}, true
	}
	return Puzzle{Line: number, Variant: &p}, true
}

// parse reads one line into p, and reports whether the line counts as a puzzle.
func (lp *lineParser) parse(p *Puzzle, number int, line []byte) bool {
	p.Line, p.Err, p.Variant = number, nil, nil
	if (lp.kinds == nil || lp.kinds.Variants == 0) && lp.parseClean(&p.Givens, line) {
		return true
	}
	text := fold(line)
	if isEmpty(text) || isComment(text) {
		return false
	}
	if other, ok := lp.otherKind(number, text); ok {
		*p = other
		return true
	}
	var err *Error
	if p.Givens, err = lp.parseText(text); err == nil {
		return true
	}
	*p = damaged(number, err)
	return !lp.remarks || !isRemark(text) && (lp.title == "" || titleShape(text) != lp.title)
}

// parseClean is the fast path. It reads 81 cells of ASCII, alone or among
// other fields, and leaves anything doubtful to parseText.
func (lp *lineParser) parseClean(grid *sudoku.Grid, line []byte) bool {
	if lp.header.named() {
		field, ok := lp.header.plainField(line)
		return ok && len(field) == gridCells && readCells(grid, field)
	}
	for len(line) >= gridCells {
		if (len(line) == gridCells || endsField(line[gridCells])) && readCells(grid, line[:gridCells]) {
			return true
		}
		id := 0
		for id < longestID && isIDChar(line[id]) {
			id++
		}
		if !endsField(line[id]) {
			return false
		}
		line = line[id+1:]
	}
	return false
}

// readCells reads 81 bytes, and reports whether all are cells.
func readCells(grid *sudoku.Grid, field []byte) bool {
	if grid.UnmarshalText(field) == nil {
		return true
	}
	for i, char := range field {
		digit, ok := cellValue(rune(char))
		if !ok {
			return false
		}
		grid[i] = digit
	}
	return true
}

func endsField(char byte) bool {
	switch char {
	case '\r', ' ', '\t', ',', ';', ':', '|', '"':
		return true
	}
	return false
}

// isIDChar reports whether char can be part of a plain id or rating.
func isIDChar(char byte) bool {
	return '0' <= char && char <= '9' || 'a' <= char|' ' && char|' ' <= 'z' || char == '.' || char == '-'
}

// parseText finds the puzzle in a folded line.
func (lp *lineParser) parseText(text string) (sudoku.Grid, *Error) {
	if value, ok := jsonPuzzle(text); ok {
		if count := strings.Count(text, jsonKey); count > 1 {
			return sudoku.Grid{}, &Error{Problem: SharedLine, Count: count}
		}
		return parseFields(value)
	}
	if value, ok := lp.header.field(text); ok {
		return parseFields(value)
	}
	return parseFields(text)
}

// jsonPuzzle returns the "puzzle" member of a line of JSON Lines.
func jsonPuzzle(text string) (string, bool) {
	if !strings.HasPrefix(strings.TrimLeft(text, " \t["), "{") {
		return "", false
	}
	_, rest, found := strings.Cut(text, jsonKey)
	rest, quoted := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`)
	value, _, _ := strings.Cut(rest, `"`)
	return value, found && quoted
}

// parseFields reads the first field of 81 cells, or else 81 cells that are
// spread over many fields.
func parseFields(text string) (sudoku.Grid, *Error) {
	likeliest, mostCells := "", 0
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		grid, err := parseCells(field)
		// A full grid after a damaged puzzle is its solution, not its stand-in.
		if err == nil && (mostCells <= longestID || grid.Blanks() > 0) {
			return grid, nil
		}
		if cells, _ := tally(field); cells > mostCells && mostCells <= longestID && mostlyCells(field, 1) {
			likeliest, mostCells = field, cells
		}
	}
	if grid, ok := parseSpread(text); ok {
		return grid, nil
	}
	cells, _ := tally(text)
	switch {
	case mostCells >= fewestLineCells && (mostCells > 27 || cells < 2*mostCells):
		return parseCells(likeliest)
	case mostlyCells(text, 1):
		return sudoku.Grid{}, &Error{Problem: LineLength, Count: spreadLength(text)}
	}
	return sudoku.Grid{}, &Error{Problem: NoCells}
}

// parseCells reads text that is exactly 81 cells.
func parseCells(text string) (sudoku.Grid, *Error) {
	var grid sudoku.Grid
	if n := utf8.RuneCountInString(text); n != gridCells {
		return grid, &Error{Problem: LineLength, Count: n}
	}
	for i, char := range text {
		digit, ok := cellValue(char)
		if !ok {
			return sudoku.Grid{}, &Error{Problem: BadCell, Cell: sudoku.Cell(i), Char: char}
		}
		grid[i] = digit
	}
	return grid, nil
}

// parseSpread reads 81 cells that come singly or in groups of 3, 9 or 27. The
// groups must be equal, or a rating could pass for the end of a short puzzle.
func parseSpread(text string) (sudoku.Grid, bool) {
	if cells, ok := delimitedCells(text, gridCells); ok {
		grid, err := parseCells(strings.ReplaceAll(cells, string(emptyCell), "."))
		return grid, err == nil
	}
	var run []byte
	size := 0
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		cells, others := tally(field)
		if others > 0 || cells != size {
			if len(run) == gridCells {
				break
			}
			run, size = run[:0], cells
		}
		if others == 0 {
			run = append(run, field...)
		}
	}
	grid, err := parseCells(string(run))
	return grid, err == nil && size < gridCells
}

// spreadLength counts the cells of a damaged line, empty ones too.
func spreadLength(text string) int {
	cells, _ := tally(text)
	if fields := splitDelimited(text); len(fields) > cells && len(fields) > 9 {
		return len(fields)
	}
	return cells
}

// isRemark reports whether text is something that qqwing says beside a puzzle,
// or the fence around a block of Markdown.
func isRemark(text string) bool {
	text = strings.TrimLeft(text, "0123456789. ")
	for _, start := range [...]string{
		"```", "Round: ", "Number of ", "Difficulty: ", "Time: ",
		"The solution to the puzzle is unique", "There are no solutions to the puzzle",
		"Puzzle is not possible", "Puzzle has no solution",
		"No solve instructions", "History was not recorded",
		"puzzle generated in ", "puzzles generated in ", "puzzle solved in ", "puzzles solved in ",
	} {
		if strings.HasPrefix(text, start) {
			return true
		}
	}
	return strings.HasPrefix(text, "There are ") && strings.Contains(text, " solutions to the puzzle")
}
