package sheet

import (
	"iter"
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/table"
)

// How much of a table the guesses about it rest on.
const (
	sampleRows  = 200
	sampleCells = 50_000
	sampleBytes = 1 << 20
)

// A row is a row of cells, less the numbering that a list puts before it.
type row struct {
	table.Row
	setApart bool // a blank or ruled line stands above it
	numbered bool
	item     int // its number in the list, or 0 for a bullet
}

func (r row) filled() int { return r.Count(isFilled) }

func (r row) firstWords() title { return newTitle(r.Cell(slices.IndexFunc(r.Cells, isFilled))) }

func (r row) text() string { return strings.Join(strings.Fields(strings.Join(r.Cells, " ")), " ") }

// A cut is one way to cut a file into rows and cells.
type cut struct {
	rows      iter.Seq2[row, error]
	separator table.Separator // empty for a list or a sheet
	list      bool

	sample []row // the first rows
	err    error // what ended the sample early, if anything did
}

func (c cut) sampled() cut {
	cells := 0
	for r, err := range c.rows {
		if c.err = err; err != nil || len(c.sample) == sampleRows || cells > sampleCells {
			break
		}
		c.sample, cells = append(c.sample, r), cells+len(r.Cells)
	}
	return c
}

// withoutRules drops ruled lines. An anonymous player's absence, "-", is not one.
func withoutRules(rows iter.Seq2[table.Row, error], opts Options) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		next := 1 // the line after the last row
		for r, err := range rows {
			ruled := err == nil && r.IsRule() && (!opts.Anonymous || !slices.Contains(r.Cells, "-"))
			if ruled {
				continue
			}
			if !yield(row{Row: r, setApart: r.Line > next}, err) {
				return
			}
			next = r.Line + 1
			for _, cell := range r.Cells {
				next += strings.Count(cell, "\n")
			}
		}
	}
}

func sheetCut(s table.Sheet, opts Options) cut {
	c := cut{rows: withoutRules(s.Rows, opts)}.sampled()
	if !slices.ContainsFunc(c.sample, func(r row) bool { return r.filled() > 1 || r.Count(isNumeric) > 0 }) {
		return listCut(joined(s.Rows), opts) // a chat that was pasted into one column
	}
	return c
}

func joined(rows iter.Seq2[table.Row, error]) iter.Seq2[table.Row, error] {
	return func(yield func(table.Row, error) bool) {
		for r, err := range rows {
			if r.Cells = []string{row{Row: r}.text()}; !yield(r, err) {
				return
			}
		}
	}
}

// bestCut tries each separator on the start of text, and then a list. A tie goes to
// the earlier, because commas and spaces also occur inside the cells of the others.
func bestCut(text string, opts Options) cut {
	if declared, ok := table.Declared(text); ok {
		return separatorCut(declared, text, opts)
	}
	start := text[:min(len(text), sampleBytes)]
	best, bestScore := cut{}, 0
	for _, separator := range []table.Separator{table.Tab, table.Semicolon, table.Bar, "；;", table.Comma, "，", "，,"} {
		if !strings.ContainsAny(start, string(separator)) {
			continue
		}
		c := separatorCut(separator, start, opts)
		if score := c.score(opts); score > bestScore || bestScore == 0 && c.err != nil {
			best, bestScore = c, score
		}
	}
	// A list would take an open quote for part of a name, so it cannot overrule that fault.
	if best.separator == "" || best.err == nil && listCut(table.Lines(start), opts).score(opts) > bestScore {
		return listCut(table.Lines(text), opts)
	}
	return separatorCut(best.separator, text, opts)
}

func separatorCut(s table.Separator, text string, opts Options) cut {
	return cut{rows: withoutRules(s.Rows(text), opts), separator: s}.sampled()
}

// score says how well a cut explains its sample. A header that the rows below it
// fit outweighs all else. A list can be made of almost any line, so it counts half.
func (c cut) score(opts Options) (score int) {
	const cleanRow, header = 8, 8 * sampleRows
	rows, titled := c.sample, false
	if at := findHeader(c.sample, opts); at >= 0 && !c.list && c.sample[at].filled() > 1 {
		below := c.sample[at+1:]
		if titled = 2*count(below, func(r row) bool { return len(r.Cells) > 1 || r.Padded }) >= len(below); titled {
			score = header + count(below, func(r row) bool { return len(r.Cells) <= len(c.sample[at].Cells) })
			rows = below
		}
	}
	names := newNameCheck(c.sample, opts)
	miscut := func(cell string) bool {
		return !isNumeric(cell) && (isNumbered(cell) || strings.Contains(cell, "\t") || names.hidesNumber(cell))
	}
	for _, r := range rows {
		switch numbers := r.Count(isNumeric); {
		case c.list && numbers > 0:
			score += cleanRow / 2
		case c.list, len(r.Cells) < 2 && !r.Padded:
		case numbers > 0 && !miscut(r.Cell(0)):
			score += cleanRow
		case numbers > 0 && titled:
			score += cleanRow / 2
		default:
			score++
		}
	}
	return score
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
