package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// instructions counts what programs execute under qemu-user, where time says nothing.
func (b *bench) instructions() error {
	b.header(slices.Concat([]string{"Instructions a puzzle", "Puzzles"}, b.ours.names())...)
	for _, path := range b.files {
		originals, err := readPuzzles(path)
		if err != nil {
			return err
		}
		puzzles := permutedCopies(originals, cmp.Or(b.count, 10_000), b.rng)
		cells := []string{filepath.Base(path), fmt.Sprint(len(puzzles))}
		var timings []timing
		for _, p := range b.ours.with("sudoku", "solve", "--jobs", "1") {
			startUp, _, startErr := p.trace(asLines(puzzles[:1]))
			executed, output, err := p.trace(asLines(puzzles))
			if err := errors.Join(startErr, err); err != nil {
				return err
			}
			timings = append(timings, timing{program: p, output: output})
			if output != timings[0].output {
				return fmt.Errorf("%s printed other bytes than %s", p.name, timings[0].name)
			}
			cells = append(cells, fmt.Sprint((executed-startUp)/len(puzzles)))
		}
		if err := checkAnswers(puzzles, timings); err != nil {
			return err
		}
		b.row(cells...)
	}
	return nil
}

// trace runs a program that starts with qemu, and has qemu log to stderr.
func (p program) trace(input []byte) (executed int, output string, err error) {
	var out strings.Builder
	cmd := p.command(context.Background())
	cmd.Env, cmd.Stdin, cmd.Stdout = append(cmd.Env, "QEMU_LOG=in_asm,exec,nochain"), bytes.NewReader(input), &out
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return 0, "", err
	}
	executed, logErr := countExecuted(log)
	if err := cmd.Wait(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		return 0, "", fmt.Errorf("%s: %w", p.name, err)
	}
	return executed, out.String(), logErr
}

// countExecuted reads qemu's log. It lists a block's instructions once, after a
// line "IN:", and has a line "Trace" with the block's address each time it runs.
func countExecuted(log io.Reader) (executed int, err error) {
	sizes, block := map[string]int{}, ""
	lines := bufio.NewScanner(bufio.NewReaderSize(log, 1<<20))
	for lines.Scan() {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "IN:"):
			block = ""
		case strings.HasPrefix(line, "0x"):
			if block == "" {
				address, _, _ := strings.Cut(line, ":")
				block = strings.TrimLeft(address, "0x")
				sizes[block] = 0
			}
			sizes[block]++
		case strings.HasPrefix(line, "Trace"):
			_, rest, _ := strings.Cut(line, "/")
			address, _, _ := strings.Cut(rest, "/")
			executed += sizes[strings.TrimLeft(address, "0")]
		}
	}
	if executed == 0 && lines.Err() == nil {
		return 0, errors.New("found no trace; start each COMMAND with a qemu that can disassemble, such as Debian's qemu-aarch64")
	}
	return executed, lines.Err()
}
