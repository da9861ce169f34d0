package goldencmd

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/seat"
)

// addAIFlag adds --ai, which alone means the strongest strategy.
func addAIFlag(cmd *cobra.Command, choice *string) {
	cli.ChoiceVar(cmd, choice, cli.Flag{
		Name: "ai", Value: "STRATEGY", Usage: "add an AI from this round on: adaptive, classic, last, mean or random; off removes it",
	}, seat.Choices()...)
	cmd.Flags().Lookup("ai").NoOptDefVal = seat.Choices()[0]
}
