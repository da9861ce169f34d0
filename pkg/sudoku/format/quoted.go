package format

import (
	"bytes"
	"strings"
)

// A quoted field of CSV may run over several lines. This file joins those lines
// into one record. Unlike encoding/csv, it never lets a stray quote swallow the
// puzzles that follow.

const (
	// innerBreak stands for a line break inside a record.
	innerBreak = '\v'
	// A quote that stays open for longer than this is a stray one.
	maxQuotedLines = 1000
	// A field of this many cells is a puzzle, and not part of a comment.
	fewestFieldCells = 36
)

// joinRecords makes one line of each whole record in text. It returns their
// length, and how many line breaks it replaced. ended says that no text follows.
func joinRecords(text []byte, ended bool) (whole, joins int) {
	if bytes.IndexByte(text, '"') < 0 {
		return bytes.LastIndexByte(text, '\n') + 1, 0
	}
	for {
		n := recordLength(text[whole:], ended)
		if n == 0 {
			return whole, joins
		}
		record := text[whole : whole+n-1]
		for at := bytes.IndexByte(record, '\n'); at >= 0; at = bytes.IndexByte(record, '\n') {
			record[at], record = innerBreak, record[at:]
			joins++
		}
		whole += n
	}
}

// recordLength returns the length of the first record of text, with its LF, or
// 0 if it takes more text to tell.
func recordLength(text []byte, ended bool) int {
	first := bytes.IndexByte(text, '\n') + 1
	if bytes.Count(text[:first], []byte{'"'})%2 == 0 || !opensField(string(text[:first])) {
		return first
	}
	end := first
	for range maxQuotedLines {
		n := bytes.IndexByte(text[end:], '\n') + 1
		if n == 0 && !ended {
			return 0
		}
		line := strings.ReplaceAll(string(text[end:end+n]), `""`, "")
		inside, after, closed := strings.Cut(line, `"`)
		end += n
		switch {
		case n == 0, end > maxLineBytes/2, isTableRow(inside), closed && !strings.ContainsAny(after[:1], tableDelimiters+"\r\n"):
			return first
		case closed && strings.Count(after, `"`)%2 == 0:
			return end
		}
	}
	return first
}

// opensField reports whether the unpaired quote of a line starts a field of CSV.
func opensField(line string) bool {
	start := strings.TrimSpace(line)
	if strings.ContainsAny(start[:1], "#[{") || strings.HasPrefix(start, `"""`) {
		return false
	}
	line = strings.ReplaceAll(line, `""`, "")
	at := strings.LastIndexByte(line, '"')
	return (at == 0 || strings.ContainsAny(line[at-1:at], tableDelimiters)) && !isPuzzleField(line[at+1:])
}

// isTableRow reports whether text has several fields, and a puzzle in one.
func isTableRow(text string) bool {
	if !strings.ContainsAny(text, tableDelimiters) {
		return false
	}
	for field := range strings.FieldsFuncSeq(text, func(char rune) bool { return strings.ContainsRune(tableDelimiters, char) }) {
		if isPuzzleField(field) {
			return true
		}
	}
	return false
}

func isPuzzleField(field string) bool {
	field = strings.TrimRight(field, "\r\n")
	return len(field) >= fewestFieldCells && consistsOf(field, digits+blanks) && strings.ContainsAny(field, digits)
}
