// Package game is a sudoku in play: a value that takes moves, and its saved form.
package game

import (
	"slices"
	"time"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// A Game is a puzzle with one solution, and the moves made on it.
type Game struct {
	Elapsed time.Duration
	Hints   int

	givens, solution sudoku.Grid
	now              position
	moves            []Move
	undone           []Move // the latest last
}

// A position is what the player has written.
type position struct {
	entries sudoku.Grid
	marks   [len(sudoku.Grid{})]DigitSet
}

// New starts a game. The error is a *logic.NotUniqueError.
func New(givens sudoku.Grid) (*Game, error) {
	result := sudoku.Solve(givens)
	if result.Status != sudoku.Unique {
		return nil, &logic.NotUniqueError{Status: result.Status}
	}
	return &Game{givens: givens, solution: result.Solutions[0]}, nil
}

// Givens returns the puzzle.
func (g *Game) Givens() sudoku.Grid { return g.givens }

// Solution returns the puzzle's solution.
func (g *Game) Solution() sudoku.Grid { return g.solution }

// Entries returns the player's digits.
func (g *Game) Entries() sudoku.Grid { return g.now.entries }

// Grid returns the givens together with the player's digits.
func (g *Game) Grid() sudoku.Grid {
	grid := g.givens
	for cell, digit := range g.now.entries {
		grid[cell] += digit
	}
	return grid
}

// Marks returns a cell's pencil marks, in order.
func (g *Game) Marks(cell sudoku.Cell) []sudoku.Digit { return g.now.marks[cell].digits() }

// HasMarks reports whether any cell has a pencil mark.
func (g *Game) HasMarks() bool { return g.now.marks != position{}.marks }

// Started reports whether there is any move to lose.
func (g *Game) Started() bool { return len(g.moves) > 0 }

// Solved reports whether the grid is complete and correct.
func (g *Game) Solved() bool { return g.Grid() == g.solution }

// Mistakes returns the entries that are not in the solution.
func (g *Game) Mistakes() []sudoku.Cell {
	var cells []sudoku.Cell
	for cell, digit := range g.now.entries {
		if digit != 0 && digit != g.solution[cell] {
			cells = append(cells, sudoku.Cell(cell))
		}
	}
	return cells
}

// Play makes a move. It refuses one that changes a given or changes nothing,
// but not one that is wrong.
func (g *Game) Play(m Move) error {
	if err := g.refusal(m); err != nil {
		return err
	}
	before := g.now
	if g.apply(m); g.now == before {
		return lang.Errorf("That changes nothing.")
	}
	g.moves, g.undone = append(g.moves, m), nil
	return nil
}

// Undo takes back the last move and returns it, if there is one.
func (g *Game) Undo() (Move, bool) {
	last := len(g.moves) - 1
	if last < 0 {
		return Move{}, false
	}
	undone := g.moves[last]
	g.moves, g.undone, g.now = g.moves[:last], append(g.undone, undone), position{}
	for _, m := range g.moves {
		g.apply(m)
	}
	return undone, true
}

// Redo makes the move that was last taken back and returns it, if there is one.
func (g *Game) Redo() (Move, bool) {
	last := len(g.undone) - 1
	if last < 0 {
		return Move{}, false
	}
	m := g.undone[last]
	g.moves, g.undone = append(g.moves, m), g.undone[:last]
	g.apply(m)
	return m, true
}

func (g *Game) refusal(m Move) error {
	switch {
	case !slices.Contains([]Action{Place, Erase, Mark}, m.Action):
		return nil
	case g.givens[m.Cell] != 0:
		return lang.Errorf("%v is a given, and cannot be changed.", m.Cell)
	case m.Action == Mark && g.now.entries[m.Cell] != 0:
		return lang.Errorf("%v holds a digit; erase that before you mark it.", m.Cell)
	}
	return nil
}

func (g *Game) apply(m Move) {
	p := &g.now
	switch m.Action {
	case Place:
		p.entries[m.Cell], p.marks[m.Cell] = m.Digit, 0
		for cell := range sudoku.Cell(len(p.marks)) {
			if sees(cell, m.Cell) {
				p.marks[cell] &^= setOf(m.Digit)
			}
		}
	case Erase:
		p.entries[m.Cell], p.marks[m.Cell] = 0, 0
	case Mark:
		p.marks[m.Cell] ^= m.Marks
	case MarkAll:
		grid := g.Grid()
		for cell := range sudoku.Cell(len(p.marks)) {
			p.marks[cell] = candidates(&grid, cell)
		}
	case MarkNone:
		clear(p.marks[:])
	case Restart:
		*p = position{}
	}
}

func sees(a, b sudoku.Cell) bool {
	return a.Row() == b.Row() || a.Col() == b.Col() || a.Box() == b.Box()
}

// candidates returns the digits that would clash with nothing in a blank cell.
func candidates(grid *sudoku.Grid, cell sudoku.Cell) DigitSet {
	if grid[cell] != 0 {
		return 0
	}
	set := allDigits
	for other := range sudoku.Cell(len(grid)) {
		if sees(other, cell) {
			set &^= setOf(grid[other])
		}
	}
	return set
}
