package sudokucmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// The two forms that text takes, which can also be asked for by name.
const (
	lineFormat cli.Format = "line"
	gridFormat cli.Format = "grid"
)

// formatVar adds --format with every format of the sudoku commands.
func formatVar(cmd *cobra.Command, target *cli.Format) {
	cli.FormatVar(cmd, target, lineFormat, gridFormat, cli.CSV)
}

// settleFormat turns text into grid on a terminal, and into line elsewhere.
func settleFormat(env *cli.Env, asked cli.Format) cli.Format {
	switch {
	case asked != cli.Text:
		return asked
	case env.Out.Terminal:
		return gridFormat
	}
	return lineFormat
}
