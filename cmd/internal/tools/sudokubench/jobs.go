package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/numgames/numgames/pkg/sudoku"
)

func (b *bench) solvers() programs {
	return slices.Concat(b.peers, b.ours.with("sudoku", "solve", "--jobs", "1"))
}

func (b *bench) rateHeader(unit string) {
	b.header(slices.Concat([]string{"Thousands a CPU second", unit}, b.peers.names(), b.ours.names())...)
}

// rateRow prints each program's rate, and ours as a multiple of the best peer's.
func (b *bench) rateRow(name string, n int, timings []timing) {
	cells, best := []string{name, strconv.Itoa(n)}, 0.0
	for i, t := range timings {
		rate := float64(n) / t.cpu.Seconds() / 1000
		cell := fmt.Sprintf("%.1f", rate)
		if i < len(b.peers) {
			best = max(best, rate)
		} else if best > 0 {
			cell += fmt.Sprintf(" (%.2f×)", rate/best)
		}
		cells = append(cells, cell)
	}
	b.row(cells...)
}

// load returns permuted copies of a file's puzzles, as many as the flags ask for.
func (b *bench) load(path string, first program) ([]sudoku.Grid, error) {
	puzzles, err := readPuzzles(path)
	if err != nil {
		return nil, err
	}
	n := cmp.Or(b.count, len(puzzles))
	if b.count == 0 && b.seconds > 0 {
		const sample = 2000
		pilot, err := b.race(programs{first}, asLines(permutedCopies(puzzles, sample, b.rng)), 1)
		if err != nil {
			return nil, err
		}
		n = int(b.seconds/max(pilot[0].cpu, time.Millisecond).Seconds()+1) * sample
	}
	return permutedCopies(puzzles, n, b.rng), nil
}

func (b *bench) solve() error  { return b.solveFiles(b.solvers()) }
func (b *bench) single() error { return b.solveFiles(slices.Concat(b.peers, b.ours)) }

