package format

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// This file judges what a line looks like, before anything tries to read it.

const (
	// A line with fewer cells than this is a title, unless it has nothing else.
	fewestRowCells = 5
	// A line with this many cells is a damaged puzzle rather than a damaged row.
	fewestLineCells = 21
)

// tally counts the characters of text that are cells of the size, and those
// that are neither cells nor separators.
func tally(text string, size int) (cells, others int) {
	for _, char := range text {
		if isSymbol(char, size) {
			cells++
		} else if !isSeparator(char) {
			others++
		}
	}
	return cells, others
}

// cellsIn returns how many cells text seems to hold, or 0 if it is mostly
// something else. One stray character many times over is a blank that we do not
// know, as in 53oo7oooo.
func cellsIn(text string, size int) int {
	cells, others := tally(text, size)
	// The large alphabets can spell words, but a puzzle has digits, blanks or just one field.
	if size > classicSize && strings.ContainsFunc(text, isSeparator) {
		if plain, _ := tally(text, classicSize); 5*plain < cells {
			return 0
		}
	}
	if 4*others <= cells {
		return cells
	}
	others -= strings.Count(text, "+") // which parts rows in a URL
	if text = strings.ReplaceAll(text, "+", ""); others < 2 {
		return 0
	}
	stray := text[strings.IndexFunc(text, func(char rune) bool { return !isSymbol(char, size) && !isSeparator(char) }):]
	char, _ := utf8.DecodeRuneInString(stray)
	if strings.Count(stray, string(char)) == others && strings.ContainsAny(text, digits) {
		return cells + others
	}
	return 0
}

// resemblesRow reports whether text is a row of a grid, sound or damaged. The
// size is 0 if it is not known.
func resemblesRow(text string, size int) bool {
	if size == 0 {
		return resemblesRow(text, classicSize) || resemblesRow(text, variant.MaxSize)
	}
	if len(text) > longestRow || isDate(text) || len(text) <= 3 && strings.TrimRight(text, ".)") != text && isDigit(rune(text[0])) { // or a puzzle's number
		return false
	}
	if size > classicSize && (strings.Contains(text, "|") || strings.Contains(text, "..") || len(splitDelimited(text)) > classicSize) && isFullOfCells(text) {
		return true // however few its letters
	}
	if label, rest := cutLabel(text); label > 0 && len(rest) > variant.MinSize {
		text = rest
	}
	words, cellWords := slices.DeleteFunc(cutWords(text), func(word string) bool { return word == `""` }), 0
	for _, word := range words {
		if _, ok := parseCell(word, size); ok {
			cellWords++
		}
	}
	if cellWords >= variant.MinSize && 4*cellWords >= 3*len(words) && len(words) <= 2*size+2 {
		return true
	}
	cells, others := tally(text, classicSize)
	switch count := cellsIn(text, size); {
	case size > classicSize && others > 0:
		return count > classicSize+1 && count <= size+2 && !slices.ContainsFunc(words, isWord)
	case count >= max(fewestLineCells, size+2):
		return false
	case others == 0:
		return cells > 0 || strings.ContainsAny(text, delimiters+"|")
	default:
		inTable := strings.ContainsAny(strings.TrimSpace(text), delimiters+"|") && cells >= 2 && others == 1
		return inTable || count >= fewestRowCells
	}
}

// isWord reports whether text is a word of prose, and not a group of cells.
func isWord(text string) bool {
	text = strings.Trim(text, "*") // Markdown's emphasis
	return len(text) > 4 && consistsOf(text[1:], "abcdefghijklmnopqrstuvwxyz")
}

// isRule reports whether text is a horizontal border.
func isRule(text string) bool {
	count := 0
	for _, char := range text {
		if strings.ContainsRune(strokes, char) {
			count++
		}
	}
	return count >= 3 && consistsOf(text, strokes+corners)
}

// isBanner reports whether text is a title between strokes: "----- No. 1 -----".
func isBanner(text string) bool {
	words := strings.Fields(text)
	isStroke := func(word string) bool { return len(word) >= 3 && consistsOf(word, strokes) }
	return len(words) >= 3 && isStroke(words[0]) && isStroke(words[len(words)-1]) &&
		(len(words[0]) > 3 && len(words) < classicSize || strings.ContainsFunc(text, unicode.IsLetter))
}

// isListOfNames reports whether text is a header such as "r1c1,r1c2,…", which
// has as many digits as a puzzle.
func isListOfNames(text string) bool {
	names := splitDelimited(text)
	return len(names) >= classicSize && !slices.ContainsFunc(names, func(name string) bool {
		return len(name) < 2 || len(name) > classicSize+1 || !unicode.IsLetter(rune(name[0])) || blankWords.has(name)
	})
}

// isComment reports whether text is a # comment, perhaps quoted by a spreadsheet.
func isComment(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, " \t\""), "#")
}

// isEmpty reports whether text is a blank line or a spreadsheet's empty row.
func isEmpty(text string) bool { return consistsOf(text, ` "`+delimiters) }

func isRemark(text string) bool {
	text = strings.TrimLeft(text, digits+". ")
	for _, start := range remarks {
		if strings.HasPrefix(text, start) {
			return true
		}
	}
	return strings.HasPrefix(text, "There are ") && strings.Contains(text, " solutions to the puzzle")
}

// isDate reports whether text starts with a date.
func isDate(text string) bool {
	text = strings.Trim(text, " "+delimiters)
	const length = len(time.DateOnly)
	if len(text) < length || len(text) > length && text[length] != ' ' && text[length] != 'T' {
		return false
	}
	date := strings.ReplaceAll(strings.ReplaceAll(text[:length], ".", "-"), "/", "-")
	for _, layout := range [...]string{time.DateOnly, "02-01-2006", "01-02-2006"} {
		if _, err := time.Parse(layout, date); err == nil {
			return true
		}
	}
	return false
}

// isRounded reports whether text has a number such as 6.00502E+77 that is too
// large to be anything but a puzzle. Some spreadsheets write 6,00502E+77.
func isRounded(text string) bool {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		mantissa, exponent, _ := strings.Cut(strings.ToUpper(field), "E+")
		exponent = strings.TrimLeft(exponent, "0")
		if mantissa != "" && consistsOf(mantissa+exponent, digits+".") && len(exponent) == 2 && exponent >= "20" {
			return true
		}
	}
	return false
}

// titleShape returns a title without its numbers, so that "No. 9" and "No. 10"
// come out the same. Text without a letter has no shape.
func titleShape(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return ""
	}
	return strings.Map(func(char rune) rune {
		if isDigit(char) || unicode.IsSpace(char) {
			return -1
		}
		return char
	}, text)
}
func isAssignment(text string) bool {
	before, after, found := strings.Cut(text, "=")
	after = strings.TrimLeft(after, " ")
	return found && cellsIn(before, classicSize) < fewestLineCells && after != "" &&
		(strings.HasSuffix(before, " ") || strings.ContainsAny(after[:1], quotes+brackets))
}

// isFullOfCells reports whether text is a row of a grid of some size.
func isFullOfCells(text string) bool {
	return slices.ContainsFunc(variant.Sizes(), func(size int) bool { return size > variant.MinSize && readRow(text, size).err == nil })
}

// mayBeLargeRow reports whether text is a row of a 16×16 grid. It may also be a
// 4×4 puzzle, which only the lines after it can tell.
func mayBeLargeRow(text string) bool {
	r := readRow(text, 16)
	if r.labelled {
		_, rest := cutLabel(r.text)
		r = cutRow(rest, 16)
	}
	return r.err == nil && !isSmallPuzzle(r.cells)
}
