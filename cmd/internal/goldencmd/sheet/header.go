package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/table"
)

// headerDepth is how many rows may stand above a header.
const headerDepth = 20

// findHeader splits a sample into its header, which may have no cells, and the
// rows of entries. What stands above either is a title.
func findHeader(sample []table.Row, opts Options) (header table.Row, body []table.Row) {
	top := sample[:min(len(sample), headerDepth)]
	at := slices.IndexFunc(top, opts.isTitledIn)
	if at < 0 {
		at = slices.IndexFunc(top, isFullHeader)
	}
	if at < 0 {
		at = lastHeaderAboveNumbers(top)
	}
	if at < 0 {
		return table.Row{}, skipCaptions(sample, opts)
	}
	for _, r := range sample[:at] {
		if r.Count(isNumeric) > 0 {
			opts.Notef("Skipped line %d, which is above the header.", r.Line)
		}
	}
	return sample[at], sample[at+1:]
}

// isTitledIn reports whether r has a title for every column that flags name.
func (o Options) isTitledIn(r table.Row) bool {
	return o.namesColumns() && r.Count(isFilled) > 1 && r.Count(isNumeric) == 0 &&
		!slices.ContainsFunc(o.selectors(), func(selector string) bool { return len(titled(r, selector)) == 0 })
}

// isFullHeader reports a row that titles both a name and a number.
func isFullHeader(r table.Row) bool {
	if r.Count(isNumeric) > 0 {
		return numbersRounds(r)
	}
	var name, number bool
	for _, cell := range r.Cells {
		role := roleOf(cell)
		name = name || role.namesPlayer() && !endsInDigit(cell)
		number = number || role.holdsNumber()
	}
	return name && number
}

// numbersRounds reports a header such as "name,1,2,3".
func numbersRounds(r table.Row) bool {
	next := 1
	for _, cell := range r.Cells {
		if isNumeric(cell) {
			if cell != strconv.Itoa(next) {
				return false
			}
			next++
		}
	}
	return next > 2 && slices.ContainsFunc(r.Cells, isNameTitle)
}

// endsInDigit tells "Player 1", who is somebody, from the title "Player".
func endsInDigit(cell string) bool { return strings.TrimRight(cell, "0123456789") != cell }

func isNameTitle(cell string) bool {
	return !endsInDigit(cell) && newTitle(cell).is(justNames+"|"+players+"|"+ids)
}

// lastHeaderAboveNumbers finds a header of which only a part is understood.
// It asks for a known title, or an entry such as "Ann,abc" would pass for one.
func lastHeaderAboveNumbers(top []table.Row) int {
	found := -1
	for i, r := range top {
		if r.Count(isNumeric) > 0 {
			break
		}
		known := r.Count(func(cell string) bool {
			role := roleOf(cell)
			return isNameTitle(cell) || role == nameRole || role == roundRole || role.holdsNumber() && !looksNumeric(cell)
		})
		if known > 0 && r.Count(isFilled) > 1 {
			found = i
		}
	}
	return found
}

// skipCaptions drops the titles above a table with no header. A longer run of
// such rows is a list of names without numbers, and stays to be refused.
func skipCaptions(sample []table.Row, opts Options) []table.Row {
	const most = 2
	count := 0
	for count+1 < len(sample) && isCaption(sample[count], sample[count+1]) {
		count++
	}
	if count > most || count > 0 && sample[count].Count(isFilled) < 2 {
		return sample
	}
	for _, r := range sample[:count] {
		opts.Notef("Skipped line %d as a title.", r.Line)
	}
	return sample[count:]
}

// isCaption reports whether the first row of a table with no header is a title.
// A spreadsheet pads a title with empty cells, just as it does a name whose
// number is missing; so that takes more evidence.
func isCaption(r, next table.Row) bool {
	first := newTitle(r.Cells[slices.IndexFunc(r.Cells, isFilled)])
	if r.Count(isFilled) > 1 {
		return first.has(gameNames) || first.is(rounds) // "Round 3", cut at its space
	}
	return !r.Padded || next.Line > r.Line+1 || first.has(gameNames+"|"+captions)
}
