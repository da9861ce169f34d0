package board_test

import (
	"io"
	"strings"
	"testing"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

func outputs(t *testing.T) (plain, terminal *cli.Output) {
	env := cli.NewEnv(t.Context(), nil, io.Discard, io.Discard)
	env.Err.Terminal, env.Err.Colors.Enabled = true, true
	return env.Out, env.Err
}

func TestBoardsReadBack(t *testing.T) {
	plain, terminal := outputs(t)
	for _, out := range []*cli.Output{plain, terminal} {
		for _, labels := range []bool{false, true} {
			b := board.Board{
				Givens: sudoku.Grid{0: 5, 20: 1, 80: 9}, Entries: sudoku.Grid{1: 5, 2: 3, 40: 7},
				Wrong: []sudoku.Cell{2}, Marked: []sudoku.Cell{20, 21}, Labels: labels,
			}
			text, read := b.Draw(out), 0
			for p, err := range format.NewReader(strings.NewReader(text), format.Auto).All() {
				if read++; err != nil || p.Givens != b.Givens || p.Entries != b.Entries || read > 1 {
					t.Errorf("%s\nwas read as %v and %v: %v", text, p.Givens, p.Entries, err)
				}
			}
		}
	}
}

func TestCandidatesAreMarkedAndFit(t *testing.T) {
	plain, terminal := outputs(t)
	grid := board.Candidates{
		Board: board.Board{Givens: sudoku.Grid{4: 4}},
		Of: func(cell sudoku.Cell) []sudoku.Digit {
			if cell == 3 {
				return []sudoku.Digit{2}
			}
			return []sudoku.Digit{2, 3, 7}
		},
		Step: logic.Step{
			Pattern:   []logic.Candidate{{Cell: 0, Digit: 2}},
			Eliminate: []logic.Candidate{{Cell: 1, Digit: 3}},
			Place:     []logic.Candidate{{Cell: 2, Digit: 7}},
		},
	}
	if text := grid.Draw(plain); !strings.Contains(text, "1 | *237 27-3 [7] | (2) 4   237 |") {
		t.Errorf("got\n%s", text)
	}

	grid.Of = func(sudoku.Cell) []sudoku.Digit { return []sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9} }
	lines := strings.Split(strings.TrimSpace(grid.Draw(terminal)), "\n")
	for _, line := range lines[1:] {
		if width := screen.Width(line); width >= 80 || width != screen.Width(lines[1]) {
			t.Fatalf("a line is %d wide in\n%s", width, strings.Join(lines, "\n"))
		}
	}
}
