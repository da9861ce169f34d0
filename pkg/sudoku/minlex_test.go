package sudoku_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
)

// lineOrders returns the 1,296 orders of rows that keep each band together.
func lineOrders() (orders [][9]int) {
	threes := [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for n := range 6 * 6 * 6 * 6 {
		bands, within := threes[n%6], [3]int{n / 6 % 6, n / 36 % 6, n / 216}
		var order [9]int
		for i := range order {
			order[i] = 3*bands[i/3] + threes[within[i/3]][i%3]
		}
		orders = append(orders, order)
	}
	return orders
}

func gridOf(digit func(row, col int) int) (g sudoku.Grid) {
	for c := range g {
		g[c] = sudoku.Digit(digit(c/9, c%9))
	}
	return g
}

func transposed(g sudoku.Grid) sudoku.Grid {
	return gridOf(func(row, col int) int { return int(g[9*col+row]) })
}

// leastOfAll tries all 3,359,232 arrangements.
func leastOfAll(g sudoku.Grid) sudoku.Grid {
	orders, least := lineOrders(), sudoku.Grid{10}
	for _, view := range []sudoku.Grid{g, transposed(g)} {
		for _, rows := range orders {
			for i := range orders {
				var labels [10]sudoku.Digit
				var used sudoku.Digit
				less := false
				for c := range least {
					d := view[9*rows[c/9]+orders[i][c%9]]
					if d != 0 && labels[d] == 0 {
						used++
						labels[d] = used
					}
					if less = less || labels[d] < least[c]; less {
						least[c] = labels[d]
					} else if labels[d] > least[c] {
						break
					}
				}
			}
		}
	}
	return least
}

func randomEquivalent(g sudoku.Grid, orders [][9]int, rng *rand.Rand) sudoku.Grid {
	if rng.IntN(2) == 0 {
		g = transposed(g)
	}
	rows, cols, labels := orders[rng.IntN(len(orders))], orders[rng.IntN(len(orders))], rng.Perm(9)
	return gridOf(func(row, col int) int {
		if d := g[9*rows[row]+cols[col]]; d != 0 {
			return labels[d-1] + 1
		}
		return 0
	})
}

// keepOnly blanks all but n random cells.
func keepOnly(n int, g sudoku.Grid, rng *rand.Rand) sudoku.Grid {
	for _, c := range rng.Perm(len(g))[n:] {
		g[c] = 0
	}
	return g
}

// sampleShapes has a grid of each sort that the search treats differently.
func sampleShapes(rng *rand.Rand) map[string]sudoku.Grid {
	solution, shuffled := sudoku.RandomGrid(rng), rng.Perm(9)
	regular := gridOf(func(r, c int) int { return (3*(r%3)+r/3+c)%9 + 1 })
	return map[string]sudoku.Grid{
		"puzzle":          keepOnly(17+rng.IntN(20), solution, rng),
		"sparse":          keepOnly(1+rng.IntN(9), solution, rng),
		"dense":           keepOnly(60+rng.IntN(21), solution, rng),
		"solution":        solution,
		"Latin square":    gridOf(func(r, c int) int { return int(solution[9*shuffled[r]+c]) }),
		"regular":         regular,
		"nearly regular":  keepOnly(78+rng.IntN(3), regular, rng),
		"clashing":        gridOf(func(int, int) int { return rng.IntN(10) }),
		"full, clashing":  gridOf(func(int, int) int { return rng.IntN(9) + 1 }),
		"two digits":      keepOnly(rng.IntN(82), gridOf(func(int, int) int { return rng.IntN(2) + 1 }), rng),
		"nearly constant": keepOnly(75+rng.IntN(7), gridOf(func(int, int) int { return 5 }), rng),
		"equal rows":      keepOnly(78+rng.IntN(4), gridOf(func(_, c int) int { return c + 1 }), rng),
		"diagonal boxes": gridOf(func(r, c int) int {
			if r/3 != c/3 {
				return 0
			}
			return r/3*3 + (r+c)%3 + 1
		}),
	}
}

func TestMinlexIsTheLeastOfAllArrangements(t *testing.T) {
	for name, g := range sampleShapes(sudoku.NewRand(1, 0)) {
		if got, want := g.Minlex(), leastOfAll(g); got != want {
			t.Errorf("%s: %v gives\n%v, want\n%v", name, g, got, want)
		}
	}
}

func TestMinlexIsTheSameForEquivalentGrids(t *testing.T) {
	orders := lineOrders()
	for i := range uint64(50) {
		for name, g := range sampleShapes(sudoku.NewRand(2, i)) {
			want := g.Minlex()
			for _, other := range []sudoku.Grid{want, randomEquivalent(g, orders, sudoku.NewRand(3, i))} {
				if got := other.Minlex(); got != want {
					t.Fatalf("%s: %v gives\n%v, but its equivalent %v gives\n%v", name, g, want, other, got)
				}
			}
		}
	}
}

func TestMinlexLeavesEmptyAndImproperGridsAlone(t *testing.T) {
	for _, g := range []sudoku.Grid{{}, {3, 10}} {
		if got := g.Minlex(); got != g {
			t.Errorf("%v gives %v", g[:], got[:])
		}
	}
}

func BenchmarkMinlex(b *testing.B) {
	samples := map[string][]sudoku.Grid{"empty": {{}}}
	for i := range uint64(500) {
		for name, g := range sampleShapes(sudoku.NewRand(4, i)) {
			samples[name] = append(samples[name], g)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				samples[name][i%len(samples[name])].Minlex()
			}
		})
	}
}