func (b *bench) solveFiles(field programs) error {
	b.rateHeader("Puzzles")
	for _, path := range b.files {
		puzzles, err := b.load(path, field[0])
		if err == nil {
			err = b.solveSet(filepath.Base(path), field, puzzles)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) solveSet(name string, field programs, puzzles []sudoku.Grid) error {
	timings, err := b.race(field, asLines(puzzles), b.runs)
	if err == nil {
		err = checkAnswers(puzzles, timings)
	}
	if err == nil {
		b.rateRow(name, len(puzzles), timings)
	}
	return err
}

func (b *bench) sparse() error {
	grids := make([]sudoku.Grid, cmp.Or(b.count, 200_000))
	for i := range grids {
		grids[i] = sparseGrid(b.rng)
	}
	b.rateHeader("Puzzles")
	if err := b.solveSet("sparse", b.solvers(), grids); err != nil {
		return err
	}
	// A grid goes to one solver or both, and takes no longer than its batch.
	const batch = 256
	var alone, together time.Duration
	for some := range slices.Chunk(grids, batch) {
		together = max(together, timed(func() { sudoku.SolveAll(make([]sudoku.Result, batch), some) }))
		for _, g := range some {
			alone = max(alone, timed(func() { sudoku.Count(g, 2) }))
		}
	}
	_, err := fmt.Fprintf(b.out, "\nIn this process, the slowest grid took %s alone, and the slowest batch of %d took %s.\n",
		milliseconds(alone), batch, milliseconds(together))
	return err
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func (b *bench) clash() error {
	grids := make([]sudoku.Grid, cmp.Or(b.count, 200_000))
	for i := range grids {
		for range 17 + b.rng.IntN(19) {
			grids[i][b.rng.IntN(len(grids[i]))] = sudoku.Digit(1 + b.rng.IntN(9))
		}
	}
	b.rateHeader("Puzzles")
	return b.solveSet("random givens", b.solvers(), grids)
}

func (b *bench) cores() error {
	b.coresHeader("Puzzles")
	for _, path := range b.files {
		puzzles, err := b.load(path, b.solvers()[0])
		if err != nil {
			return err
		}
		t, err := b.coresRow(filepath.Base(path), len(puzzles), b.ours[0].with("sudoku", "solve"), asLines(puzzles))
		if err == nil {
			err = checkAnswers(puzzles, []timing{t})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) coresHeader(unit string) {
	b.header("Wall time", unit, "One core", "Two cores", "Speed-up", "Two processes")
}

// coresRow times a command with --jobs 1 and 2, and returns the first timing.
func (b *bench) coresRow(name string, n int, command program, input []byte) (timing, error) {
	t, err := b.race(programs{command.with("--jobs", "1"), command.with("--jobs", "2")}, input, b.runs)
	if err != nil {
		return timing{}, err
	}
	if t[0].output != t[1].output {
		return timing{}, errors.New("two cores printed other bytes than one")
	}
	pair, err := b.sideBySide(t[0].program)
	if err != nil {
		return timing{}, err
	}
	b.row(name, strconv.Itoa(n), milliseconds(t[0].wall), milliseconds(t[1].wall), ratio(t[0].wall, t[1].wall), ratio(2*t[0].wall, pair))
	return t[0], nil
}

// sideBySide returns the median wall time of two copies of p, each on the whole
// input of the last race. It shows how much the machine's second core can add.
func (b *bench) sideBySide(p program) (time.Duration, error) {
	walls := make([]time.Duration, b.runs)
	for i := range walls {
		var both sync.WaitGroup
		var errs [2]error
		outs := [2]string{filepath.Join(b.scratch, "left"), filepath.Join(b.scratch, "right")}
		for n, out := range outs {
			both.Go(func() { _, errs[n] = p.runOnFiles(filepath.Join(b.scratch, "in"), out) })
		}
		walls[i] = timed(both.Wait)
		// Emptying the files, or writing them to disk, would slow the next run.
		if err := errors.Join(errs[0], errs[1], os.Remove(outs[0]), os.Remove(outs[1])); err != nil {
			return 0, err
		}
	}
	return median(walls), nil
}

func ratio(a, b time.Duration) string { return fmt.Sprintf("%.2f×", a.Seconds()/b.Seconds()) }

func (b *bench) gen() error {
	n := cmp.Or(b.count, 5000)
	field := slices.Concat(b.peers, b.ours.with("sudoku", "gen", "--minimal", "--jobs", "1", "-n"))
	timings, err := b.race(field.with(strconv.Itoa(n)), nil, b.runs)
	if err != nil {
		return err
	}
	for _, t := range timings {
		if err := checkMinimal(t, n); err != nil {
			return err
		}
	}
	b.rateHeader("Puzzles")
	b.rateRow("minimal puzzles", n, timings)
	return nil
}

func (b *bench) stream() error {
	if len(b.files) != 1 {
		return errors.New("stream takes one file")
	}
	puzzles, err := readPuzzles(b.files[0])
	if err != nil {
		return err
	}
	// This process stays small: a child's peak memory starts from its parent's.
	const part = 10_000
	text := asLines(permutedCopies(puzzles, part, b.rng))
	parts := max(cmp.Or(b.count, 1_000_000)/part, 1)
	b.header("Puzzles through a pipe", "CPU time", "Ratio", "Peak memory")
	var first time.Duration
	for _, parts := range []int{parts, 10 * parts} {
		input := make([]io.Reader, parts)
		for i := range input {
			input[i] = bytes.NewReader(text)
		}
		var lines lineCounter
		spent, err := b.ours[0].with("sudoku", "solve", "--jobs", "1").run(io.MultiReader(input...), &lines)
		if err != nil {
			return err
		}
		if int(lines) != parts*part {
			return fmt.Errorf("%d answers to %d puzzles", lines, parts*part)
		}
		first = cmp.Or(first, spent.cpu)
		b.row(strconv.Itoa(parts*part), milliseconds(spent.cpu), ratio(spent.cpu, first), fmt.Sprintf("%d MB", spent.peakBytes/1e6))
	}
	return nil
}

type lineCounter int

func (n *lineCounter) Write(text []byte) (int, error) {
	*n += lineCounter(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

func (b *bench) start() error {
	var puzzle [1]sudoku.Grid
	if _, err := (sudoku.Generator{Seed: b.rng.Uint64(), Holes: sudoku.Minimal}).Generate(puzzle[:], 0); err != nil {
		return err
	}
	timings, err := b.race(slices.Concat(b.peers, b.ours.with("sudoku", "solve", puzzle[0].String())), nil, 100*b.runs)
	if err == nil {
		err = checkAnswers(puzzle[:], timings[len(b.peers):])
	}
	if err != nil {
		return err
	}
	b.header("One puzzle", "CPU time", "Ratio", "Wall time", "Ratio")
	for _, t := range timings {
		b.row(t.name, milliseconds(t.cpu), ratio(t.cpu, timings[0].cpu), milliseconds(t.wall), ratio(t.wall, timings[0].wall))
	}
	return nil
}
