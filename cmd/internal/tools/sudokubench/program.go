package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A program is a command to measure.
type program struct {
	name      string
	env, args []string
}

type programs []program

func (ps *programs) String() string { return strings.Join(ps.names(), ", ") }

func (ps *programs) Set(text string) error {
	name, command, _ := strings.Cut(text, "=")
	words := strings.Fields(command)
	first := slices.IndexFunc(words, func(word string) bool { return !strings.Contains(word, "=") })
	if first < 0 {
		return errors.New("give NAME=COMMAND")
	}
	*ps = append(*ps, program{name: name, env: words[:first], args: words[first:]})
	return nil
}

func (ps *programs) names() (names []string) {
	for _, p := range *ps {
		names = append(names, p.name)
	}
	return names
}

// with returns the programs with more arguments.
func (ps *programs) with(args ...string) (longer programs) {
	for _, p := range *ps {
		longer = append(longer, p.with(args...))
	}
	return longer
}

func (p program) with(args ...string) program {
	p.args = slices.Concat(p.args, args)
	return p
}

type cost struct {
	cpu, wall time.Duration
	peakBytes int64
}

func (p program) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.args[0], p.args[1:]...)
	cmd.Env = append(os.Environ(), p.env...)
	return cmd
}

// run runs the program to its end. Exit code 1 is an answer, not a failure.
func (p program) run(in io.Reader, out io.Writer) (cost, error) {
	var messages strings.Builder
	cmd := p.command(context.Background())
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, &messages
	start := time.Now()
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		return cost{}, fmt.Errorf("%s: %w\n%.1000s", p.name, err, messages.String())
	}
	state := cmd.ProcessState
	return cost{cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start), peakBytes: peakBytes(state)}, nil
}

// A timing is a program's median cost, and what it printed.
type timing struct {
	program
	cost
	output string
}

// race runs the programs in turn, again and again, so that a change in the
// machine's load falls on all alike. Input and output are files.
func (b *bench) race(field programs, input []byte, runs int) ([]timing, error) {
	inPath, outPath := filepath.Join(b.scratch, "in"), filepath.Join(b.scratch, "out")
	if err := os.WriteFile(inPath, input, 0o600); err != nil {
		return nil, err
	}
	timings := make([]timing, len(field))
	cpu, wall := make([][]time.Duration, len(field)), make([][]time.Duration, len(field))
	for range runs {
		for i, p := range field {
			spent, err := p.runOnFiles(inPath, outPath)
			if err != nil {
				return nil, err
			}
			// A file that is emptied and written again is flushed to disk at once on ext4.
			output, err := os.ReadFile(outPath)
			if err := errors.Join(err, os.Remove(outPath)); err != nil {
				return nil, err
			}
			cpu[i], wall[i] = append(cpu[i], spent.cpu), append(wall[i], spent.wall)
			timings[i] = timing{p, cost{cpu: median(cpu[i]), wall: median(wall[i])}, string(output)}
		}
	}
	return timings, nil
}

func (p program) runOnFiles(inPath, outPath string) (cost, error) {
	in, err := os.Open(inPath)
	if err != nil {
		return cost{}, err
	}
	out, err := os.Create(outPath)
	if err != nil {
		return cost{}, errors.Join(err, in.Close())
	}
	spent, err := p.run(in, out)
	return spent, errors.Join(err, in.Close(), out.Close())
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
