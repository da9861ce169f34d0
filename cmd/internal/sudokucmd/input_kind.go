package sudokucmd

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// kindOptions are the flags that choose a kind of sudoku.
type kindOptions struct {
	size     int // 0 without --size
	variants variant.Variants
}

func (o *kindOptions) addFlags(cmd *cobra.Command) {
	cli.IntVar(cmd, &o.size, cli.Flag{
		Name: "size", Value: "N", Usage: "the number of cells in a row: 4, 6, 8, 9, 12, 16 or 25",
	}, variant.MinSize, variant.MaxSize)
	var sizes []string
	for _, size := range variant.Sizes() {
		sizes = append(sizes, strconv.Itoa(size))
	}
	cli.Complete(cmd, "size", sizes...)
	cli.Var(cmd, &o.variants, cli.Flag{
		Name: "variant", Value: "LIST", Usage: "extra rules, separated by commas: diagonal, jigsaw, killer",
	}, parseVariants)
	cli.Complete(cmd, "variant", "diagonal", "jigsaw", "killer")
}

func parseVariants(list string) (variants variant.Variants, err error) {
	all := []variant.Variants{variant.Diagonal, variant.Jigsaw, variant.Killer}
	for name := range strings.SplitSeq(strings.ToLower(textio.Fold(list)), ",") {
		name = strings.TrimSpace(name)
		at := slices.IndexFunc(all, func(v variant.Variants) bool { return v.Names()[0] == name })
		if at < 0 {
			return 0, lang.Errorf("there is no variant %q; choose from diagonal, jigsaw and killer", name)
		}
		variants |= all[at]
	}
	return variants, nil
}

// check refuses a size that the variants do not come in.
func (o *kindOptions) check() error {
	if o.size == 0 {
		return nil
	}
	return view.KindFault(o.variants.Check(o.size))
}

// withinBudget returns the context for the work on one puzzle of another kind.
func (o *inputOptions) withinBudget(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.budget == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, o.budget)
}

// overBudget is the error for a puzzle whose time ran out.
func (o *inputOptions) overBudget() error {
	return lang.Errorf("gave up on this puzzle after %v; allow more time with --budget", o.budget)
}

// kindFields are what a JSON record adds for a puzzle of another kind.
type kindFields struct {
	Size     int      `json:"size,omitzero"`
	Variants []string `json:"variants,omitzero"`
}

// kindFieldsOf returns the fields of p, which is nil for a classic puzzle.
func kindFieldsOf(p *variant.Puzzle) kindFields {
	if p == nil {
		return kindFields{}
	}
	return kindFields{p.Kind.Size(), p.Kind.Variants().Names()}
}
