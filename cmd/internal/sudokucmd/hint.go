package sudokucmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

type hintOptions struct {
	input      inputOptions
	format     cli.Format
	all        bool
	untilDigit bool
}

func newHintCommand(env *cli.Env) *cobra.Command {
	var opts hintOptions
	cmd := &cobra.Command{
		Use:   "hint [PUZZLE|FILE]...",
		Short: "Explain the next step of a puzzle",
		Long: "Show the easiest deduction that can be made next: its technique, why it holds, and where it is " +
			"in the grid. Fill in the digits that you have found so far, and ask again when you are stuck.\n\n" +
			"Some steps only remove candidates, which a grid of digits cannot record. " +
			"--until-digit goes on to the first step that fills a cell.\n\n" +
			"Exits 1 if a puzzle does not have exactly one solution, or needs a technique beyond dynamic chains.",
		Example: "numgames sudoku hint puzzle.txt\n\n" +
			"# The whole solution, step by step, with grids\n" +
			"numgames sudoku hint --all --format grid puzzle.txt | less",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cli.Exclusive(cmd, "all", "until-digit"); err != nil {
				return err
			}
			return runHint(cmd.Context(), env, &opts, args)
		},
	}
	cmd.Flags().BoolVar(&opts.all, "all", false, "show every step to the solution")
	cmd.Flags().BoolVar(&opts.untilDigit, "until-digit", false, "show the steps up to the next digit")
	formatVar(cmd, &opts.format)
	opts.input.addFlags(cmd)
	return cmd
}

func runHint(ctx context.Context, env *cli.Env, opts *hintOptions, args []string) error {
	out := newHintPrinter(env, opts)
	var verdict error
	for p, err := range opts.input.puzzles(env, args) {
		if err != nil {
			return err
		}
		verdict = cli.Worse(verdict, opts.hint(ctx, out, p))
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return verdict
}

// hint prints the steps that were asked for, or why there are none.
func (o *hintOptions) hint(ctx context.Context, out *hintPrinter, p puzzle) (verdict error) {
	out.begin(p)
	if p.Err != nil {
		out.refuse(statusInvalid, func(lang.Language) error { return describeDamage(p.Err) })
		return cli.ErrReported
	}
	position, err := logic.NewPosition(p.Grid())
	if e, ok := errors.AsType[*logic.NotUniqueError](err); ok {
		out.refuse(statusOf(e.Status), func(l lang.Language) error { return notUnique(l, p.Grid(), e.Status) })
		return cli.ErrNo
	}
	for ctx.Err() == nil {
		step, ok := position.Next()
		switch {
		case position.Grid().Blanks() == 0:
			out.complete(position)
			return nil
		case !ok:
			out.stuck(position)
			return cli.ErrNo
		}
		out.step(position, step)
		position.Apply(step)
		if !o.all && (!o.untilDigit || len(step.Place) > 0) {
			break
		}
	}
	return nil
}
