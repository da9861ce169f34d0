// Package abcmd holds the commands of Bulls and Cows.
package abcmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// New returns the ab command with its subcommands.
func New(_ *cli.Env) *cobra.Command {
	return cli.Group(&cobra.Command{Use: "ab", Short: "Play and solve Bulls and Cows (1A2B)"})
}
