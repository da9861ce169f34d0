package table

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A Separator is the characters that end a cell. Any one of them does.
type Separator string

// The usual separators.
const (
	Tab       Separator = "\t"
	Semicolon Separator = ";"
	Bar       Separator = "|"
	Comma     Separator = ","
)

// Declared reads the first line "sep=;" that Excel understands.
func Declared(text string) (Separator, bool) {
	line, _, _ := strings.Cut(text, "\n")
	separator, ok := strings.CutPrefix(strings.Trim(line, `"`), "sep=")
	return Separator(separator), ok && len(separator) == 1 && separator != `"`
}

// Rows yields the rows of text, whose lines end in "\n". A quoted cell may hold
// separators and line breaks. This is not encoding/csv, which either refuses a
// stray quote or lets it swallow the rows that follow.
func (s Separator) Rows(text string) iter.Seq2[Row, error] { return rows(text, s.cutRow) }

// Cells returns the cells of one line, the empty ones at its end included.
func (s Separator) Cells(line string) ([]string, error) {
	cells, _, err := s.cutRow(line)
	return cells, err
}

// Lines yields a row of one cell for each line of text.
func Lines(text string) iter.Seq2[Row, error] {
	return rows(text, func(text string) ([]string, string, error) {
		line, rest, _ := strings.Cut(text, "\n")
		if len(line) > maxColumns {
			return nil, "", ErrTooWide
		}
		return []string{trim(line)}, rest, nil
	})
}

func rows(text string, cutRow func(text string) (cells []string, rest string, err error)) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		rest, line := text, 1
		if _, ok := Declared(text); ok {
			_, rest, _ = strings.Cut(text, "\n")
			line++
		}
		for rest != "" {
			if rest[0] == '\n' {
				rest, line = rest[1:], line+1
				continue
			}
			cells, after, err := cutRow(rest)
			if err != nil {
				yield(Row{}, atLine(line, err))
				return
			}
			if r := newRow(line, cells); len(r.Cells) > 0 && !yield(r, nil) {
				return
			}
			rest, line = after, line+strings.Count(rest[:len(rest)-len(after)], "\n")
		}
	}
}

func (s Separator) cutRow(text string) (cells []string, rest string, err error) {
	ends := string(s) + "\n"
	for cells = make([]string, 0, 10); len(cells) < maxColumns; {
		cell, after, err := cutCell(text, ends)
		if err != nil {
			return nil, "", err
		}
		if len(cell) > maxCellBytes {
			return nil, "", ErrTooWide
		}
		cells = append(cells, trim(cell))
		end, size := utf8.DecodeRuneInString(after)
		if text = after[size:]; size == 0 || end == '\n' {
			return cells, text, nil
		}
	}
	return nil, "", ErrTooWide
}

// cutCell returns the first cell, and the text from the separator that ends it.
// Quotes count only if they enclose the whole cell.
func cutCell(text, ends string) (cell, rest string, err error) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " \ufeff"), `"`); quoted {
		end := closingQuote(inside)
		if end < 0 {
			return "", "", ErrOpenQuote
		}
		rest = strings.TrimLeft(inside[end+1:], " ")
		if next, size := utf8.DecodeRuneInString(rest); size == 0 || strings.ContainsRune(ends, next) {
			return strings.ReplaceAll(inside[:end], `""`, `"`), rest, nil
		}
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:], nil
	}
	return text, "", nil
}

func closingQuote(inside string) int {
	for at := 0; ; at += 2 {
		next := strings.IndexByte(inside[at:], '"')
		if next < 0 {
			return -1
		}
		if at += next; !strings.HasPrefix(inside[at:], `""`) {
			return at
		}
	}
}
