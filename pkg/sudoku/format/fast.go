package format

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

// readClean is the fast path. It reads a classic puzzle of 81 ASCII cells into p
// without allocating, and leaves any doubtful line to readLine.
func (lp *lineParser) readClean(p *Puzzle, line []byte) bool {
	if lp.size != classicSize && lp.size != 0 || lp.variants != 0 || len(line) < classicCells {
		return false
	}
	switch {
	case lp.table != nil:
		return readGrid(&p.Givens, lp.table.plainField(line, lp.table.puzzle)) &&
			(p.Answer == nil || readGrid(&p.Answer.Givens, lp.table.plainField(line, lp.table.answer)))
	case lp.members != nil && line[0] == '{':
		return lp.members.read(p, line)
	case p.Answer != nil:
		return false
	case len(line) == classicCells:
		return readGrid(&p.Givens, line)
	}
	for len(line) >= classicCells {
		if startsWithGrid(&p.Givens, line) {
			return onlySolutionsIn(line[classicCells:])
		}
		id := 0
		for id < longestID && isIDChar(line[id]) {
			id++
		}
		if !endsField(line[id]) || line[id] == ':' && (id == 0 || bytes.ContainsAny(line[:id], "xj")) {
			return false // perhaps a HoDoKu line or a game ID
		}
		line = line[id+1:]
	}
	return false
}

func startsWithGrid(grid *sudoku.Grid, text []byte) bool {
	return (len(text) == classicCells || endsField(text[classicCells])) && readGrid(grid, text[:classicCells])
}

// readGrid reports whether field is 81 cells, and reads them.
func readGrid(grid *sudoku.Grid, field []byte) bool {
	if len(field) != classicCells {
		return false
	}
	if !isBlankMark(field[0]) && grid.UnmarshalText(field) == nil {
		return true
	}
	for i, char := range field {
		switch {
		case isDigit(rune(char)):
			grid[i] = sudoku.Digit(char - '0')
		case char == '.', isBlankMark(char):
			grid[i] = 0
		default:
			return false
		}
	}
	return true
}

// isBlankMark reports whether char is one of the blanks that package sudoku does not read.
func isBlankMark(char byte) bool {
	return char != '.' && !isDigit(rune(char)) && strings.IndexByte(blanks, char) >= 0
}

// onlySolutionsIn reports whether the rest of a line surely has no second puzzle
// and no map of regions.
func onlySolutionsIn(text []byte) bool {
	for len(text) >= classicCells {
		var grid sudoku.Grid
		if isDigit(rune(text[0])) && isDigit(rune(text[classicCells-1])) && startsWithGrid(&grid, text) {
			if grid.Blanks() > 0 || mayBeRegions(&grid) {
				return false
			}
			text = text[classicCells:]
			continue
		}
		word := 0
		for word < longestID && !endsField(text[word]) {
			if text[word] > '~' || text[word] == '[' {
				return false
			}
			word++
		}
		if word == longestID {
			return false
		}
		text = text[word+1:]
	}
	return true
}

// mayBeRegions reports whether the first row has a digit twice running.
func mayBeRegions(grid *sudoku.Grid) bool {
	for at := 1; at < classicSize; at++ {
		if grid[at] == grid[at-1] {
			return true
		}
	}
	return false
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

// plainField returns a column of a line, or nil unless the fields up to it are simple.
func (t *table) plainField(line []byte, column int) []byte {
	if t.delimiter == ' ' || column < 0 {
		return nil
	}
	for i := 0; ; i++ {
		field := line
		end := bytes.IndexByte(line, t.delimiter)
		if end >= 0 {
			field = line[:end]
		} else if field = bytes.TrimSuffix(line, []byte{'\r'}); i < column {
			return nil
		}
		if last := len(field) - 1; last > 0 && field[0] == '"' && field[last] == '"' {
			field = field[1:last]
		}
		if i == column {
			return field
		}
		// A quote may hide a delimiter, and the first field may start a comment.
		if i == 0 && (len(field) == 0 || !isIDChar(field[0])) || bytes.IndexByte(field, '"') >= 0 {
			return nil
		}
		line = line[end+1:]
	}
}

// members are the keys, such as "puzzle":, under which JSON Lines have their grids.
type members struct {
	puzzle, answer []byte
	// alone means that the other members must be checked for puzzles.
	alone bool
}

// findMember learns the keys from the first line.
func (lp *lineParser) findMember(text string) {
	var object map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &object) != nil {
		return
	}
	var names []string
	m := members{}
	for name := range object {
		if names = append(names, name); lp.isAnswerName(name) {
			m.answer = []byte(`"` + name + `":`)
		}
	}
	if columns := lp.puzzleColumns(names); len(columns) > 0 && (lp.answerName == "") == (m.answer == nil) {
		m.puzzle, m.alone = []byte(`"`+names[columns[0]]+`":`), names[columns[0]] != puzzleNames[0]
		lp.members = &m
	}
}

// read reads an object that has no other inside it.
func (m *members) read(p *Puzzle, line []byte) bool {
	if bytes.IndexByte(line[1:], '{') >= 0 || bytes.Contains(line, []byte(saveFormat)) || !json.Valid(line) {
		return false
	}
	before, after, ok := readMember(&p.Givens, line, m.puzzle)
	if ok && p.Answer != nil {
		_, _, ok = readMember(&p.Answer.Givens, line, m.answer)
		return ok
	}
	return ok && (!m.alone || onlySolutionsIn(before) && onlySolutionsIn(after))
}

// readMember reads the string under a key, and returns the text around it.
func readMember(grid *sudoku.Grid, object, key []byte) (before, after []byte, ok bool) {
	before, value, found := bytes.Cut(object, key)
	value = bytes.TrimLeft(value, " ")
	if !found || before[len(before)-1] == '\\' || len(value) < classicCells+2 || value[0] != '"' || value[classicCells+1] != '"' {
		return nil, nil, false
	}
	return before, value[classicCells+2:], readGrid(grid, value[1:classicCells+1])
}
