package sudokucmd

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/game"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func TestQuickMarkerAgreesWithCheck(t *testing.T) {
	givens, err := sudoku.Parse("15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9....")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	share := make([]pair, 600)
	for i := range share {
		answer := sudoku.Solve(givens).Solutions[0]
		a, b := random.IntN(81), random.IntN(81)
		switch i % 3 {
		case 0:
			for range random.IntN(1 + i%200) {
				answer[random.IntN(81)] = sudoku.Digit(random.IntN(10))
			}
		case 1:
			b = a/9*9 + b%9 // rows stay legal
			answer[a], answer[b] = answer[b], answer[a]
		default:
			for cell, digit := range answer { // legal, but perhaps for other givens
				answer[cell] = (digit+sudoku.Digit(a%3))%9 + 1
			}
		}
		share[i] = pair{entry{grid: givens}, entry{grid: answer}}
	}
	quick := quickMarker{listsClashes: true}
	quick.solve(share)
	printer := verdictPrinter{format: cli.JSON}
	for i := range share {
		review, err := game.Check(t.Context(), variant.FromClassic(givens), variant.FromClassic(share[i].answer.grid).Givens, nil)
		if err != nil || !quick.mark(i, &share[i]) {
			t.Fatalf("answer %d was not marked: %v", i, err)
		}
		slow := verdictOf(0, review)
		got, want := string(printer.append(nil, &quick.verdict)), string(printer.append(nil, slow))
		if got != want || quick.verdict.filled != slow.filled || !slices.Equal(quick.verdict.clashing, slow.clashing) {
			t.Fatalf("got %d right in %swant %d in %s", quick.verdict.filled, got, slow.filled, want)
		}
	}
}
