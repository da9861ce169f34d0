package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A layout says where in a row everything is.
type layout struct {
	name  Columns // empty if the players are anonymous
	id    Columns // at most one
	round Columns // at most one

	// entries has the number columns of each entry in a row: several sets of
	// them if the table has a column per round.
	entries  []Columns
	perRound bool

	// spill are the columns in which a number would be one too many.
	spill Columns
	// width is how many cells a row may have, or 0 if any number will do.
	width  int
	unused Columns

	exported         bool // by numgames, so the next three are there
	ai, rules, point int
}

// A chooser works out a layout, taking each column that it uses out of free.
type chooser struct {
	layout
	top
	opts      Options
	all, free Columns
}

func chooseLayout(t top, opts Options) (layout, error) {
	all := surveyColumns(t, opts)
	c := &chooser{top: t, opts: opts, all: all, free: all}
	if c.indexOf("wins") >= 0 && c.indexOf("losses") >= 0 && len(opts.selectors()) == 0 {
		return layout{}, &Error{Fault: Standings}
	}
	c.ai, c.rules, c.point = c.indexOf(AITitle), c.indexOf(RulesTitle), c.indexOf("golden")
	c.exported = c.ai >= 0 && c.rules >= 0 && len(opts.selectors()) == 0 && !opts.Anonymous
	for _, step := range []func() error{c.applyFlags, c.findRound, c.findName, c.findID, c.findEntries} {
		if err := step(); err != nil {
			return layout{}, err
		}
	}
	if !c.exported {
		c.unused = c.free.filled()
	}
	return c.layout, nil
}

func (c *chooser) indexOf(title string) int {
	return slices.IndexFunc(c.header.Cells, func(cell string) bool { return strings.EqualFold(cell, title) })
}

func (c *chooser) take(used Columns) Columns {
	c.free = c.free.without(used)
	return used
}

// applyFlags takes the columns that flags name.
func (c *chooser) applyFlags() (err error) {
	pick := func(flag Flag, selectors ...string) (picked Columns) {
		for _, selector := range selectors {
			switch matches := matching(c.header, selector, len(c.all)); {
			case selector == "" || err != nil:
			case len(matches) == 0:
				err = &Error{Fault: NoSuchColumn, Flag: flag, Text: selector, Columns: c.all}
			case len(matches) > 1:
				fitting := c.all.where(func(column *Column) bool { return slices.Contains(matches, column.Index) })
				err = &Error{Fault: SeveralColumns, Flag: flag, Text: selector, Columns: fitting}
			case !slices.Contains(c.free, c.all[matches[0]]):
				err = &Error{Fault: ColumnTwice, Flag: flag, Columns: Columns{c.all[matches[0]]}}
			default:
				picked = append(picked, c.take(Columns{c.all[matches[0]]})...)
			}
		}
		return picked
	}
	c.name, c.id = pick(NameFlag, c.opts.NameColumns...), pick(IDFlag, c.opts.IDColumn)
	c.round = pick(RoundFlag, c.opts.RoundColumn)
	if columns := pick(RoundsFlag, c.opts.RoundColumns...); columns != nil {
		c.entries, c.perRound = slices.Collect(slices.Chunk(columns, max(c.opts.Rules.Numbers, 1))), true
	} else if columns := pick(NumbersFlag, c.opts.NumberColumns...); columns != nil {
		c.entries = []Columns{columns}
	}
	return err
}

func (c *chooser) findRound() error {
	if c.round != nil || c.perRound {
		return nil
	}
	weekly := c.free.where(func(column *Column) bool {
		return column.varied && column.role != oneRoundRole && newTitle(column.Title).is(weeks)
	})
	if c.round = c.take(firstOf(c.free.withRole(roundRole).filled(), weekly)); len(c.round) > 1 {
		return &Error{Fault: UnclearRound, Columns: c.round, Choices: c.eachAs(RoundFlag, c.round)}
	}
	return nil
}

