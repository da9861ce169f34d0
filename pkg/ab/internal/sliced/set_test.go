package sliced_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/ab/internal/sliced"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

var shapes = []space.Rules{
	{Length: 1, Symbols: 36},
	{Length: 3, Symbols: 4, Repeats: true},
	{Length: 4, Symbols: 10},
	{Length: 4, Symbols: 36, Repeats: true},
	{Length: 5, Symbols: 26},
	{Length: 7, Symbols: 10},
	{Length: 8, Symbols: 3, Repeats: true},
	{Length: 10, Symbols: 10},
	{Length: 10, Symbols: 2, Repeats: true},
}

func codesOf(rules space.Rules) *rapid.Generator[space.Code] {
	symbols := make([]int, rules.Symbols)
	for i := range symbols {
		symbols[i] = i
	}
	rows := rapid.Permutation(symbols)
	if rules.Repeats {
		rows = rapid.SliceOfN(rapid.SampledFrom(symbols), rules.Length, rules.Length)
	}
	return rapid.Map(rows, func(row []int) (code space.Code) {
		for position, symbol := range row[:rules.Length] {
			code = code.With(position, symbol)
		}
		return code
	})
}

func TestSetAgreesWithScoringEachCode(t *testing.T) {
	costs := make([]int64, 201)
	for n := range costs {
		costs[n] = int64(n * n * n)
	}
	var set sliced.Set // reused, as in a search
	var parts sliced.Partition
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(shapes).Draw(t, "rules")
		size := rapid.SampledFrom([]int{1, 5, 64, 65, 200}).Draw(t, "size")
		codes := rapid.SliceOfN(codesOf(rules), size, size).Draw(t, "codes")
		slices.Sort(codes)
		codes = slices.Compact(codes)
		guess := rapid.OneOf(codesOf(rules), rapid.SampledFrom(codes)).Draw(t, "guess")

		cells := map[space.Reply][]space.Code{}
		for _, code := range codes {
			if reply := rules.Score(code, guess); code != guess {
				cells[reply] = append(cells[reply], code)
			}
		}
		var want int64
		for _, cell := range cells {
			want += costs[len(cell)]
		}

		set.Load(codes, sliced.NewCostTable(rules, costs))
		symbols := sliced.SymbolsOf(rules, guess)
		if floor, focus := set.Floor(&symbols), set.Focus(&symbols); floor != focus || floor > want {
			t.Fatalf("Floor = %d and Focus = %d, for a cost of %d", floor, focus, want)
		}
		if got := set.Cost(guess, math.MaxInt64); got != want {
			t.Fatalf("Cost = %d, want %d", got, want)
		}
		if got := set.Cost(guess, want/2); got < want/2 || got > want {
			t.Fatalf("Cost with a limit of %d = %d", want/2, got)
		}
		if set.Split(guess, &parts); len(parts.Cells) != len(cells) {
			t.Fatalf("Split = %v, want %v", parts.Cells, cells)
		}
		for _, cell := range parts.Cells {
			if !slices.Equal(cell.Codes, cells[cell.Reply]) {
				t.Fatalf("Split = %v, want %v", parts.Cells, cells)
			}
		}
	})
}
