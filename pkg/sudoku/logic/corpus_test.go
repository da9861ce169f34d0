package logic_test

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

type ratedPuzzle struct {
	grid   sudoku.Grid
	rating logic.Rating
}

// readBank reads lines of an id, a puzzle and its rating from the corpus.
func readBank(tb testing.TB, name string) []ratedPuzzle {
	tb.Helper()
	dir := os.Getenv("NUMGAMES_CORPUS")
	if dir == "" {
		tb.Skip("NUMGAMES_CORPUS is not set")
	}
	text, err := os.ReadFile(filepath.Join(dir, "sudoku", name))
	if err != nil {
		tb.Fatal(err)
	}
	var bank []ratedPuzzle
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		rating, err := strconv.ParseFloat(fields[2], 64)
		if err != nil {
			tb.Fatal(err)
		}
		bank = append(bank, ratedPuzzle{parse(tb, fields[1]), logic.Rating(math.Round(10 * rating))})
	}
	return bank
}

func parse(tb testing.TB, text string) sudoku.Grid {
	tb.Helper()
	g, err := sudoku.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func BenchmarkRate(b *testing.B) {
	bank := readBank(b, "bank_mixed1000.txt")
	for b.Loop() {
		for _, p := range bank {
			if _, err := logic.Rate(p.grid); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.N*len(bank))/b.Elapsed().Seconds(), "puzzles/s")
}
