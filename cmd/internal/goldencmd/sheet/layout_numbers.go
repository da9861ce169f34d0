package sheet

import (
	"maps"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// findEntries chooses the columns that hold the players' numbers.
func (c *chooser) findEntries() error {
	if c.entries != nil {
		return nil
	}
	if c.exported {
		c.entries = []Columns{c.take(c.free.withRole(numberRole))}
		if len(c.entries[0]) > 0 {
			return nil
		}
	}
	perRound := c.free.withRole(oneRoundRole)
	var err error
	if c.perRound = c.opts.ManyRounds && c.round == nil && len(perRound) > 0; c.perRound {
		err = c.findColumnPerRound(perRound)
	} else {
		err = c.findOneEntry()
	}
	if err != nil {
		return err
	}
	// An unquoted comma, as in "Ann,22,5", pushes a number into the next column.
	used := c.take(slices.Concat(c.entries...))
	follows := map[int]bool{}
	for _, column := range used {
		follows[column.Index+1] = true
	}
	c.spill = c.take(c.free.where(func(column *Column) bool {
		return column.Title == "" && follows[column.Index] && column.numeric > 0 || column.role.holdsNumber() && column.filled == 0
	}))
	c.width = len(c.all)
	if c.hasHeader() {
		c.width = len(c.header.Cells)
	}
	return nil
}

func (c *chooser) findOneEntry() error {
	numbers := c.likelyNumbers()
	switch want := c.opts.Rules.Numbers; {
	case len(numbers) == 0:
		numeric := c.free.where((*Column).isNumeric)
		if playable := numeric.where((*Column).isPlayable); len(playable) > 1 && c.opts.ManyRounds && c.round == nil {
			return c.unclearShape(playable) // the rounds may be titled by their dates
		}
		return &Error{Fault: NoNumbers, Columns: c.all.filled(), Choices: c.numberChoices(numeric)}
	case len(numbers) > 1 && c.opts.ManyRounds && c.round == nil && want != len(numbers) && !c.hasHeading():
		return c.unclearShape(numbers)
	case len(numbers) > 1 && !c.isPair(numbers):
		return &Error{Fault: UnclearNumbers, Columns: numbers, Choices: c.numberChoices(numbers)}
	}
	c.entries = []Columns{inOrder(numbers)}
	return nil
}

// likelyNumbers prefers the columns that are titled as numbers to those that merely hold some.
func (c *chooser) likelyNumbers() Columns {
	free := c.free.where(func(column *Column) bool { return !c.isSerial(column) })
	titled := free.withRole(numberRole, oneRoundRole)
	if guessed := titled.where(func(column *Column) bool { return newTitle(column.Title).has(guesses) }); len(guessed.filled()) > 0 {
		// In "Number,Name,Guess", the first is a seat number.
		titled = titled.without(titled.without(guessed).where(c.precedesNames))
	}
	untitled := free.where(func(column *Column) bool {
		question := column.Title != "" && !newTitle(column.Title).isLabel() && !oTreeTitle().MatchString(column.Title)
		return column.isNumeric() && (column.role == unknownRole || question || column.role == goldenRole && column.varied)
	})
	numbers := firstOf(titled.where((*Column).triesNumbers), untitled)
	if len(numbers) == 0 {
		last := free.withRole(unknownRole, goldenRole, scoreRole).filled()
		if len(last) != 1 {
			last = nil
		}
		return firstOf(titled, last)
	}
	if slices.ContainsFunc(numbers, func(c *Column) bool { return c.isPlayable() && !c.zeroPadded }) {
		// Beside those, numbers such as 2021001 and 07 are student or seat numbers.
		numbers = numbers.where(func(column *Column) bool {
			return column.role.holdsNumber() || !column.zeroPadded && (column.inRange > 0 || !isLikeStudentID(column.Samples[0]))
		})
	}
	// An untitled column that is mostly empty holds what spilt over from long rows.
	for n := len(numbers); n > max(c.opts.Rules.Numbers, 1) && numbers[n-1].Title == "" && 2*numbers[n-1].filled <= numbers[0].filled; n-- {
		numbers = numbers[:n-1]
	}
	return numbers
}

// isSerial reports a column that numbers the rows. It stands before the names,
// or before the anonymous players' numbers.
func (c *chooser) isSerial(column *Column) bool {
	if !column.isNumbering() || column.role == oneRoundRole || newTitle(column.Title).has(guesses) {
		return false
	}
	if len(c.name) == 0 {
		return column == c.all.filled()[0] && len(c.free.where((*Column).isNumeric)) > 1
	}
	return c.precedesNames(column)
}

func (c *chooser) precedesNames(column *Column) bool {
	return len(c.name) > 0 && column.Index < c.name[0].Index
}

// isPair reports whether columns are plainly a player's two numbers in one round.
func (c *chooser) isPair(numbers Columns) bool {
	want := c.opts.Rules.Numbers
	if len(numbers) != golden.MaxNumbers || want == 1 || numbers[0].round() != numbers[1].round() {
		return false
	}
	if !c.hasHeader() { // in "7,Ann,20" the first may be a round, and in "Ann,1,20" a seat
		sameSide := len(c.name) == 0 || numbers[0].Index > c.name[0].Index || numbers[1].Index < c.name[0].Index
		counts := slices.ContainsFunc(numbers, func(c *Column) bool { return c.isNumbering() && c.numeric > 2 })
		return sameSide && numbers[1].Index == numbers[0].Index+1 && (want == golden.MaxNumbers || !counts)
	}
	first, second := newTitle(numbers[0].Title), newTitle(numbers[1].Title)
	twice := numbers[0].role == oneRoundRole && numbers[0].Title == numbers[1].Title // "Round 1" may be a slip for "Round 2"
	return want == golden.MaxNumbers || first == second && !twice || first.has(seconds) || second.has(seconds)
}

// inOrder puts "number1" before "number2".
func inOrder(numbers Columns) Columns {
	if len(numbers) == 2 && newTitle(numbers[0].Title) == newTitle(numbers[1].Title) && numbers[0].Title > numbers[1].Title {
		return Columns{numbers[1], numbers[0]}
	}
	return numbers
}

// findColumnPerRound groups columns such as "Round 1 first" and "Round 1 second"
// by their rounds, and puts the rounds in order.
func (c *chooser) findColumnPerRound(columns Columns) error {
	// A column of words, such as "Round 1 story", is a comment.
	columns = columns.preferring(func(c *Column) bool { return c.filled == 0 || c.triesNumbers() })
	groups := map[int]Columns{}
	for _, column := range columns {
		groups[column.round()] = append(groups[column.round()], column)
	}
	for _, round := range slices.Sorted(maps.Keys(groups)) {
		group := groups[round].preferring(func(c *Column) bool { return c.filled > 0 })
		if !c.isPair(group) { // "Round 1 guess" beats "Round 1 confidence"
			group = group.preferring(func(c *Column) bool { return newTitle(c.Title).has(guesses) })
		}
		c.entries = append(c.entries, inOrder(group))
	}
	others := c.free.withRole(numberRole).where(func(column *Column) bool { return column.isPlayable() && !c.isSerial(column) })
	played := slices.DeleteFunc(slices.Clone(c.entries), func(group Columns) bool { return len(group.filled()) == 0 })
	if len(others) > 0 || slices.ContainsFunc(played, func(group Columns) bool {
		return len(group) != len(played[0]) || len(group) > 1 && !c.isPair(group)
	}) {
		return c.unclearShape(append(slices.Concat(played...), others...))
	}
	return nil
}

func (c *chooser) unclearShape(numbers Columns) error {
	choices := append([]Choice{c.choice(RoundsFlag, numbers)}, c.numberChoices(numbers)...)
	return &Error{Fault: UnclearShape, Columns: numbers, Choices: choices}
}

// numberChoices offers single columns and neighbouring pairs, as the game allows.
func (c *chooser) numberChoices(numbers Columns) (choices []Choice) {
	want := c.opts.Rules.Numbers
	if want != golden.MaxNumbers {
		seats := numbers.where(func(column *Column) bool {
			return column.isNumbering() && column.numeric > 2 || c.precedesNames(column)
		})
		choices = c.eachAs(NumbersFlag, append(numbers.without(seats), seats...))
	}
	if want == golden.MaxNumbers || want == 0 && len(numbers) == golden.MaxNumbers {
		for i := 0; i+1 < min(len(numbers), maxChoices); i++ {
			choices = append(choices, c.choice(NumbersFlag, numbers[i:i+2]))
		}
	}
	return choices
}
