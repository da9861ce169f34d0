package sheet

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// How much of a table the guesses about it rest on.
const (
	sampleSize  = 200 // records
	sampleBytes = 1 << 20
)

// A record is a row that is not blank. Its cells are trimmed, and the last is filled.
type record struct {
	line   int
	cells  []string
	padded bool // empty cells were dropped from its end
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) count(test func(string) bool) (n int) {
	for _, cell := range r.cells {
		if test(cell) {
			n++
		}
	}
	return n
}

func isFilled(cell string) bool { return cell != "" }
func isWord(cell string) bool   { return cell != "" && !looksNumeric(cell) }

// trim also drops the byte order mark that is left where files were joined.
func trim(cell string) string { return strings.Trim(strings.TrimSpace(cell), "\ufeff") }

// A dialect is the characters that separate cells.
type dialect string

const (
	semicolons dialect = ";"
	typed      dialect = "=＝:：" // NAME=X,Y as on the command line
	spaces     dialect = " "
)

// detectDialect picks the separator that uncovers the most numbers. Commas and
// spaces lose a tie, as they also occur within the cells of the other dialects.
func detectDialect(text string) dialect {
	if declared, ok := declaredSeparator(text); ok {
		return declared
	}
	text = text[:min(len(text), sampleBytes)]
	var best dialect
	bestScore := -1
	for _, candidate := range []struct {
		dialect
		rivals string
	}{
		{"\t", ""}, {semicolons, "\t"}, {"|", "\t;"}, {"；;", "\t|"}, {typed, "\t;|；,，"},
		{",", "\t;|；"}, {"，,、", "\t;|；"}, {spaces, ";|；,，="},
	} {
		score := 0
		for _, r := range candidate.sample(text) {
			score += candidate.score(r, candidate.rivals)
		}
		if score > bestScore {
			best, bestScore = candidate.dialect, score
		}
	}
	return best
}

// score says how well d explains a record. Text that still holds a rival
// separator suggests that the record was cut in the wrong place.
func (d dialect) score(r record, rivals string) int {
	miscut := r.count(func(cell string) bool { return strings.ContainsAny(cell, rivals) && !isNumeric(cell) }) > 0
	switch loose := d == spaces || d == typed; {
	case len(r.cells) < 2, loose && miscut:
		return 0
	case d == typed && len(r.cells) > 2 && slices.ContainsFunc(r.cells[1:], isWord): // cut in a time of day
		return 0
	case isFullHeader(r):
		return 2 * sampleSize
	case r.count(isNumeric) == 0 && d == spaces:
		return 0
	case r.count(isNumeric) == 0:
		return 1
	case miscut:
		return 4
	}
	return 8
}

// declaredSeparator reads the first line "sep=;" that Excel understands.
func declaredSeparator(text string) (dialect, bool) {
	line, _, _ := strings.Cut(text, "\n")
	separator, ok := strings.CutPrefix(strings.Trim(line, `"`), "sep=")
	return dialect(separator), ok && len(separator) == 1 && separator != `"`
}

func (d dialect) sample(text string) (sample []record) {
	for r, err := range d.records(text) {
		if err != nil || len(sample) == sampleSize {
			break
		}
		sample = append(sample, r)
	}
	return sample
}

// records yields the rows of text that hold anything. It is not encoding/csv,
// which either refuses a stray quote or lets it swallow the rows that follow.
func (d dialect) records(text string) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		rest, line := text, 1
		if _, ok := declaredSeparator(text); ok {
			_, rest, _ = strings.Cut(text, "\n")
			line++
		}
		for rest != "" {
			if rest[0] == '\n' {
				rest, line = rest[1:], line+1
				continue
			}
			cells, after, err := d.cutRow(rest)
			if err != nil {
				yield(record{}, lang.Errorf("line %d: %w", line, err))
				return
			}
			if r := newRecord(line, cells); !r.isDecoration() && !yield(r, nil) {
				return
			}
			rest, line = after, line+strings.Count(rest[:len(rest)-len(after)], "\n")
		}
	}
}

func newRecord(line int, cells []string) record {
	filled := len(cells)
	for filled > 0 && cells[filled-1] == "" {
		filled--
	}
	return record{line: line, cells: cells[:filled], padded: filled < len(cells)}
}

// isDecoration reports a blank row, a ruled line, a Markdown fence or a comment.
func (r record) isDecoration() bool {
	first := r.cell(0)
	return strings.HasPrefix(first, "```") || strings.HasPrefix(first, "# ") && r.count(isNumeric) == 0 ||
		!slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, "-=+: ") != "" })
}

var errTooWide = lang.Errorf("the row is past the limit of %d cells of %d KiB each", maxColumns, maxCellBytes>>10)

func (d dialect) cutRow(text string) (cells []string, rest string, err error) {
	if d == typed || d == spaces {
		line, rest, _ := strings.Cut(text, "\n")
		if len(line) > maxColumns {
			return nil, "", errTooWide
		}
		if d == typed {
			return splitTyped(line), rest, nil
		}
		return splitSpaced(line), rest, nil
	}
	ends := string(d) + "\n"
	for cells = make([]string, 0, 10); len(cells) < maxColumns; {
		cell, after, err := cutCell(text, ends)
		if err != nil {
			return nil, "", err
		}
		if len(cell) > maxCellBytes {
			return nil, "", errTooWide
		}
		cells = append(cells, trim(cell))
		end, size := utf8.DecodeRuneInString(after)
		if text = after[size:]; size == 0 || end == '\n' {
			return cells, text, nil
		}
	}
	return nil, "", errTooWide
}

// cutCell returns the first cell, and the text from the separator that ends it.
// Quotes count only if they enclose the whole cell.
func cutCell(text, ends string) (cell, rest string, err error) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " \ufeff"), `"`); quoted {
		end := closingQuote(inside)
		if end < 0 {
			return "", "", lang.Errorf("a quotation mark is never closed; close it or remove it")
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

func splitTyped(line string) []string {
	at := strings.IndexAny(line, string(typed))
	if at <= 0 {
		return []string{strings.TrimSpace(line)}
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	return append([]string{strings.TrimSpace(line[:at])}, splitNumbers(line[at+size:])...)
}

// splitSpaced keeps the words of a name together in a row that has numbers.
func splitSpaced(line string) []string {
	words := strings.Fields(line)
	if !slices.ContainsFunc(words, isNumeric) {
		return words
	}
	var cells []string
	for i, word := range words {
		if i > 0 && isWord(word) && isWord(words[i-1]) {
			cells[len(cells)-1] += " " + word
		} else {
			cells = append(cells, word)
		}
	}
	return cells
}
