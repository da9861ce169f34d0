//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const streamPuzzle = "15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9...."

// shellOutput runs a command line in home, and returns its stdout if it ends with code.
func shellOutput(t *testing.T, home, line string, code exitCode) (stdout, stderr string) {
	t.Helper()
	var out, notes strings.Builder
	cmd := isolatedCommand(t, home, "sh", "-c", line)
	cmd.Stdout, cmd.Stderr = &out, &notes
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != int(code) {
		t.Fatalf("%s: %v, want exit code %d\n%.500s", line, err, code, notes.String())
	}
	return out.String(), notes.String()
}

// writeMixedPuzzles writes puzzles.txt, whose puzzles have one solution, several or none.
func writeMixedPuzzles(t *testing.T, home string, copies int) (lines []string) {
	t.Helper()
	made, _ := shellOutput(t, home, "numgames sudoku gen --minimal --seed 1 -n 500", exitDone)
	for i, line := range strings.Fields(strings.Repeat(made, copies)) {
		cell := i % 500 % 81
		lines = append(lines, line[:cell]+[]string{line[cell : cell+1], ".", "7"}[i%500%3]+line[cell+1:])
	}
	writePuzzles(t, home, lines)
	return lines
}

func writePuzzles(t *testing.T, home string, lines []string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(home, "puzzles.txt"), []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSudokuDamagedLineInALongStream(t *testing.T) {
	home := t.TempDir()
	lines := writeMixedPuzzles(t, home, 200)
	first, _ := shellOutput(t, home, "head -n 500 puzzles.txt | numgames sudoku solve --jobs 1", exitNo)
	want := strings.SplitAfter(strings.Repeat(first, 200), "\n")
	lines[999], want[999] = lines[999][1:], "invalid\n"
	writePuzzles(t, home, lines)

	for _, line := range []string{"numgames sudoku solve --jobs 1 puzzles.txt", "cat puzzles.txt | numgames sudoku solve --jobs 7"} {
		got, notes := shellOutput(t, home, line, exitFailed)
		if got != strings.Join(want, "") {
			t.Errorf("%s: the answers changed", line)
		}
		if !strings.Contains(notes, "line 1000: a puzzle needs 81 cells") {
			t.Errorf("%s: line 1000 is not named", line)
		}
	}
}

func TestSudokuJobsSplit(t *testing.T) {
	home := t.TempDir()
	gen := "numgames sudoku gen --seed 7 "
	for _, kind := range []string{"--difficulty hard", "--holes 57"} {
		whole, _ := shellOutput(t, home, gen+kind+" -n 12 --jobs 1", exitDone)
		parts, _ := shellOutput(t, home, gen+kind+" -n 5 --jobs 3; "+gen+kind+" -n 7 --skip 5", exitDone)
		if parts != whole {
			t.Errorf("%s: the parts are\n%s\nbut the whole is\n%s", kind, parts, whole)
		}
	}
}

func TestSudokuUnderGNUParallel(t *testing.T) {
	home := t.TempDir()
	if version, _ := isolatedCommand(t, home, "parallel", "--version").Output(); !bytes.HasPrefix(version, []byte("GNU")) {
		t.Skip("GNU parallel is not installed")
	}
	writeMixedPuzzles(t, home, 4)
	for single, split := range map[string]string{
		"numgames sudoku solve < puzzles.txt":           "parallel --pipe -k --block 50k numgames sudoku solve < puzzles.txt",
		"numgames sudoku gen --minimal --seed 7 -n 600": "seq 0 200 400 | parallel -k numgames sudoku gen --minimal --seed 7 -n 200 --skip {}",
	} {
		want, _ := shellOutput(t, home, single+"; true", exitDone)
		if got, notes := shellOutput(t, home, split+"; true", exitDone); got != want || want == "" {
			t.Errorf("%s differs from the single run\n%.500s", split, notes)
		}
	}
}

func startPiped(t *testing.T, args ...string) (*exec.Cmd, io.WriteCloser, *bufio.Reader) {
	t.Helper()
	cmd := isolatedCommand(t, t.TempDir(), "numgames", args...)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() { watchdog.Stop() })
	return cmd, in, bufio.NewReader(out)
}

func TestSudokuAsACoProcess(t *testing.T) {
	cmd, in, out := startPiped(t, "sudoku", "solve")
	for _, turn := range [][2]string{
		{streamPuzzle, "15"}, {streamPuzzle[1:], "invalid\n"}, {strings.Repeat(".", 81), "multiple "}, {streamPuzzle, "15"},
	} {
		_, _ = io.WriteString(in, turn[0]+"\n")
		if answer, err := out.ReadString('\n'); !strings.HasPrefix(answer, turn[1]) {
			t.Fatalf("%s was answered %q, %v", turn[0], answer, err)
		}
	}
	_ = in.Close()
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != int(exitFailed) {
		t.Errorf("ended with %v", err)
	}
}

func TestSudokuInterruptLeavesWholeLines(t *testing.T) {
	for _, args := range [][]string{{"sudoku", "solve"}, {"sudoku", "gen", "--holes", "0", "-n", "1000000000"}} {
		cmd, in, out := startPiped(t, args...)
		go func() {
			for err := error(nil); err == nil; {
				_, err = io.WriteString(in, strings.Repeat(streamPuzzle+"\n", 1000))
			}
		}()
		begun, _ := io.ReadAll(io.LimitReader(out, 200_000))
		_ = cmd.Process.Signal(os.Interrupt)
		rest, _ := io.ReadAll(out)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != int(exitInterrupted) {
			t.Errorf("%v ended with %v", args, err)
		}
		if !regexp.MustCompile(`^(\d{81}\n)+$`).Match(append(begun, rest...)) {
			t.Errorf("%v left a broken line", args)
		}
	}
}

func TestSudokuLongRunsShowProgress(t *testing.T) {
	for progress, args := range map[string][]string{
		`Puzzles answered: 0`:             {"sudoku", "count", "--limit", "1000000000000", strings.Repeat(".", 81)},
		`Puzzles made: \d+ of 1000000000`: {"sudoku", "gen", "--holes", "60", "-n", "1000000000", "--jobs", "1"},
	} {
		s := startTerminal(t, t.TempDir(), args...)
		s.expect(progress)
		s.press(ctrlC)
		s.expectExit(exitInterrupted)
	}
}

func TestSudokuSolveOnATerminal(t *testing.T) {
	s := startTerminal(t, t.TempDir(), "sudoku", "solve")
	s.expect("paste a puzzle")
	s.enter(streamPuzzle)
	s.expect(`exactly one solution`)
	s.enter("." + streamPuzzle[1:])
	s.expect(`several solutions`)
	s.expect(`\[\d\]`)
	s.press(ctrlD)
	s.expectExit(exitNo)
}
