//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"
)

const (
	playedPuzzle   = "15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9...."
	playedSolution = "158679342764532918293481675872164593536927481941358267689215734327846159415793826"
)

func TestSudokuIsPlayedToTheEnd(t *testing.T) {
	home := t.TempDir()
	game := startTerminal(t, home, "sudoku", "play", playedPuzzle)
	game.expect(`(?s)┌─+┬.*58 cells to go.*sudoku> `)
	game.enter("r1c3=5")
	game.expect(`(?s)!5!!5'.*r1c2 and r1c3 both hold 5 in row 1.*sudoku> `)
	if !strings.Contains(game.raw(), "\x1b[31m!5'") {
		t.Errorf("the clash is not red:\n%q", game.raw())
	}
	game.press(ctrlC)
	game.expect(`The game is saved`)
	game.expectExit(exitInterrupted)

	game = startTerminal(t, home, "sudoku", "play")
	game.expect(`(?s)Resuming.*57 cells to go.*sudoku> `)
	game.enter("undo")
	for cell, char := range playedPuzzle {
		if char == '.' {
			game.expect(`(?s)cells? to go.*sudoku> `)
			game.enter(fmt.Sprintf("%d %d %c", cell/9+1, cell%9+1, playedSolution[cell]))
		}
	}
	game.expect(`Solved in \d+:\d\d, with 0 hints`)
	game.expectExit(exitDone)
}

func TestSudokuMoveSurvivesAKill(t *testing.T) {
	home := t.TempDir()
	game := startTerminal(t, home, "sudoku", "play", playedPuzzle)
	game.expect(`sudoku> `)
	game.enter("r1c3=8")
	game.expect(`57 cells to go`)
	game.must(game.cmd.Process.Kill())
	_ = game.cmd.Wait() // it was killed

	game = startTerminal(t, home, "sudoku", "play")
	game.expect(`(?s)1 │ 1  5  8'│.*sudoku> `)
	game.press(ctrlD)
	game.expectExit(exitDone)
}

func TestSudokuIsPastedAtATerminal(t *testing.T) {
	session := startTerminal(t, t.TempDir(), "sudoku", "check")
	session.expect(`Type or paste a puzzle`)
	for row := range 9 {
		session.enter(playedSolution[9*row:][:9])
	}
	session.expect(`complete and correct`)
	session.press(ctrlD)
	session.expectExit(exitDone)
}
