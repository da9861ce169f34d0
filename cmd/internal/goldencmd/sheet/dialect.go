package sheet

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/numgames/numgames/cmd/internal/table"
)

// How much of a table the guesses about it rest on.
const (
	sampleSize  = 200 // records
	sampleBytes = 1 << 20
)

func isFilled(cell string) bool { return cell != "" }
func isWord(cell string) bool   { return cell != "" && !looksNumeric(cell) }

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
	if declared, ok := table.Declared(text); ok {
		return dialect(declared)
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
func (d dialect) score(r table.Row, rivals string) int {
	miscut := r.Count(func(cell string) bool { return strings.ContainsAny(cell, rivals) && !isNumeric(cell) }) > 0
	switch loose := d == spaces || d == typed; {
	case len(r.Cells) < 2, loose && miscut:
		return 0
	case d == typed && len(r.Cells) > 2 && slices.ContainsFunc(r.Cells[1:], isWord): // cut in a time of day
		return 0
	case isFullHeader(r):
		return 2 * sampleSize
	case r.Count(isNumeric) == 0 && d == spaces:
		return 0
	case r.Count(isNumeric) == 0:
		return 1
	case miscut:
		return 4
	}
	return 8
}

func (d dialect) sample(text string) (sample []table.Row) {
	for r, err := range d.records(text) {
		if err != nil || len(sample) == sampleSize {
			break
		}
		sample = append(sample, r)
	}
	return sample
}

// records yields the rows of text that are neither ruled lines nor comments.
func (d dialect) records(text string) iter.Seq2[table.Row, error] {
	rows := table.Separator(d).Rows(text)
	switch d {
	case typed:
		rows = table.Lines(text, splitTyped)
	case spaces:
		rows = table.Lines(text, splitSpaced)
	}
	return func(yield func(table.Row, error) bool) {
		for r, err := range rows {
			comment := strings.HasPrefix(r.Cell(0), "# ") && r.Count(isNumeric) == 0
			if (err != nil || !comment && !r.IsRule()) && !yield(r, err) {
				return
			}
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
