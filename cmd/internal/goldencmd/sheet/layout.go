package sheet

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/golden"
)

// A layout says where in a row everything is.
type layout struct {
	name  columns
	round columns // one column, or none if all rows belong to the same rounds

	// entries has the number columns of each entry in a row: several sets of
	// them if the table has a column per round.
	entries  []columns
	perRound bool

	// spare are the columns that would hold one number too many.
	spare columns
	// width is how many cells a row may have, or 0 if any number will do.
	width int

	exported         bool // by export.CSV, so the next three are there
	ai, rules, point int
}

// chooser works out a layout, taking each column that it uses out of free.
type chooser struct {
	Options
	header table.Row
	all    columns
	free   columns
	rows   int
}

func chooseLayout(header table.Row, body []table.Row, opts Options) (l layout, err error) {
	all := surveyColumns(header, body)
	c := &chooser{Options: opts, header: header, all: all, free: all, rows: len(body)}
	l.ai, l.rules, l.point = c.titled(AITitle), c.titled(RulesTitle), c.titled("golden")
	l.exported = l.ai >= 0 && l.rules >= 0 && !opts.namesColumns()

	numbers, err := c.applyFlags(&l)
	if err != nil {
		return l, err
	}
	if l.round == nil && !l.perRound {
		if l.round = c.take(c.free.withRole(roundRole).filled()); len(l.round) > 1 {
			return l, &Error{Fault: UnclearRound, Columns: l.round}
		}
	}
	if l.name == nil {
		if l.name, err = c.findName(); err != nil {
			return l, err
		}
	}
	switch {
	case l.perRound:
		l.entries = slices.Collect(slices.Chunk(numbers, max(c.Numbers, 1)))
	case numbers != nil:
		l.entries = []columns{numbers}
	default:
		if err := c.findEntries(&l); err != nil {
			return l, err
		}
	}
	if len(c.free.filled()) > 0 && !l.exported {
		c.Notef("Reading names from column %v, and numbers from %v.", l.name, slices.Concat(l.entries...))
	}
	return l, nil
}

func (c *chooser) titled(title string) int {
	return slices.IndexFunc(c.header.Cells, func(cell string) bool { return golden.NameKey(cell) == title })
}

func (c *chooser) take(used columns) columns {
	c.free = c.free.without(used)
	return used
}

// applyFlags takes the columns that flags name, and returns those of numbers.
func (c *chooser) applyFlags(l *layout) (numbers columns, err error) {
	pick := func(flag string, selectors ...string) (picked columns) {
		if err == nil {
			picked, err = c.all.pick(c.header, flag, selectors...)
		}
		for _, column := range picked {
			if !slices.Contains(c.free, column) {
				err = &Error{Fault: ColumnTwice, Flag: flag, Columns: column}
			}
			c.take(columns{column})
		}
		return picked
	}
	l.name = pick("--name-column", c.NameColumns...)
	if c.RoundColumn != "" {
		l.round = pick("--round-column", c.RoundColumn)
	}
	if l.perRound = len(c.RoundColumns) > 0; l.perRound {
		numbers = pick("--round-columns", c.RoundColumns...)
	} else {
		numbers = pick("--number-columns", c.NumberColumns...)
	}
	return numbers, err
}

func (c *chooser) findName() (columns, error) {
	free := c.free.filled()
	var likely columns
	for r := justNameRole; r > idRole && len(likely) == 0; r-- {
		likely = free.withRole(r)
	}
	if len(likely) == 0 {
		likely = free.where(func(c column) bool { return c.role == idRole || c.role == unknownRole && c.isText() })
	}
	if len(c.header.Cells) == 0 && len(free) <= 2 && len(likely) > 1 {
		likely = likely[:1] // the other holds numbers, all of them bad
	}
	if len(likely) != 1 {
		return nil, &Error{Fault: UnclearNames, Columns: c.all.filled()}
	}
	return c.take(likely), nil
}

func (c *chooser) findEntries(l *layout) error {
	if perRound := c.free.withRole(oneRoundRole); c.ManyRounds && len(l.round) == 0 && len(perRound) > 0 {
		l.entries, l.perRound = groupByRound(c.take(perRound)), true
		l.width = len(c.header.Cells)
		return nil
	}
	numbers, spare := c.findNumbers(l)
	switch {
	case len(numbers) == 0:
		return &Error{Fault: NoNumbers, Columns: c.all.filled()}
	case len(numbers) > 1 && c.ManyRounds && len(l.round) == 0 && c.Numbers != len(numbers):
		return &Error{Fault: UnclearShape, Columns: numbers}
	case len(numbers) > 1 && !c.isPair(numbers, l.name):
		return &Error{Fault: UnclearNumbers, Columns: numbers}
	}
	if len(numbers) == 2 && newTitle(numbers[0].title) == newTitle(numbers[1].title) && numbers[0].title > numbers[1].title {
		slices.Reverse(numbers) // "number2" stands before "number1"
	}
	l.entries, l.spare, l.width = []columns{c.take(numbers)}, c.take(spare), len(c.header.Cells)
	return nil
}

// findNumbers prefers the columns that are titled as numbers to those that merely hold some.
func (c *chooser) findNumbers(l *layout) (numbers, spare columns) {
	titled := c.free.where(func(c column) bool { return c.role.holdsNumber() })
	if l.exported {
		return titled, nil
	}
	// A mistyped cell or two must not hide a column, nor a question about the
	// number, answered in words, add one.
	numbers = titled.where(func(c column) bool { return c.numeric > 0 || looksNumeric(c.example) })
	if len(numbers) == 0 {
		numbers = c.free.withRole(unknownRole).where(column.isNumeric)
	}
	if len(numbers) == 0 && len(c.free.filled()) == 1 {
		numbers = c.free.filled()
	}
	if len(numbers) == 0 {
		numbers = titled
	}
	// An untitled column that is mostly empty holds what spilt over from long rows.
	for n := len(numbers); n > max(c.Numbers, 1) && numbers[n-1].title == "" && 2*numbers[n-1].filled <= c.rows; n-- {
		numbers, spare = numbers[:n-1], append(spare, numbers[n-1])
	}
	return numbers, append(spare, titled.without(numbers)...)
}

// isPair reports whether columns are plainly a player's two numbers in one round.
func (c *chooser) isPair(numbers, name columns) bool {
	if len(numbers) != golden.MaxNumbers || c.Numbers == 1 || len(groupByRound(numbers)) > 1 {
		return false
	}
	if len(c.header.Cells) == 0 { // in "1,Ann,20" the first may be a serial number or a round
		return numbers[0].index > name[0].index || numbers[1].index < name[0].index
	}
	first, second := newTitle(numbers[0].title), newTitle(numbers[1].title)
	return c.Numbers == golden.MaxNumbers || first == second || first.has(seconds) || second.has(seconds)
}

// groupByRound puts together neighbours such as "Round 1 first" and "Round 1 second".
func groupByRound(cs columns) (groups []columns) {
	for i, c := range cs {
		if i == 0 || roundOf(c.title) != roundOf(cs[i-1].title) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}
