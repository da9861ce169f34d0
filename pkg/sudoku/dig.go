package sudoku

import (
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/sudoku/internal/lanes"
	"github.com/numgames/numgames/pkg/sudoku/internal/simd"
)

// Dig blanks the cells of each grid, in a random order and following the
// symmetry, until no more can go without letting in a second solution. Each
// grid must have exactly one solution to begin with. Digging a few hundred in
// one call is several times faster than digging them one by one.
func Dig(grids []Grid, symmetry Symmetry, rng *rand.Rand) {
	diggers := make([]digger, len(grids))
	for i, g := range grids {
		diggers[i] = newDigger(g, symmetry, len(g), rng)
	}
	digAll(diggers)
	for i := range grids {
		grids[i] = diggers[i].puzzle
	}
}

// A digger tries to blank each group of symmetric cells once.
type digger struct {
	puzzle   Grid // has one solution
	trial    Grid // the same less one group, while that is being tested
	symmetry Symmetry
	room     int // how many more cells may be blanked
	order    [81]Cell
	next     int
	digits   [3][9]uint16 // of the trial, by kind of unit and number
}

func newDigger(g Grid, symmetry Symmetry, maxBlanks int, rng *rand.Rand) digger {
	d := digger{puzzle: g, trial: g, symmetry: symmetry, room: maxBlanks - g.Blanks()}
	for c := range Cell(len(g)) {
		i := rng.IntN(int(c) + 1)
		d.order[c], d.order[i] = d.order[i], c
		d.toggle(c)
	}
	return d
}

// toggle adds the digit that the puzzle has in c to its units, or takes it out.
func (d *digger) toggle(c Cell) {
	bit := uint16(1) << d.puzzle[c]
	d.digits[Row][c.Row()-1] ^= bit
	d.digits[Column][c.Col()-1] ^= bit
	d.digits[Box][c.Box()-1] ^= bit
}

// forced reports whether the units of a blank cell leave it only one digit.
func (d *digger) forced(c Cell) bool {
	const everyDigit = 0b11_1111_1110
	free := everyDigit &^ (d.digits[Row][c.Row()-1] | d.digits[Column][c.Col()-1] | d.digits[Box][c.Box()-1])
	return free&(free-1) == 0
}

// propose digs until it comes to a trial that needs a search, and returns false
// if it came to the end instead.
func (d *digger) propose() bool {
	for ; d.next < len(d.order) && d.room > 0; d.next++ {
		if !d.symmetry.isFirstOfGroup(d.order[d.next]) {
			continue
		}
		blanked, obvious := 0, true
		for c := range d.symmetry.group(d.order[d.next]) {
			if d.trial[c] != 0 {
				d.trial[c] = 0
				d.toggle(c)
				blanked, obvious = blanked+1, obvious && d.forced(c)
			}
		}
		if !obvious && blanked <= d.room {
			return true
		}
		d.resolve(blanked <= d.room)
	}
	return false
}

// resolve keeps the trial, or puts its givens back.
func (d *digger) resolve(keep bool) {
	for c := range d.symmetry.group(d.order[d.next]) {
		switch {
		case d.puzzle[c] == 0:
		case keep:
			d.puzzle[c] = 0
			d.room--
		default:
			d.trial[c] = d.puzzle[c]
			d.toggle(c)
		}
	}
}

// answer takes the number of solutions of the trial, and proposes the next.
func (d *digger) answer(solutions int) bool {
	d.resolve(solutions == 1)
	d.next++
	return d.propose()
}

func digAll(diggers []digger) {
	queue := &digQueue{diggers: diggers}
	for i := range diggers {
		if diggers[i].propose() {
			queue.waiting = append(queue.waiting, i)
		}
	}
	if len(queue.waiting) >= fewPuzzles {
		lanes.FastestFor(len(queue.waiting)).Solve(queue, 2)
	}
	for job, ok := queue.Next(); ok; job, ok = queue.Next() {
		queue.Done(job.ID, simd.Solve(job.Puzzle, 2, nil))
	}
}

// A digQueue gives the lanes one trial of each digger in turn, so that all the
// diggers finish together and no lane waits long.
type digQueue struct {
	diggers []digger
	waiting []int
}

func (q *digQueue) Next() (lanes.Job, bool) {
	if len(q.waiting) == 0 {
		return lanes.Job{}, false
	}
	id := q.waiting[0]
	q.waiting = q.waiting[1:]
	return lanes.Job{ID: id, Puzzle: q.diggers[id].trial.raw()}, true
}

func (q *digQueue) Done(id, solutions int) {
	if q.diggers[id].answer(solutions) {
		q.waiting = append(q.waiting, id)
	}
}
