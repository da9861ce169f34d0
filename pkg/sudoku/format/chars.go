package format

import (
	"strings"
	"unicode"

	"github.com/numgames/numgames/pkg/fullwidth"
	"github.com/numgames/numgames/pkg/sudoku"
)

const (
	blanks     = ".0_*xX-?"
	delimiters = "\t,;"
	quotes     = `"'`
	brackets   = "[]{}()"
	// separators end a field of a one-line puzzle.
	separators = " " + delimiters + quotes + brackets + ":|=#/<>&`"
)

func isSeparator(char rune) bool {
	return !isDigit(char) && char != '.' && strings.ContainsRune(separators, char)
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

// cellValue returns the digit that char stands for, 0 for a blank, and
// whether it stands for a cell at all.
func cellValue(char rune) (sudoku.Digit, bool) {
	if isDigit(char) {
		return sudoku.Digit(char - '0'), true
	}
	return 0, char == '.' || strings.ContainsRune(blanks, char)
}

// tally counts the characters of text that are cells, and those that are
// neither cells nor separators.
func tally(text string) (cells, others int) {
	for _, char := range text {
		if _, ok := cellValue(char); ok {
			cells++
		} else if !isSeparator(char) {
			others++
		}
	}
	return cells, others
}

// mostlyCells reports whether text has at least the given number of cells and
// little else, which tells a damaged puzzle from a title.
func mostlyCells(text string, atLeast int) bool {
	cells, others := tally(text)
	return cells >= atLeast && 4*others <= cells
}

// fold rewrites a line in the ASCII that the parsers know. Tabs and spaces at
// its ends stay, since they may be empty cells.
func fold(line []byte) string {
	text := strings.ReplaceAll(dropColours(string(line)), "…", "...")
	return strings.Map(foldRune, fullwidth.Fold(text))
}

func foldRune(char rune) rune {
	switch {
	case char == '\r', char == '\x1a': // the latter ends a DOS file
		return -1
	case char <= unicode.MaxASCII:
		return char
	case '─' <= char && char <= '╿':
		return foldBorder(char)
	case unicode.IsSpace(char):
		return ' '
	case strings.ContainsRune("·•∙⋅‧・□◻☐○〇×", char):
		return '.'
	case strings.ContainsRune("‐‑–—", char):
		return '-'
	case strings.ContainsRune("“”‘’「」", char):
		return '"'
	case char == '、':
		return ','
	}
	return char
}

// foldBorder turns a box-drawing character into | if it is upright, and
// otherwise into a character that only rules have.
func foldBorder(char rune) rune {
	if strings.ContainsRune("│┃║┆┇┊┋╎╏", char) {
		return '|'
	}
	return '='
}

// dropColours removes a terminal's colour codes, such as ESC [ 1 ; 31 m.
func dropColours(text string) string {
	before, after, found := strings.Cut(text, "\x1b[")
	if !found {
		return text
	}
	var plain strings.Builder
	for found {
		plain.WriteString(before)
		after = strings.TrimPrefix(strings.TrimLeft(after, "0123456789;"), "m")
		before, after, found = strings.Cut(after, "\x1b[")
	}
	return plain.String() + before
}

// isComment reports whether text is a # comment, perhaps quoted by a
// spreadsheet.
func isComment(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, " \t\""), "#")
}

// isEmpty reports whether text is a blank line or a spreadsheet's empty row.
func isEmpty(text string) bool {
	return strings.Trim(text, ` "`+delimiters) == ""
}

// titleShape returns a title without its numbers, so that "No. 9" and
// "No. 10" come out the same. Text without a letter has no shape.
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