// findName prefers a column that is titled as names and holds words. It takes
// one of numbers, such as student IDs, only if its title says so.
func (c *chooser) findName() error {
	if c.name != nil || c.opts.Anonymous {
		return nil
	}
	if player := c.indexOf("player"); c.exported && player >= 0 {
		c.name = c.take(Columns{c.all[player]})
		return nil
	}
	free := c.free.filled()
	words := free.where((*Column).isText)
	named := free.withRole(justNameRole, nameRole, playerRole).where(func(c *Column) bool { return newTitle(c.Title).isLabel() })
	if (c.list || len(words.withRole(numberRole, oneRoundRole)) > 0) && len(named.where((*Column).isText)) == 0 {
		named = nil // the titles may not stand above their columns
	}
	likely := firstOf(words.withRole(justNameRole), words.withRole(nameRole), words.withRole(playerRole),
		slices.Concat(words.withRole(unknownRole), firstOf(named, c.id, free.withRole(studentRole), free.withRole(accountRole))))
	if !c.hasHeader() && len(likely) > 1 {
		// What follows the number is a comment, or is a number that is mistyped in every row.
		if len(free) == 2 || likely[1].Index > likely[0].Index+1 && c.all[likely[0].Index+1].isNumeric() {
			likely = likely[:1]
		}
	}
	switch {
	case len(likely) == 0:
		choices := append([]Choice{{Flag: AnonymousFlag}}, c.eachAs(NameFlag, free)...)
		return &Error{Fault: NoNames, Columns: free, Choices: choices}
	case len(likely) == 2 && len(likely.where(func(c *Column) bool { return newTitle(c.Title).is(nameParts) })) == 2:
	case len(likely) > 1:
		choices := c.eachAs(NameFlag, likely)
		if len(likely) == 2 && len(likely.withRole(nameRole)) == 2 { // perhaps given and family names
			choices = slices.Insert(choices, 0, c.choice(NameFlag, likely))
		}
		return &Error{Fault: UnclearNames, Columns: likely, Choices: choices}
	}
	c.name = c.take(likely)
	return nil
}

func (c *chooser) findID() error {
	if c.id != nil || c.opts.Anonymous {
		return nil
	}
	// A bare "id" may number a form's responses, and differ for one student from week to week.
	bare := c.free.where(func(column *Column) bool {
		return strings.EqualFold(column.Title, "id") &&
			(c.exported || column.filled > 0 && !slices.ContainsFunc(column.Samples, func(cell string) bool { return !isLikeStudentID(cell) }))
	})
	if c.id = c.take(firstOf(c.free.withRole(studentRole).filled(), bare)); len(c.id) > 1 {
		return &Error{Fault: UnclearID, Columns: c.id, Choices: c.eachAs(IDFlag, c.id)}
	}
	return nil
}

// isLikeStudentID reports "2021001", "007" or "S12", but not "12" or a long random key.
func isLikeStudentID(cell string) bool {
	const shortest, longest = 5, 14
	return hasDigit(cell) && len(cell) <= longest && (len(cell) >= shortest || !isNumeric(cell) || len(cell) > 1 && cell[0] == '0')
}

// choice names columns as a flag would: by title if that is one short word, or else by position.
func (c *chooser) choice(flag Flag, columns Columns) Choice {
	const longestTitle = 24
	choice := Choice{Flag: flag, Columns: columns}
	for _, column := range columns {
		selector := column.Title
		plain := selector != "" && len(selector) <= longestTitle && !strings.ContainsFunc(selector, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '_'
		})
		if !plain || len(titled(c.header, selector)) != 1 {
			selector = strconv.Itoa(column.Index + 1)
			if len(titled(c.header, selector)) > 0 {
				selector = "+" + selector // another column has that number for its title
			}
		}
		choice.Values = append(choice.Values, selector)
	}
	return choice
}

// maxChoices is how many columns are offered for one question.
const maxChoices = 12

func (c *chooser) eachAs(flag Flag, columns Columns) (choices []Choice) {
	for _, column := range columns[:min(len(columns), maxChoices)] {
		choices = append(choices, c.choice(flag, Columns{column}))
	}
	return choices
}
