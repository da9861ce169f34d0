//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

const (
	rightArrow  = "\x1bOC"
	leaveScreen = "\x1b[?1049l"
	// The screen is updated a cell at a time, so tests have it drawn whole before they read it.
	redraw = "\x0c"
)

func startScreen(t *testing.T, home string, args ...string) *terminal {
	t.Helper()
	game := startTerminal(t, home, append([]string{"sudoku", "play", "--screen"}, args...)...)
	game.expect(`cells to go`)
	return game
}

func (s *terminal) expectRestored(code exitCode) {
	s.t.Helper()
	s.expectExit(code)
	if !strings.Contains(s.raw(), leaveScreen) {
		s.t.Error("the terminal was left on its alternate screen")
	}
}

func TestSudokuScreenSharesItsSaveWithThePrompt(t *testing.T) {
	home := t.TempDir()
	game := startScreen(t, home, playedPuzzle)
	game.must(pty.Setsize(game.keyboard, &pty.Winsize{Rows: 24, Cols: 80}))
	game.expect(`(?s)Digits left.*1×5.*cells to go`)
	game.press(rightArrow + "l8" + "lm36m" + "l7u" + "hjj" + redraw)
	game.expect(`r3c4 +pen +hard +57 cells to go`)
	game.press("5") // on a given
	game.press(redraw)
	game.expect(`r3c4 is a given`)

	// In 80×24 the cell r9c9 covers column 57 of line 21.
	game.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", 57, 21) + "6" + redraw)
	game.expect(`r9c9 +pen +hard +56 cells to go`)
	game.press("??" + redraw)
	game.expect(`(?s)\[\d\].*Press \? again`)
	game.press("p" + redraw)
	game.expect(`Paused`)
	game.press("q")
	game.expect(`The game is saved`)
	game.expectRestored(exitDone)

	save, err := os.ReadFile(filepath.Join(home, "data/numgames/sudoku.json"))
	game.must(err)
	if want := `"hints":1,"moves":["r1c3=8","mark r1c4 3","mark r1c4 6","r9c9=6"]`; !strings.Contains(string(save), want) {
		t.Errorf("got %s", save)
	}
	prompt := startTerminal(t, home, "sudoku", "play")
	prompt.expect(`(?s)Resuming.*56 cells to go.*sudoku> `)
	prompt.press(ctrlD)
	prompt.expectExit(exitDone)
}

func TestSudokuScreenIsPlayedToTheEnd(t *testing.T) {
	game := startScreen(t, t.TempDir(), "..."+playedSolution[3:])
	game.press("1l5l8" + redraw)
	game.expect(`Solved in`)
	game.press("q")
	game.expect(`Solved in \d+:\d\d, with 0 hints`)
	game.expectRestored(exitDone)
}

func TestSudokuScreenRestoresTheTerminalWhenStopped(t *testing.T) {
	game := startScreen(t, t.TempDir(), playedPuzzle)
	game.must(pty.Setsize(game.keyboard, &pty.Winsize{Rows: 2, Cols: 5}))
	game.press("jl?" + ctrlC)
	game.expectRestored(exitInterrupted)

	game = startScreen(t, t.TempDir(), playedPuzzle)
	game.must(game.cmd.Process.Signal(syscall.SIGTERM))
	game.expectRestored(exitInterrupted)
}

func TestSudokuIsTypedInOnTheScreen(t *testing.T) {
	game := startTerminal(t, t.TempDir(), "sudoku", "play", "--screen", "--enter", "--size", "4")
	game.expect(`Type the givens`)
	game.press("12\x7f..." + "  2 " + "0300" + "...4" + redraw)
	game.expect(`Givens so far: 4`)
	game.press("\r" + redraw)
	game.expect(`12 cells to go`)
	game.press("q")
	game.expectRestored(exitDone)
}

func TestSudokuScreenIsUTF8InAnyLocale(t *testing.T) {
	for _, locale := range []string{"C", "zh_CN.GBK"} {
		cmd := isolatedCommand(t, t.TempDir(), "numgames", "sudoku", "play", "--screen", "--lang", "zh-CN", playedPuzzle)
		cmd.Env = append(cmd.Env, "LC_ALL="+locale)
		game := startOnTerminal(t, cmd)
		game.expect(`(?s)┊.*还.*剩`)
		game.press("q")
		game.expectRestored(exitDone)
	}
}

func TestPipedSudokuIsPlayedFromTheKeyboard(t *testing.T) {
	cmd := isolatedCommand(t, t.TempDir(), "numgames", "sudoku", "play")
	cmd.Stdin = strings.NewReader(playedPuzzle + " 3.2 hard\n")
	game := startOnTerminal(t, cmd)
	game.expect(`(?s)58 cells to go.*sudoku> `)
	game.enter("r1c3=8")
	game.expect(`(?s)57 cells to go.*sudoku> `)
	game.enter("quit")
	game.expectExit(exitDone)
}
