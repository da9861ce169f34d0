package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// A Column is what the header and the sample say about one position in a row.
type Column struct {
	Index   int      // from 0
	Title   string   // empty if it has none
	Samples []string // its first few filled cells

	role role
	// Counts of its cells. An absence counts as empty.
	filled, numeric, inRange, timestamps int
	counting                             int  // cells that are one more than the cell above
	varied                               bool // they are not all the same
	zeroPadded                           bool // one is written like "07"
}

func (c *Column) isNumeric() bool  { return c.numeric > 0 && 2*c.numeric >= c.filled }
func (c *Column) isText() bool     { return c.filled > 0 && !c.isNumeric() && 2*c.timestamps <= c.filled }
func (c *Column) isPlayable() bool { return 2*c.inRange > c.numeric }

// isNumbering reports a column that runs 1, 2, 3, with at most a few gaps.
func (c *Column) isNumbering() bool {
	return c.numeric > 1 && 3*c.counting >= 2*(c.numeric-1) && (c.numeric > 2 || c.Samples[0] == "1")
}

// triesNumbers is true despite a mistyped cell or two, but not for a question
// about the number that is answered in words.
func (c *Column) triesNumbers() bool {
	return c.numeric > 0 || c.filled > 0 && c.timestamps == 0 && looksNumeric(c.Samples[0])
}

// String gives a column's position and its title, or else its first cell.
func (c *Column) String() string {
	const mostWidth, endWidth = 48, 16
	label := c.Title
	if label == "" && len(c.Samples) > 0 {
		label = c.Samples[0]
	}
	// Long titles often differ only at their ends.
	if runes := []rune(strings.Join(strings.Fields(label), " ")); len(runes) > mostWidth {
		label = string(runes[:mostWidth-endWidth]) + "…" + string(runes[len(runes)-endWidth:])
	}
	return fmt.Sprintf("%d %q", c.Index+1, label)
}

// Columns are columns of one table.
type Columns []*Column

func surveyColumns(t top, opts Options) Columns {
	// Footers and remarks would blur what the entries' cells have in common.
	body := slices.DeleteFunc(slices.Clone(t.body), func(r row) bool {
		label := labelOf(r)
		return statisticOf(label) != noStat && !newTitle(label).is(alsoNames) || (!t.hasHeader() || r.filled() == 1) && isRemark(r)
	})
	if len(body) == 0 || slices.Contains(t.header.Cells, RulesTitle) {
		body = t.body
	}
	var all Columns
	for _, r := range append([]row{t.header}, body...) {
		for i := len(all); i < len(r.Cells); i++ {
			all = append(all, &Column{Index: i, Title: t.header.Cell(i), role: roleOf(t.header.Cell(i))})
		}
	}
	var above row
	for _, r := range body {
		for i, cell := range r.Cells {
			all[i].count(cell, above.Cell(i), opts)
		}
		above = r
	}
	if numbersRounds(t.header.Cells) && len(all.withRole(numberRole)) == 0 {
		for _, c := range all.where(func(c *Column) bool { return isNumeric(c.Title) }) {
			c.role = oneRoundRole
		}
	}
	return all
}

func (c *Column) count(cell, above string, opts Options) {
	const samples = 3
	if cell == "" || isAbsence(cell) {
		return
	}
	if c.filled++; c.filled <= samples {
		c.Samples = append(c.Samples, cell)
	}
	c.varied = c.varied || cell != c.Samples[0]
	if !isNumeric(cell) {
		if isTimestamp(cell) {
			c.timestamps++
		}
		return
	}
	if c.numeric++; opts.inRange(cell) {
		c.inRange++
	}
	n, err := strconv.Atoi(strings.TrimSuffix(cell, "."))
	c.zeroPadded = c.zeroPadded || err == nil && n > 0 && cell[0] == '0'
	if err == nil && strconv.Itoa(n-1) == strings.TrimSuffix(above, ".") {
		c.counting++
	}
}

// round returns the round that the column's title names.
func (c *Column) round() int {
	if n, err := strconv.Atoi(c.Title); err == nil {
		return n
	}
	return roundOf(c.Title)
}

func (cs Columns) where(keep func(*Column) bool) (kept Columns) {
	for _, c := range cs {
		if keep(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// preferring returns those that pass a test, or all if none does.
func (cs Columns) preferring(test func(*Column) bool) Columns { return firstOf(cs.where(test), cs) }

// firstOf returns the first of the candidates that has any column.
func firstOf(candidates ...Columns) Columns {
	for _, cs := range candidates {
		if len(cs) > 0 {
			return cs
		}
	}
	return nil
}

func (cs Columns) withRole(roles ...role) Columns {
	return cs.where(func(c *Column) bool { return slices.Contains(roles, c.role) })
}

func (cs Columns) filled() Columns { return cs.where(func(c *Column) bool { return c.filled > 0 }) }

// holdIn reports whether a row's cell in any of the columns passes a test.
func (cs Columns) holdIn(r row, test func(cell string) bool) bool {
	return slices.ContainsFunc(cs, func(c *Column) bool { return test(r.Cell(c.Index)) })
}

func (cs Columns) without(others Columns) Columns {
	left := make(map[*Column]bool, len(others))
	for _, c := range others {
		left[c] = true
	}
	return cs.where(func(c *Column) bool { return !left[c] })
}

func (cs Columns) String() string {
	const most = 12
	labels := make([]string, min(len(cs), most))
	for i := range labels {
		labels[i] = cs[i].String()
	}
	if len(cs) > most {
		labels = append(labels, "…")
	}
	return strings.Join(labels, ", ")
}

func (o Options) selectors() []string {
	selectors := slices.Concat(o.NameColumns, o.NumberColumns, o.RoundColumns, []string{o.IDColumn, o.RoundColumn})
	return slices.DeleteFunc(selectors, func(selector string) bool { return selector == "" })
}

// matching returns the indexes of the columns that a flag's value could mean.
func matching(header row, selector string, width int) []int {
	matches := titled(header, selector)
	if at := position(selector); len(matches) == 0 && 0 < at && at <= width {
		return []int{at - 1}
	}
	return matches
}

// titled returns the cells of a header that are selector, or failing that hold it.
func titled(header row, selector string) []int {
	var whole, part []int
	key := golden.NameKey(selector)
	for i, cell := range header.Cells {
		if title := golden.NameKey(cell); title == key {
			whole = append(whole, i)
		} else if strings.Contains(title, key) {
			part = append(part, i)
		}
	}
	if len(whole) > 0 || position(selector) > 0 {
		return whole
	}
	return part
}

// position reads "3" or "C" as 3, and anything else as 0.
func position(selector string) int {
	key := golden.NameKey(selector)
	if len(key) == 1 && 'a' <= key[0] && key[0] <= 'z' {
		return int(key[0]-'a') + 1
	}
	n, _ := strconv.Atoi(key)
	return n
}
