package goldencmd

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/seat"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/tell"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

type roundOptions struct {
	intakeOptions
	file string
	ai   string // one of seat.Choices, or empty to leave the AI as it is
	seed cli.Seed
}

func newRoundCommand(env *cli.Env) *cobra.Command {
	var opts roundOptions
	cmd := &cobra.Command{
		Use:   "round [NAME=X[,Y]...]",
		Short: "Score and save one round",
		Long: `Score and save one round. The entries come from the arguments, from a table (--file or a pipe), or from a prompt that hides what each player types.

The first round makes the game "default", with as many numbers each as its entries have; the rule flags apply only then. One bad entry refuses the whole round, unless --skip-invalid is given.`,
		Example: `# One number each
numgames golden round Ann=10 Bob=20 'Li Ming=60'
# Two numbers each, and the AI joins until --ai=off
numgames golden round Ann=10,20 Bob=30,40 --ai
# A table saved from a spreadsheet or a form
numgames golden round --file responses.csv
# Pass the keyboard round
numgames golden round`,
		Args:              cli.Args(0, math.MaxInt),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, args []string) error { return runRound(cmd.Context(), env, &opts, args) },
	}
	cli.Var(cmd, &opts.file, cli.Flag{Name: "file", Shorthand: "f", Value: "FILE", Usage: "read the entries from a table; - is stdin"}, notEmpty)
	cli.ChoiceVar(cmd, &opts.ai, cli.Flag{
		Name: "ai", Value: "STRATEGY", Usage: "add an AI from this round on: adaptive, classic, last, mean or random; off removes it",
	}, seat.Choices()...)
	cmd.Flags().Lookup("ai").NoOptDefVal = seat.Choices()[0]
	opts.addFlags(cmd)
	cli.SeedVar(cmd, &opts.seed)
	return cmd
}

func notEmpty(text string) (string, error) {
	if text == "" {
		return "", lang.Errorf("the name is blank")
	}
	return text, nil
}

func runRound(ctx context.Context, env *cli.Env, opts *roundOptions, args []string) error {
	p, err := opts.preview(ctx)
	if err != nil {
		return err
	}
	d, err := opts.collect(ctx, env, p, args)
	if errors.Is(err, errQuit) {
		env.Notef("Nothing was saved.")
		return nil
	} else if err != nil {
		return err
	}
	saved, err := opts.save(ctx, env, p, d, opts.play)
	if err != nil {
		return err
	}
	if saved.made && opts.rules.Numbers() == 0 && saved.rules.Numbers == 2 {
		noteCommas(env, saved.rounds[0])
	}
	defer saved.confirm(env)
	return printRound(env, opts.format, saved.rounds[0])
}

func (o *roundOptions) play(g *store.Game, people []golden.Entry) (golden.Round, error) {
	if o.ai != "" {
		if err := seat.Set(g, o.ai); err != nil {
			return golden.Round{}, err
		}
	}
	return seat.Play(g, people, o.seed.Value)
}

func (o *roundOptions) collect(ctx context.Context, env *cli.Env, p preview, args []string) (delivery, error) {
	switch {
	case len(args) > 0 && o.file != "":
		return delivery{}, lang.Errorf("give the entries either as arguments or with --file, not both")
	case len(args) > 0:
		return parseArguments(args)
	case o.file != "":
		return o.readTable(env, o.file, p)
	case !env.In.Terminal:
		return o.readTable(env, "-", p)
	}
	return askRound(ctx, env, o.table.Encoding, p)
}

func parseArguments(args []string) (delivery, error) {
	rows := make([]sheet.Row, len(args))
	for i, arg := range args {
		if slices.Contains(seat.Choices(), arg) {
			return delivery{}, lang.Errorf("write --ai=%s, with the equals sign", arg)
		}
		name, numbers, err := parseArgument(arg)
		if err != nil {
			return delivery{}, err
		}
		rows[i].Name, rows[i].Line = name, i+1
		rows[i].Numbers, rows[i].Err = sheet.ParseNumbers(numbers)
	}
	return typedDelivery(rows), nil
}

// noteCommas speaks up when a game became one of two numbers each by way of
// entries that could have been decimals written with a comma.
func noteCommas(env *cli.Env, first golden.Round) {
	for _, p := range first.Players {
		if _, err := golden.ParseNumber(asDecimal(p.Numbers)); err != nil && !p.AI {
			return
		}
	}
	numbers := first.Players[0].Numbers
	env.Notef("%v,%v was read as two numbers. If you meant one, run 'numgames golden delete default' and start again with %s.",
		numbers[0], numbers[len(numbers)-1], asDecimal(numbers))
}

func asDecimal(pair []golden.Number) string {
	return pair[0].String() + "." + pair[len(pair)-1].String()
}

func printRound(env *cli.Env, format cli.Format, round golden.Round) error {
	if format == cli.JSON {
		return cli.WriteJSON(env.Out, round)
	}
	tell.Round(env, round)
	return nil
}
