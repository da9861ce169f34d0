package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxTitles is how many rows may stand above the header or the first entry.
const maxTitles = 19

// A top is the start of a table, with a role for each row.
type top struct {
	titles []row
	// unclear could each be a title or an entry.
	unclear []row
	header  row   // has no cells if there is none
	body    []row // the rest of the sample; never empty
	list    bool
}

func (t top) hasHeader() bool { return len(t.header.Cells) > 0 }

// hasHeading reports a title such as "Round 1", below which the columns are not rounds.
func (t top) hasHeading() bool {
	return !t.hasHeader() && slices.ContainsFunc(t.titles, func(r row) bool { return roundOf(r.text()) != noRound })
}

func findTop(c cut, opts Options) (t top, err error) {
	t.list = c.list
	start := findHeader(c.sample, opts)
	if start >= 0 && (!c.list || fitsList(c.sample[start], c.sample[start+1:])) {
		t.header, t.body = c.sample[start], c.sample[start+1:]
		if len(t.body) > 1 && isSubheader(t.body[0], t.header) {
			t.header, t.body = joinHeaders(t.header, t.body[0]), t.body[1:]
		}
	} else {
		start = findFirstEntry(c, start+1, opts)
		t.body = c.sample[start:]
	}
	for _, r := range c.sample[:start] {
		if mayBeEntry(r, opts) && (!t.hasHeader() || !isProperty(r)) {
			t.unclear = append(t.unclear, r)
		} else {
			t.titles = append(t.titles, r)
		}
	}
	switch {
	case start > maxTitles && len(t.unclear) < len(t.titles):
		return t, &Error{Fault: TooManyTitles, Count: maxTitles}
	case len(t.body) == 0 && c.err != nil:
		return t, c.err
	case len(t.body) == 0:
		return t, &Error{Fault: Empty}
	}
	return t, nil
}

// isSubheader reports a row of titles below merged ones, as "first" and "second" below "Round 1".
func isSubheader(r, header row) bool {
	if r.Cell(0) != "" || r.Count(isNumeric) > 0 {
		return false
	}
	for i := 1; i < len(r.Cells); i++ {
		if roleOf(header.Cell(i-1)).holdsNumber() && header.Cell(i) == "" && isWord(r.Cell(i-1)) && isWord(r.Cell(i)) {
			return true
		}
	}
	return false
}

func joinHeaders(upper, lower row) row {
	titles, merged := make([]string, max(len(upper.Cells), len(lower.Cells))), ""
	for i := range titles {
		if upper.Cell(i) != "" || lower.Cell(i) == "" {
			merged = upper.Cell(i)
		}
		titles[i] = strings.TrimSpace(merged + " " + lower.Cell(i))
	}
	upper.Cells = titles
	return upper
}

// findHeader returns the index of the header, or -1.
func findHeader(sample []row, opts Options) int {
	if at := slices.IndexFunc(sample, opts.isTitledIn); at >= 0 {
		return at
	}
	if at := slices.IndexFunc(sample, isFullHeader); at >= 0 {
		// A caption may read like the header that follows it.
		for at+1 < len(sample) && sample[at+1].Count(isNumeric) == 0 && isFullHeader(sample[at+1]) {
			at++
		}
		return at
	}
	return lastPartialHeader(sample)
}

// isTitledIn reports whether r has a title for every column that flags name.
func (o Options) isTitledIn(r row) bool {
	selectors := o.selectors()
	return len(selectors) > 0 && (r.filled() > 1 || o.Anonymous) && r.Count(isNumeric) == 0 &&
		!slices.ContainsFunc(selectors, func(selector string) bool { return len(titled(r, selector)) == 0 })
}

// isFullHeader reports a row that titles both a name and a number. If some of its
// cells are numbers, as in "name,1,2" and "name,guess,1.0", the name's title must be plain.
func isFullHeader(r row) bool {
	if numeric := r.Count(isNumeric); numeric > 0 {
		if !slices.ContainsFunc(r.Cells, func(cell string) bool { return isNameTitle(cell) || newTitle(cell).has(names) }) {
			return false
		}
		known := r.Count(func(cell string) bool { return roleOf(cell) != unknownRole && !isNumeric(cell) })
		plain := r.Count(func(cell string) bool { return newTitle(cell).is(justNames) })
		return numbersRounds(r.Cells) || 2*numeric < r.filled() && known+plain > 1
	}
	var name, number bool
	for _, cell := range r.Cells {
		role := roleOf(cell)
		name = name || role.namesPlayer() && !endsInDigit(cell)
		number = number || role.holdsNumber()
	}
	return name && number && !r.numbered
}

