package sudokucmd

import (
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A quickMarker marks answers to classic puzzles in bulk. It gives the verdicts
// of game.Check, but solves puzzles together, and only if their answer is not right.
type quickMarker struct {
	puzzles []sudoku.Grid
	results []sudoku.Result
	index   []int     // for each pair, its place in results, or one of the constants below
	peers   []cellSet // of each cell
	verdict verdict
	// listsClashes asks for the pairs that clash, and not only their cells.
	listsClashes bool
}

const (
	answerIsRight = -1 - iota
	notClassic
)

func (q *quickMarker) solve(share []pair) {
	if q.peers == nil {
		q.peers = make([]cellSet, variant.Classic().Cells())
		for cell := range q.peers {
			for _, peer := range variant.Classic().Peers(variant.Cell(cell)) {
				q.peers[cell] = q.peers[cell].or(setOf(peer))
			}
		}
	}
	q.puzzles, q.index = q.puzzles[:0], q.index[:0]
	for i := range share {
		switch pair := &share[i]; {
		case pair.puzzle.other != nil || pair.answer.other != nil:
			q.index = append(q.index, notClassic)
		case solves(&pair.answer.grid, &pair.puzzle.grid):
			q.index = append(q.index, answerIsRight)
		default:
			q.index, q.puzzles = append(q.index, len(q.puzzles)), append(q.puzzles, pair.puzzle.grid)
		}
	}
	q.results = slices.Grow(q.results[:0], len(q.puzzles))[:len(q.puzzles)]
	sudoku.SolveAll(q.results, q.puzzles)
}

// solves reports whether answer is a full, legal grid that keeps the givens.
func solves(answer, givens *sudoku.Grid) bool {
	const allDigits = 0b11_1111_1110
	var columns [9]uint16
	var changed uint16
	seen := uint16(allDigits)
	for band := 0; band < len(answer); band += 27 {
		var boxes [3]uint16
		for start := band; start < band+27; start += 9 {
			cells, given := (*[9]sudoku.Digit)(answer[start:]), (*[9]sudoku.Digit)(givens[start:])
			var row uint16
			for box := range 3 {
				first := 3 * box
				a, b, c := uint16(1)<<(cells[first]&15), uint16(1)<<(cells[first+1]&15), uint16(1)<<(cells[first+2]&15)
				columns[first] |= a
				columns[first+1] |= b
				columns[first+2] |= c
				boxes[box] |= a | b | c
				row |= a | b | c
				changed |= 1<<(given[first]&15)&^a | 1<<(given[first+1]&15)&^b | 1<<(given[first+2]&15)&^c
			}
			if row != allDigits {
				return false
			}
		}
		seen &= boxes[0] & boxes[1] & boxes[2]
	}
	for _, column := range columns {
		seen &= column
	}
	return seen == allDigits && changed&allDigits == 0
}

// mark sets the verdict on a pair of the share, unless that takes game.Check.
func (q *quickMarker) mark(i int, pair *pair) bool {
	at := q.index[i]
	if at == notClassic || at >= 0 && q.results[at].Status != sudoku.Unique {
		return false
	}
	givens, answer, v := &pair.puzzle.grid, &pair.answer.grid, &q.verdict
	v.line, v.status, v.classic, v.filled = pair.answer.line, statusComplete, answer, givens.Blanks()
	v.clashes, v.clashing, v.wrong, v.changed = v.clashes[:0], v.clashing[:0], v.wrong[:0], v.changed[:0]
	if at == answerIsRight {
		return true
	}
	v.status = statusIncomplete
	var packed, solution packedGrid
	packed.set(answer)
	solution.set(&q.results[at].Solutions[0])
	// Two cells can clash only if one of them is not as in the solution.
	var withDigit [16]cellSet
	var suspects cellSet
	for rest := packed.differences(&solution); !rest.empty(); rest = rest.rest() {
		cell := rest.first()
		digit := answer[cell] & 15
		if givens[cell] != 0 {
			v.changed, v.status = append(v.changed, cell), statusWrong
		} else if v.filled--; digit != 0 {
			v.wrong, v.status = append(v.wrong, cell), statusWrong
		}
		if digit != 0 {
			if withDigit[digit].empty() {
				withDigit[digit] = packed.holding(digit)
			}
			suspects = suspects.or(withDigit[digit].and(q.peers[cell])).or(setOf(cell))
		}
	}
	for ; !suspects.empty(); suspects = suspects.rest() {
		cell := suspects.first()
		rivals := withDigit[answer[cell]&15].and(q.peers[cell])
		if !rivals.empty() {
			v.clashing = append(v.clashing, cell)
		}
		for later := suspects.and(rivals); q.listsClashes && !later.empty(); later = later.rest() {
			v.clashes = append(v.clashes, [2]variant.Cell{cell, later.first()})
		}
	}
	return true
}

// A cellSet has a bit for each cell of a classic grid.
type cellSet struct{ low, high uint64 }

func setOf(cell variant.Cell) cellSet   { return cellSet{1 << cell, 1 << (cell - 64)} }
func (s cellSet) and(t cellSet) cellSet { return cellSet{s.low & t.low, s.high & t.high} }
func (s cellSet) or(t cellSet) cellSet  { return cellSet{s.low | t.low, s.high | t.high} }
func (s cellSet) empty() bool           { return s.low|s.high == 0 }

func (s cellSet) first() variant.Cell {
	cell := bits.TrailingZeros64(s.low)
	return variant.Cell(cell + cell/64*bits.TrailingZeros64(s.high))
}

// rest returns the set without its first cell.
func (s cellSet) rest() cellSet {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return cellSet{s.low & low, s.high & (s.high - borrow)}
}

// A packedGrid has eight cells in a word, so that they are compared at once.
type packedGrid [11]uint64

const everyByte = 0x0101010101010101

func (p *packedGrid) set(grid *sudoku.Grid) {
	for word := range len(p) - 1 {
		c := (*[8]sudoku.Digit)(grid[8*word:])
		p[word] = uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
			uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
	}
	p[len(p)-1] = uint64(grid[len(grid)-1])
}

// nonzeroBytes returns a bit for each byte of word that is not 0. Each must be below 128.
func nonzeroBytes(word uint64) uint64 {
	const gatherHighBits = 0x0002040810204081
	return (word + 0x7f*everyByte) & (0x80 * everyByte) * gatherHighBits >> 56
}

func (p *packedGrid) differences(other *packedGrid) (s cellSet) {
	for word := 7; word >= 0; word-- {
		s.low = s.low<<8 | nonzeroBytes(p[word]^other[word])
	}
	for word := len(p) - 1; word >= 8; word-- {
		s.high = s.high<<8 | nonzeroBytes(p[word]^other[word])
	}
	return s
}

// holding returns the cells with a digit, which must not be 0.
func (p *packedGrid) holding(digit sudoku.Digit) cellSet {
	all := uint64(digit) * everyByte
	s := p.differences(&packedGrid{all, all, all, all, all, all, all, all, all, all, all})
	return cellSet{^s.low, s.high ^ (1<<24 - 1)}
}
