package logic

import (
	"math/bits"

	"github.com/numgames/numgames/pkg/sudoku"
)

// Deadly is the reason for unique rectangles and loops, and for the bivalue
// universal grave. Without its Escapes, the pattern could be filled in two ways
// or none, so in a puzzle with one solution at least one of the Escapes is true.
type Deadly struct {
	Cells   []sudoku.Cell  // of a rectangle or loop; a grave is the whole grid
	Digits  []sudoku.Digit // the two that a rectangle or loop could swap
	Escapes []Candidate
	// Type is the usual number for the way in which the escapes are used:
	//  1. They are in one cell.
	//  2. They are one digit.
	//  3. They act as one more cell of Subset.
	//  4. They are in the two cells of Subset, to which its one digit is confined.
	Type   int
	Subset Subset
}

// A trap is a deadly pattern as the searches see it.
type trap struct {
	*Position
	technique Technique
	loop      board   // empty for a grave
	swappable set     // the loop's two digits
	exits     board   // the cells with escapes
	escapes   [81]set // by cell
	extra     set     // every digit that is an escape
	best      *Step
}

// offer keeps a use of the trap if it eliminates something and is the easiest yet.
func (t *trap) offer(rating Rating, kind int, victims []Candidate, s subset) {
	if victims == nil {
		return
	}
	if t.best != nil {
		if old, _ := t.best.Reason.(Deadly); rating > t.best.Rating || rating == t.best.Rating && kind >= old.Type {
			return
		}
	}
	reason := Deadly{Cells: t.loop.cells(), Digits: t.swappable.digits(), Type: kind}
	for c := range t.exits.all() {
		reason.Escapes = append(reason.Escapes, t.candidates(at(c), t.escapes[c])...)
	}
	pattern := append(t.candidates(t.loop, t.swappable), reason.Escapes...)
	if kind > 2 {
		reason.Subset = s.export()
		pattern = append(pattern, t.candidates(s.cells, s.digits)...)
	}
	t.best = &Step{Technique: t.technique, Rating: rating, Eliminate: victims, Pattern: pattern, Reason: reason}
}

// useEscapes tries the types that loops and graves share, other than the first.
func (t *trap) useEscapes(rating Rating) {
	if t.extra.single() {
		t.offer(rating, 2, t.candidates(t.seeing(t.exits), t.extra), subset{})
	}
	for _, u := range t.unitsOf[t.exits.first()] {
		if !t.exits.within(t.area[u]) {
			continue
		}
		if t.exits.count() == 2 {
			t.useConfinedDigit(rating, int(u))
		}
		if !t.extra.single() {
			t.useNakedSubset(rating, int(u))
		}
		if !t.extra.single() && !t.loop.empty() {
			t.useHiddenSubset(rating, int(u))
		}
	}
}

func (t *trap) useOnlyExit(rating Rating) {
	t.offer(rating, 1, t.candidates(t.exits, ^t.extra), subset{})
}

func (t *trap) useConfinedDigit(rating Rating, u int) {
	a, b := t.exits.first(), t.exits.rest().first()
	for d := range (t.marks[a] & t.marks[b] &^ t.extra).all() {
		if t.places[u][d].count() == 2 {
			victims := append(t.candidates(at(a), ^t.escapes[a]&^only(d)), t.candidates(at(b), ^t.escapes[b]&^only(d))...)
			t.offer(rating, 4, victims, subset{u, t.exits, only(d), true})
		}
	}
}

func (t *trap) useNakedSubset(rating Rating, u int) {
	var marks [9]set
	for i, c := range t.cellsOf[u] {
		if !t.exits.has(int(c)) {
			marks[i] = t.marks[c]
		}
	}
	largest := t.blanksIn(u) / 2 // beyond this a loop uses the hidden subset
	if t.loop.empty() {
		largest = t.blanksIn(u) - t.exits.count()
	}
	for size := t.extra.count(); size <= largest; size++ {
		choice{&marks, size - 1, size}.each(t.extra, func(places, digits set) bool {
			cells := t.cellsAt(u, places)
			victims := t.candidates(t.area[u].without(cells).without(t.exits), digits)
			t.offer(rating+Rating(size-1), 3, victims, subset{unit: u, cells: cells, digits: digits})
			return false
		})
	}
}

