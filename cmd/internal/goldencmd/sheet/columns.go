package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/golden"
)

// A column is what the header and the sample say about one position in a row.
type column struct {
	index   int
	title   string // empty if it has none
	example string // its first filled cell
	role    role

	filled, numeric, timestamps int // counts of cells
}

func (c column) isNumeric() bool { return c.numeric > 0 && 2*c.numeric >= c.filled }
func (c column) isText() bool    { return c.filled > 0 && !c.isNumeric() && 2*c.timestamps <= c.filled }

// String gives a column's position and its title, or else its first cell.
func (c column) String() string {
	label := c.title
	if label == "" {
		label = c.example
	}
	return fmt.Sprintf("%d %q", c.index+1, screen.Truncate(label, 24))
}

type columns []column

func surveyColumns(header table.Row, body []table.Row) columns {
	width := len(header.Cells)
	for _, r := range body {
		width = max(width, len(r.Cells))
	}
	all := make(columns, width)
	for i := range all {
		all[i] = column{index: i, title: header.Cell(i), role: roleOf(header.Cell(i))}
	}
	for _, r := range body {
		for i, cell := range r.Cells {
			all[i].count(cell)
		}
	}
	return all
}

func (c *column) count(cell string) {
	if cell == "" {
		return
	}
	if c.filled++; c.filled == 1 {
		c.example = cell
	}
	if isNumeric(cell) {
		c.numeric++
	} else if isTimestamp(cell) {
		c.timestamps++
	}
}

func (cs columns) where(keep func(column) bool) columns {
	return slices.DeleteFunc(slices.Clone(cs), func(c column) bool { return !keep(c) })
}

func (cs columns) withRole(r role) columns {
	return cs.where(func(c column) bool { return c.role == r })
}

func (cs columns) filled() columns { return cs.where(func(c column) bool { return c.filled > 0 }) }

func (cs columns) without(others columns) columns {
	return cs.where(func(c column) bool { return !slices.Contains(others, c) })
}

func (cs columns) String() string {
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
	selectors := slices.Concat(o.NameColumns, o.NumberColumns, o.RoundColumns)
	if o.RoundColumn != "" {
		selectors = append(selectors, o.RoundColumn)
	}
	return selectors
}

// pick returns the columns that the selectors of a flag name.
func (cs columns) pick(header table.Row, flag string, selectors ...string) (columns, error) {
	var picked columns
	for _, selector := range selectors {
		matches := titled(header, selector)
		if at := position(selector); len(matches) == 0 && 0 < at && at <= len(cs) {
			matches = []int{at - 1}
		}
		switch {
		case len(matches) == 0:
			return nil, &Error{Fault: NoSuchColumn, Flag: flag, Text: selector, Columns: cs}
		case len(matches) > 1:
			return nil, &Error{Fault: SeveralColumns, Flag: flag, Text: selector, Columns: cs}
		}
		picked = append(picked, cs[matches[0]])
	}
	return picked, nil
}

// titled returns the cells of a header that are selector, or failing that hold it.
func titled(header table.Row, selector string) []int {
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
