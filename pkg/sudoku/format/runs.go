package format

import "slices"

// A run is groups that belong together: one grid, or several without a gap.
type run struct {
	size      int
	rows      []*row
	end       int
	groups    int
	groupRows int // how many rows each group has, or -1 if they differ
	inner     gap // what came after the first group
}

// join joins groups into runs. It leaves out a last one that may still grow.
func join(groups []group, size int, when moment) []run {
	var runs []run
	for _, g := range groups {
		// With no gap between grids, the last band of one touches the first of the next.
		if last := len(runs) - 1; last >= 0 && g.text == nil && runs[last].lacksHalfOf(g) {
			half := len(g.rows) / 2
			runs[last].add(group{rows: g.rows[:half], end: g.end - half, gap: g.gap})
			g.rows = g.rows[half:]
		}
		if len(runs) == 0 || !runs[len(runs)-1].takes(g) {
			runs, g.text = append(runs, run{size: size, groupRows: len(g.rows)}), nil
		}
		runs[len(runs)-1].add(g)
	}
	if last := len(runs) - 1; last >= 0 && when != atEnd && (!runs[last].finished() || runs[last].rows[0].spacer()) {
		return runs[:last]
	}
	return runs
}

func (r *run) add(g group) {
	if g.text != nil {
		r.rows, r.groups = append(r.rows, g.text), r.groups+1 // a row spoilt past recognition
	}
	if r.groups++; r.groupRows != len(g.rows) {
		r.groupRows = -1
	}
	if r.groups > 1 && r.inner == (gap{}) {
		r.inner = g.gap
	}
	r.rows, r.end = append(r.rows, g.rows...), g.end
}

// lacksHalfOf reports whether the group is two bands, and the run lacks just one.
func (r *run) lacksHalfOf(g group) bool {
	return r.groupRows > 1 && len(g.rows) == 2*r.groupRows && len(r.rows)+r.groupRows == r.size && !r.endsAt(g.gap)
}

func (r *run) finished() bool { return len(r.rows) >= r.size && !r.doubleSpaced() }

// doubleSpaced reports whether each row is a group, with more of them to come.
func (r *run) doubleSpaced() bool {
	return r.groups > max(r.size/2, 3) && r.groups < r.size && len(r.rows) <= r.groups+1
}

// takes reports whether the group belongs to the same grid as the run.
func (r *run) takes(g group) bool {
	held, more := len(r.rows), len(g.rows)
	switch {
	case g.text != nil && r.isSplitFrom(g):
		return true
	case r.finished(), more >= r.size, r.endsAt(g.gap), g.text != nil && r.endsAt(g.textGap):
		return false
	case held <= 2 && r.rows[0].doubtful() && r.rows[held-1].isAbove(g):
		return false
	case r.groupRows > 1 && more == 1 && g.rows[0].doubtful():
		return false // the heading of the next grid
	case g.text != nil && more > 1 && more == r.groupRows && r.size%more == 0:
		return false // a whole band follows, so the text was a title
	}
	return held+more-r.size < r.size-held || r.doubleSpaced()
}

// isSplitFrom reports whether the text between the run and the group may stand
// inside a spreadsheet's grid. One side then has too few rows, and the other
// looks whole only by counting empty lines.
func (r *run) isSplitFrom(g group) bool {
	filled := func(r *row) bool { return !r.spacer() }
	if held := len(withoutMargins(r.rows, r.size)); held < r.size {
		return held > 0 && len(g.rows) >= r.size && slices.ContainsFunc(g.rows[:r.size], (*row).spacer)
	}
	more := slices.IndexFunc(g.rows, (*row).spacer)
	if more < 0 {
		more = len(g.rows)
	}
	return len(r.rows) == r.size && 0 < more && more < r.size && !slices.ContainsFunc(r.rows[:more], filled) &&
		len(withoutMargins(g.rows, r.size))%r.size != 0
}

// endsAt reports whether a gap is wider than those inside the grid, as the gap
// between two grids is.
func (r *run) endsAt(g gap) bool {
	switch {
	case r.inner == gap{}:
		return false
	case g.rules > 0:
		return g.rules > max(r.inner.rules, 1)
	}
	return g.blanks > r.inner.blanks && (r.inner.rules == 0 || r.groupRows > 0)
}
