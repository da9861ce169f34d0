package format

import "strings"

// maxRun is how many rows without a gap are held back to see whether they
// divide into grids.
const maxRun = 1000 * side

// A gap is the lines between two rows.
type gap struct {
	rules, blanks int
}

var (
	ruleLine  = gap{rules: 1}
	blankLine = gap{blanks: 1}
)

// An assembler gathers rows into grids. A gap may part two grids or two bands
// of one, so it takes rows a group at a time, a group being the rows between
// two gaps, and joins groups while that brings a grid nearer to nine rows.
type assembler struct {
	done    []Puzzle
	found   bool // whether there has been any puzzle
	sawGrid bool // whether there has been a sound grid

	held  heldRows
	gap   gap // what came before group
	group []row
	// stump is how many rows the last grid had. If it stopped short, a piece
	// that fits on to it is the same damage, and is not reported again.
	stump int

	// "---------" is a row only in a grid whose blanks are dashes, so such
	// lines wait until another row shows how blanks are written.
	blank   rune
	waiting []waitingRow
}

// heldRows are the finished groups of an unfinished grid.
type heldRows struct {
	rows   []row
	groups int
	size   int  // how many rows each group has, or -1 if they differ
	inner  gap  // what came after the first group
	text   *row // a line of text since the last group
}

// spacedOut reports whether each row is a group, with more of them to come.
func (h *heldRows) spacedOut() bool {
	return h.groups > side/2 && h.groups < side && len(h.rows) <= h.groups+1
}

// A waitingRow is a bare row, with the gap that follows it.
type waitingRow struct {
	row
	after gap
}

// addRow takes a line that is a row or resembles one.
func (a *assembler) addRow(r row) {
	if r.bare() && a.blank == 0 && len(a.waiting) < maxRun {
		a.waiting = append(a.waiting, waitingRow{row: r})
		return
	}
	blank := a.blank
	if r.blank != 0 && !r.bare() {
		blank = r.blank
	}
	a.release(blank)
	a.place(r, blank)
}

// addGap takes a rule, a comment or a blank line.
func (a *assembler) addGap(lines gap) {
	target := &a.gap
	if n := len(a.waiting); n > 0 {
		target = &a.waiting[n-1].after
	} else {
		a.endGroup()
	}
	target.rules += lines.rules
	target.blanks += lines.blanks
}

// addText takes a line of text. One such line inside a grid may be a row that
// was spoilt past recognition.
func (a *assembler) addText(r row) {
	if a.held.text != nil || len(a.waiting) > 0 {
		a.end()
		return
	}
	if a.endGroup(); a.widerGap() {
		a.flush()
	}
	if len(a.held.rows) > 0 {
		a.held.text, a.gap = &r, gap{}
	}
}

// pause hands over a grid that looks whole, since no more input is waiting.
func (a *assembler) pause() {
	switch {
	case len(a.group) == 0 || len(a.waiting) > 0:
	case len(a.group)%side == 0 && !a.group[0].doubtful(),
		len(a.held.rows)+len(a.group) == side && len(a.group) == a.held.size:
		a.endGroup()
	}
}

// end hands over whatever rows there are.
func (a *assembler) end() {
	blank := a.blank
	if len(a.waiting) == side && len(a.held.rows)+len(a.group) == 0 {
		blank = a.waiting[0].blank // an empty grid
	}
	a.release(blank)
	a.endGroup()
	a.flush()
	a.stump = 0
}

// release places the waiting rows, now that the grid's blank is known.
func (a *assembler) release(blank rune) {
	waiting := a.waiting
	a.waiting = nil
	for _, w := range waiting {
		a.place(w.row, blank)
		if w.after != (gap{}) {
			a.addGap(w.after)
		}
	}
}

// place adds r to the group, or to the gap if it turns out to be a border.
func (a *assembler) place(r row, blank rune) {
	if r.bare() && r.blank != blank {
		a.addGap(ruleLine)
		return
	}
	if len(a.group)%side == 0 && (r.broken() || len(a.group) == maxRun) {
		a.endGroup()
	}
	a.group, a.blank = append(a.group, r), blank
}

// endGroup joins the group to the held rows, or starts a new grid with it.
func (a *assembler) endGroup() {
	if len(a.group) == 0 {
		return
	}
	if !a.continues() {
		a.flush()
	}
	h := &a.held
	if h.text != nil {
		h.rows, h.text = append(h.rows, *h.text), nil
		h.groups++
	}
	switch h.groups++; {
	case h.groups == 1:
		h.size = len(a.group)
	case h.size != len(a.group):
		h.size = -1
	}
	if h.groups > 1 && h.inner == (gap{}) {
		h.inner = a.gap
	}
	h.rows, a.group, a.gap = append(h.rows, a.group...), a.group[:0], gap{}
	if len(h.rows) >= side && !h.spacedOut() {
		a.flush()
		a.blank = 0
	}
}

// continues reports whether the group belongs to the same grid as the held rows.
func (a *assembler) continues() bool {
	h := &a.held
	switch held := len(h.rows); {
	case held == 0, len(a.group) >= side, a.widerGap():
		return false
	case held == 1 && a.startsBelow(h.rows[0]):
		return false
	case h.size > 1 && len(a.group) == 1 && a.group[0].doubtful():
		return false // the heading of the next grid
	case h.text != nil && h.size > 1 && len(a.group) == h.size && held%3 == 0:
		return false // a whole band follows, so the text was a title
	default:
		return held+len(a.group)-side < side-held || h.spacedOut()
	}
}

// startsBelow reports whether the grid starts after first, a row that stands
// alone and may be a title or the numbers of the columns.
func (a *assembler) startsBelow(first row) bool {
	onlyRow := len(a.group) == 1 && strings.Contains(first.text, "|")
	return first.broken() || first.doubtful() && a.gap.rules > 0 && !onlyRow
}

// widerGap reports whether the gap before the group is wider than those inside
// the grid, as the gap between two grids is.
func (a *assembler) widerGap() bool {
	inner := a.held.inner
	switch {
	case inner == gap{}:
		return false
	case a.gap.rules > 0:
		return a.gap.rules > max(inner.rules, 1)
	}
	return a.gap.blanks > inner.blanks && (inner.rules == 0 || len(a.held.rows)%3 == 0)
}

// flush turns the held rows into puzzles.
func (a *assembler) flush() {
	rows := a.held.rows
	a.held = heldRows{rows: rows[:0]}
	for _, puzzle := range makeGrids(rows) {
		if a.stump > 0 && a.stump+len(rows) <= side {
			a.stump += len(rows)
			continue
		}
		a.add(puzzle)
		a.stump, a.sawGrid = len(rows), a.sawGrid || puzzle.Err == nil
	}
}

func (a *assembler) add(puzzle Puzzle) {
	a.done, a.found = append(a.done, puzzle), true
}

// collect moves the finished puzzles to the end of puzzles.
func (a *assembler) collect(puzzles []Puzzle) []Puzzle {
	puzzles = append(puzzles, a.done...)
	a.done = a.done[:0]
	return puzzles
}
