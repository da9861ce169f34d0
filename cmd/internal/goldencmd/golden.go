// Package goldencmd holds the commands of the Golden Point game.
package goldencmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// New returns the golden command with its subcommands.
func New(env *cli.Env) *cobra.Command {
	cmd := cli.Group(&cobra.Command{Use: "golden", Short: "Run the Golden Point game"})
	cmd.AddCommand(newServeCommand(env))
	cmd.AddCommand(newBotCommand(env), newArenaCommand(env))
	return cmd
}
