package format

import (
	"bytes"
	"slices"
	"strings"
)

// A header is the first line of a table, if it names the puzzle's column.
type header struct {
	delimiter byte // a space stands for any run of spaces
	column    int  // from 0
	columns   int
}

// parseHeader returns the header that text is, or the zero header.
func parseHeader(text string) header {
	delimiter := byte(' ')
	if at := strings.IndexAny(text, delimiters+"|"); at >= 0 {
		delimiter = text[at]
	}
	names := splitQuoted(strings.TrimRight(strings.ToLower(text), " "+delimiters), delimiter)
	for _, name := range [...]string{
		"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "mission",
		"题目", "題目", "谜题", "謎題", "sudoku", "数独", "數獨", "grid", "board", "givens",
	} {
		if column := slices.Index(names, name); column >= 0 {
			return header{delimiter: delimiter, column: column, columns: len(names)}
		}
	}
	return header{}
}

// named reports whether the header singles out one column among several.
func (h header) named() bool { return h.columns > 1 }

// field returns the puzzle's column of a line, unless the line is not part of
// the table.
func (h header) field(text string) (string, bool) {
	if !h.named() {
		return "", false
	}
	fields := splitQuoted(text, h.delimiter)
	switch {
	case len(fields) == 1, h.delimiter == ' ' && len(fields) != h.columns:
		return "", false
	case h.column >= len(fields):
		return "", true
	}
	return fields[h.column], true
}

// plainField is field for the fast path: it gives up on all but simple fields.
func (h header) plainField(line []byte) ([]byte, bool) {
	if h.delimiter == ' ' || len(line) == 0 {
		return nil, false
	}
	for range h.column {
		end := bytes.IndexByte(line, h.delimiter)
		if end < 0 || !isPlain(unquote(line[:end])) {
			return nil, false
		}
		line = line[end+1:]
	}
	if end := bytes.IndexByte(line, h.delimiter); end >= 0 {
		line = line[:end]
	}
	return unquote(bytes.TrimSuffix(line, []byte{'\r'})), true
}

func unquote(field []byte) []byte {
	if last := len(field) - 1; last > 0 && field[0] == '"' && field[last] == '"' {
		return field[1:last]
	}
	return field
}

// isPlain reports whether field is free of quotes and starts no comment.
func isPlain(field []byte) bool {
	return len(field) > 0 && isIDChar(field[0]) && bytes.IndexByte(field, '"') < 0
}

// splitQuoted splits a line of CSV into trimmed fields. Unlike encoding/csv,
// it never lets a stray quote swallow the lines that follow.
func splitQuoted(text string, delimiter byte) []string {
	if delimiter == ' ' {
		return strings.Fields(text)
	}
	var fields []string
	start, quoted := 0, false
	for i := range len(text) + 1 {
		switch {
		case i == len(text), text[i] == delimiter && !quoted:
			fields = append(fields, strings.Trim(text[start:i], " "+quotes))
			start = i + 1
		case text[i] == '"':
			quoted = !quoted
		}
	}
	return fields
}
