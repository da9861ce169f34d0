package sudokucmd

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

const maxJobs = 256

// jobs is the value of --jobs.
type jobs int

func jobsVar(cmd *cobra.Command, target *jobs) {
	cli.IntVar(cmd, target, cli.Flag{
		Name: "jobs", Shorthand: "j", Default: "0", Setting: "sudoku.jobs", Usage: "how many cores to use; 0 is all of them",
	}, 0, maxJobs)
}

// cores returns how many shares to work on at once.
func (j jobs) cores() int {
	if j == 0 {
		return min(runtime.GOMAXPROCS(0), maxJobs)
	}
	return int(j)
}
