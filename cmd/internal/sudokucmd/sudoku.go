// Package sudokucmd holds the commands of sudoku.
package sudokucmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// New returns the sudoku command with its subcommands.
func New(_ *cli.Env) *cobra.Command {
	return cli.Group(&cobra.Command{Use: "sudoku", Short: "Solve, make, explain, play and print sudoku"})
}
