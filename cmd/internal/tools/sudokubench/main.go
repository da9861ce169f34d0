// Command sudokubench measures numgames beside other sudoku programs, as whole
// processes, and checks every answer. Run it without arguments for its usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
)

const usage = `usage: sudokubench JOB -ours NAME=COMMAND... [-peer NAME=COMMAND...] [FILE...]

JOB is one of:
  solve         puzzles a CPU second, on randomly permuted copies of each FILE
  single        the same through sudoku.Solve; -ours is the program oneatatime
  sparse        the same on random grids of 12 to 24 givens, and the slowest grid
  clash         the same on random grids whose givens may clash
  count         solutions a CPU second, of FILE's puzzles less one given each;
                then wall time on one core and on two, for the one with most
  cores         wall time to solve each FILE on one core and on two
  instructions  instructions a puzzle of each FILE; -ours starts with qemu-aarch64
  gen           minimal puzzles a CPU second
  stream        time and memory for one and ten million puzzles of FILE through a pipe
  start         time for one puzzle as an argument, beside a peer that does nothing
  kinds         CPU time for each FILE of other kinds, rotated and reflected at random
  first         the same up to the first solution, with a process for each puzzle

A COMMAND is split at spaces, and may start with VARIABLE=value. For -ours it is
the numgames program. A solving peer reads a puzzle a line, with . for a blank,
and prints its solution, "multiple" or "none". A counting peer is given a limit as
its last argument, and prints a number a line. A generating peer is given the
number of puzzles as its last argument, and prints a puzzle a line.
For other kinds, a peer reads the lines that numgames writes, and may print
"unique" in place of the solution.

`

// A bench is the settings of one run.
type bench struct {
	ours, peers programs
	files       []string
	runs        int
	seconds     float64
	count       int
	rng         *rand.Rand
	scratch     string // a directory
	out         io.Writer
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "sudokubench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) (err error) {
	b := bench{out: out}
	flags := flag.NewFlagSet("sudokubench", flag.ExitOnError)
	flags.Var(&b.ours, "ours", "a build of numgames, as `NAME=COMMAND`")
	flags.Var(&b.peers, "peer", "a program to compare with, as `NAME=COMMAND`")
	flags.IntVar(&b.runs, "runs", 5, "take the median of this many runs")
	flags.Float64Var(&b.seconds, "seconds", 1, "copy a file's puzzles until the first peer takes about this long; 0 takes each once")
	flags.IntVar(&b.count, "n", 0, "the number of puzzles, instead of the job's own choice")
	seed := flags.Uint64("seed", 1, "of the permutations and the random grids")
	flags.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flags.PrintDefaults()
	}

	jobs := map[string]func() error{
		"solve": b.solve, "single": b.single, "sparse": b.sparse, "clash": b.clash, "count": b.countSolutions,
		"cores": b.cores, "instructions": b.instructions, "gen": b.gen, "stream": b.stream, "start": b.start,
		"kinds": b.kinds, "first": b.first,
	}
	if len(args) == 0 || jobs[args[0]] == nil || flags.Parse(args[1:]) != nil || len(b.ours) == 0 || b.runs < 1 {
		flags.Usage()
		return errors.New("give a job and at least one -ours")
	}
	b.files, b.rng = flags.Args(), rand.New(rand.NewPCG(*seed, 0))
	if b.scratch, err = os.MkdirTemp("", "sudokubench"); err != nil {
		return err
	}
	return errors.Join(jobs[args[0]](), os.RemoveAll(b.scratch))
}

// header starts a Markdown table.
func (b *bench) header(cells ...string) {
	_, _ = fmt.Fprintln(b.out)
	b.row(cells...)
	_, _ = fmt.Fprintln(b.out, strings.Repeat("|---", len(cells))+"|")
}

func (b *bench) row(cells ...string) {
	_, _ = fmt.Fprintln(b.out, "|", strings.Join(cells, " | "), "|")
}