// useHiddenSubset counts on the two exits of a loop having room for only one of
// its digits between them.
func (t *trap) useHiddenSubset(rating Rating, u int) {
	var exits set
	for i, c := range t.cellsOf[u] {
		if t.exits.has(int(c)) {
			exits |= only(i)
		}
	}
	start := (t.places[u][t.swappable.first()] | t.places[u][t.swappable.last()]) &^ exits
	found := func(more, places set) bool {
		cells, digits := t.cellsAt(u, places), more|t.swappable
		t.offer(rating+Rating(more.count()), 3, t.candidates(cells, ^digits), subset{u, cells, digits, true})
		return false
	}
	if start.single() && t.blanksIn(u) > 4 {
		found(0, start)
	}
	others := t.places[u]
	for d := range (t.swappable | t.extra).all() {
		others[d] = 0
	}
	for size := 3; 2*size < t.blanksIn(u); size++ {
		choice{&others, size - 2, size - 1}.each(start, found)
	}
}

// uniqueLoop finds the easiest unique rectangle or loop.
func (p *Position) uniqueLoop(int) *Step {
	t := trap{Position: p}
	pairs := p.pairs()
	for rest := pairs; !rest.empty(); rest = rest.rest() {
		c := rest.first()
		t.swappable = p.marks[c]
		// A loop through an earlier cell with the same pair has been seen.
		usable := p.boards[t.swappable.first()].and(p.boards[t.swappable.last()]).without(pairs.without(rest))
		if usable.count() >= 4 {
			t.grow(usable, loopState{}, c, 0)
		}
	}
	return t.best
}

// A loopState is part of a loop, whose cells take two colours. It is whole when
// each unit that has a cell of one colour has one of the other.
type loopState struct {
	cells, exits board
	extra        set
	barred       [2]board  // by colour, the cells that see it
	units        [2]uint32 // by colour
}

// grow adds a cell to a loop, then tries each way of pairing off an open unit.
func (t *trap) grow(usable board, s loopState, c, colour int) {
	if extra := t.marks[c] &^ t.swappable; extra != 0 {
		s.exits, s.extra = s.exits.or(at(c)), s.extra|extra
		if s.exits.count() > 2 && !s.extra.single() {
			return
		}
	}
	s.cells, s.barred[colour] = s.cells.or(at(c)), s.barred[colour].or(t.peers[c])
	for _, u := range t.unitsOf[c] {
		s.units[colour] |= 1 << u
	}
	unpaired := s.units[0] ^ s.units[1]
	if unpaired == 0 {
		t.useLoop(&s)
		return
	}
	u := bits.TrailingZeros32(unpaired)
	colour = int(s.units[0] >> u & 1)
	for next := range usable.and(t.area[u]).without(s.cells).without(s.barred[colour]).all() {
		t.grow(usable, s, next, colour)
	}
}

func (t *trap) useLoop(s *loopState) {
	t.loop, t.exits, t.extra = s.cells, s.exits, s.extra
	for c := range t.exits.all() {
		t.escapes[c] = t.marks[c] &^ t.swappable
	}
	size := t.loop.count()
	t.technique = UniqueLoop
	if size == 4 {
		t.technique = UniqueRectangle
	}
	rating := [...]Rating{2: 45, 46, 47, 50}[min(size/2, 5)]
	if t.exits.count() == 1 {
		t.useOnlyExit(rating)
	} else {
		t.useEscapes(rating)
	}
}

// universalGrave looks for a few candidates without which every cell would have
// two digits, and every digit two places in each unit.
func (p *Position) universalGrave(int) *Step {
	t := trap{Position: p, technique: BUG, exits: p.moreThan(2)}
	if !t.findGraveEscapes() || !t.isGrave() {
		return nil
	}
	if t.exits.count() == 1 {
		t.useOnlyExit(56)
	} else {
		t.useEscapes(57)
	}
	return t.best
}

// findGraveEscapes blames each digit that has too many places in a unit on the
// cell there that has too many digits.
func (t *trap) findGraveEscapes() bool {
	for u := range unitCount {
		for d, places := range &t.places[u] {
			if places.count() <= 2 {
				continue
			}
			suspects := t.exits.and(t.area[u]).and(t.boards[d])
			if suspects.empty() {
				return false
			}
			t.extra |= only(d)
			if suspects.count() == 1 {
				t.escapes[suspects.first()] |= only(d)
			}
		}
	}
	if t.extra.single() {
		for c := range t.exits.all() {
			t.escapes[c] = t.extra & t.marks[c]
		}
	}
	return true
}

func (t *trap) isGrave() bool {
	for c := range t.exits.all() {
		if (t.marks[c] &^ t.escapes[c]).count() != 2 {
			return false
		}
	}
	for u := range unitCount {
		var counts [9]int
		for _, c := range t.cellsOf[u] {
			for d := range (t.marks[c] &^ t.escapes[c]).all() {
				counts[d]++
			}
		}
		for d, n := range counts {
			if n != 2 && t.places[u][d] != 0 {
				return false
			}
		}
	}
	return true
}
