// Command abbench compares the CPU time of exact Bulls and Cows solvers.
//
//	go run ./cmd/internal/tools/abbench [-runs N] TOTAL NAME=COMMAND...
//
// Each COMMAND is run by sh, and must print TOTAL, the game's least total of guesses.
// The report gives each one's median time, and its ratio to the first one's.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 1, "how many times to run each command")
	flag.Parse()
	if flag.NArg() < 2 || *runs < 1 {
		log.Fatal("usage: abbench [-runs N] TOTAL NAME=COMMAND...")
	}
	var first time.Duration
	for i, solver := range flag.Args()[1:] {
		name, command, ok := strings.Cut(solver, "=")
		if !ok {
			log.Fatalf("%q is not NAME=COMMAND", solver)
		}
		cpu, err := median(command, flag.Arg(0), *runs)
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		if i == 0 {
			first = cpu
		}
		fmt.Printf("%-20s %9.3f s  %7.1f×\n", name, cpu.Seconds(), cpu.Seconds()/first.Seconds())
	}
}

func median(command, total string, runs int) (time.Duration, error) {
	answer := regexp.MustCompile(`\b` + regexp.QuoteMeta(total) + `\b`)
	times := make([]time.Duration, runs)
	for i := range times {
		cmd := exec.Command("sh", "-c", command)
		cmd.Stderr = os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return 0, err
		}
		if !answer.Match(out) {
			return 0, fmt.Errorf("its output lacks the total %s: %q", total, out)
		}
		times[i] = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	slices.Sort(times)
	return times[runs/2], nil
}