// numbersRounds reports whether the numbers among some titles are 1 to n, in any order.
func numbersRounds(titles []string) bool {
	var found []int
	for _, cell := range titles {
		if isNumeric(cell) {
			n, _ := strconv.Atoi(cell) // 0 if it is not whole
			found = append(found, n)
		}
	}
	slices.Sort(found)
	return len(found) > 1 && found[0] == 1 && found[len(found)-1] == len(found) && len(slices.Compact(found)) == len(found)
}

// endsInDigit tells "Player 1", who is somebody, from the title "Player".
func endsInDigit(cell string) bool { return strings.TrimRightFunc(cell, unicode.IsDigit) != cell }

func isNameTitle(cell string) bool {
	t := newTitle(cell)
	return !endsInDigit(cell) && (t.is(justNames) || t.is(players) || t.is(studentIDs) || t.is(accounts))
}

// lastPartialHeader finds a header of which only a part is understood. It asks for
// a known title, or only numbers below; else an entry such as "Ann,abc" would pass for one.
func lastPartialHeader(sample []row) int {
	const compared = 4 // rows below
	found := -1
	for i, r := range sample {
		if r.numbered || r.Count(isNumeric) > 0 {
			break
		}
		below := sample[i+1 : min(i+1+compared, len(sample))]
		allNumbers := len(below) > 0 && below[0].Count(isNumeric) == below[0].filled() && below[0].filled() == r.filled()
		if allNumbers && !isRemark(r) || (allNumbers || r.filled() > 1) && titlesAColumn(r, below) {
			found = i
		}
	}
	return found
}

// titlesAColumn reports whether a cell of r is a known title that suits the cells below it.
func titlesAColumn(r row, below []row) bool {
	tooNarrow := !r.Padded && 2*count(below, func(b row) bool { return len(b.Cells) > len(r.Cells) }) > len(below)
	if tooNarrow && !slices.ContainsFunc(r.Cells, isNameTitle) {
		return false
	}
	for i, cell := range r.Cells {
		switch role := roleOf(cell); {
		case isNameTitle(cell), role == nameRole, role == roundRole:
			return true
		case i == 0 && role == goldenRole, role == unknownRole && newTitle(cell).has(captions):
			return false // "Golden Point, week 2"
		case i == 0 && role == oneRoundRole && !newTitle(r.Cell(1)).isLabel():
			return false // "Round 1, and then an instruction"
		case role.holdsNumber() && (len(below) == 0 || slices.ContainsFunc(below, func(b row) bool { return isNumeric(b.Cell(i)) })):
			return true
		}
	}
	return r.filled() > 2 && r.Count(func(cell string) bool { return roleOf(cell) == asideRole }) > 1 // "No.,Timestamp,Wer,Zahl"
}

// fitsList reports whether a line has a word for each cell of the lines below. If
// not, it is a caption such as "Write your name and a number".
func fitsList(header row, below []row) bool {
	return len(below) > 0 && !slices.ContainsFunc(below, func(r row) bool { return r.numbered }) &&
		(isFullHeader(header) || !isRemark(header)) && !isExample(header) &&
		2*count(below, func(r row) bool { return len(r.Cells) == len(header.Cells) }) >= len(below)
}

// findFirstEntry returns where the entries of a table with no header start.
func findFirstEntry(c cut, from int, opts Options) int {
	const mostUnexplained = 2 // more rows than this with no number are names, to be refused
	rows := c.sample
	if from == len(rows) {
		return from
	}
	if first := slices.IndexFunc(rows, func(r row) bool { return r.numbered }); first >= 0 {
		for item := rows[first].item; item > 1 && first > 0 && mayBeEntry(rows[first-1], opts); item-- {
			first-- // the list starts at 2, so this is item 1
		}
		return first
	}
	if first := slices.IndexFunc(rows, isEntry); first > maxTitles || first < 0 && len(rows) == sampleRows {
		return max(first, maxTitles+1)
	}
	doubleSpaced := isDoubleSpaced(rows)
	start, unexplained := from, 0
	for ; start < len(rows); start++ {
		r := rows[start]
		setApart := !doubleSpaced && start+1 < len(rows) && rows[start+1].setApart
		if isRemark(r) || setApart && (c.list || r.filled() == 1 && !isEntry(r)) {
			continue
		}
		if isEntry(r) || r.filled() > 1 || r.Padded || mayBeEntry(r, opts) { // a spreadsheet pads a name whose number is missing
			break
		}
		unexplained++
	}
	if unexplained > mostUnexplained || unexplained > 0 && start == len(rows) {
		return from
	}
	return start
}
