// Package sudokucmd holds the commands of sudoku.
package sudokucmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// New returns the sudoku command with its subcommands.
func New(env *cli.Env) *cobra.Command {
	cmd := cli.Group(&cobra.Command{
		Use:   "sudoku",
		Short: "Solve, make, explain, play and print sudoku",
		Long: `Solve, make, explain, play and print sudoku.

A puzzle comes from an argument, a file or stdin, in any usual layout: one line, nine rows, a bordered grid, a spreadsheet's cells, or another program's file. A blank is . or 0, and r1c4 is the cell in row 1, column 4.`,
		Example: `# Play a game
numgames sudoku play

# Solve every puzzle in a file
numgames sudoku solve puzzles.txt

# Print a booklet
numgames sudoku gen -n 50 | numgames sudoku print -o book.pdf`,
	})
	cmd.AddCommand(newGenCommand(env), newSolveCommand(env), newCountCommand(env), newCanonCommand(env))
	cmd.AddCommand(newCheckCommand(env))
	cmd.AddCommand(newRateCommand(env), newHintCommand(env))
	cmd.AddCommand(newPlayCommand(env))
	cmd.AddCommand(newPrintCommand(env))
	return cmd
}
