package sudokucmd

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
)

type canonOptions struct {
	batchOptions
	unique bool
}

func newCanonCommand(env *cli.Env) *cobra.Command {
	var opts canonOptions
	cmd := &cobra.Command{
		Use:   "canon [PUZZLE|FILE]...",
		Short: "Print the canonical form of puzzles, or drop equivalent ones",
		Long: "Print the canonical (minlex) form of classic 9×9 puzzles from arguments, files or stdin.\n" +
			"Two puzzles have the same form if one turns into the other by relabelling digits, transposing, " +
			"and reordering bands, stacks, the rows of a band or the columns of a stack.\n" +
			"A puzzle that cannot be read, or is of another kind, gets the line \"invalid\" and exit code 2.",
		Example: "# Print each puzzle's form\n" +
			"numgames sudoku canon puzzles.txt\n" +
			"# Drop the puzzles that are equivalent to an earlier one\n" +
			"numgames sudoku canon --unique puzzles.txt -o distinct.txt",
		RunE: func(cmd *cobra.Command, args []string) error { return runCanon(cmd.Context(), env, &opts, args) },
	}
	opts.addFlags(cmd)
	for _, forOtherKinds := range []string{"size", "variant", "budget"} {
		cmd.Flag(forOtherKinds).Hidden = true
	}
	cli.OutputVar(cmd, env)
	cmd.Flags().BoolVar(&opts.unique, "unique", false, "print the first puzzle of each form, instead of the forms")
	return cmd
}

func runCanon(ctx context.Context, env *cli.Env, opts *canonOptions, args []string) error {
	c := canonizer{env: env, format: settleFormat(env, opts.format)}
	if opts.unique {
		c.seen = gridSet{}
	}
	return opts.answerAll(ctx, env, args, batchJob{
		blockSize:   8 << 10,
		csvHeader:   "line,puzzle,minlex,error",
		newAnswerer: func() answerer { return c.answer },
	})
}

type canonizer struct {
	env    *cli.Env
	format cli.Format
	seen   gridSet // the forms so far; nil without --unique
}

type canonRecord struct {
	Line   int    `json:"line"`
	Puzzle string `json:"puzzle"`
	Minlex string `json:"minlex"`
	Error  string `json:"error,omitempty"`
	kindFields
}

func (c canonizer) answer(b *batch, p *ordered.Page) {
	forms := make([]sudoku.Grid, len(b.grids))
	for i := range forms {
		forms[i] = b.grids[i].Minlex()
	}
	if c.seen != nil {
		p.Flush() // waits for the earlier batches, after which only this one uses seen
	}
	for i := range forms {
		switch given := b.puzzle(i); {
		case given.Err != nil:
			c.addInvalid(p, canonRecord{Line: given.Line}, describeDamage(given.Err))
			b.damaged(i, p)
		case given.Variant != nil:
			refusal := lang.Errorf("canon takes only classic 9×9 puzzles, and this one is of another kind")
			c.addInvalid(p, canonRecord{Line: given.Line, Puzzle: given.Text(), kindFields: kindFieldsOf(given.Variant)}, refusal)
			p.Report(given.locate(refusal))
			p.Conclude(cli.ErrReported)
		case c.seen == nil || c.seen.add(&forms[i]):
			c.add(p, given, forms[i])
		}
		p.EndResult()
	}
}

func (c canonizer) add(p *ordered.Page, given puzzle, form sudoku.Grid) {
	if c.format == cli.JSON || c.format == cli.CSV {
		c.addRecord(p, canonRecord{Line: given.Line, Puzzle: given.Givens.String(), Minlex: form.String()})
		return
	}
	shown := given
	if c.seen == nil {
		shown.Givens = form
	}
	if c.format == gridFormat {
		p.Add("\n", board.Board{Puzzle: shown.Clues()}.Draw(c.env.Out))
	} else {
		p.Text = append(shown.Givens.Append(p.Text), '\n')
	}
}

func (c canonizer) addInvalid(p *ordered.Page, record canonRecord, cause error) {
	switch c.format {
	case lineFormat:
		p.Add(string(statusInvalid), "\n")
	case gridFormat:
		p.Add("\n", c.env.Out.Colors.Bad(c.env.Lang.Text("This puzzle could not be read as a classic 9×9.")), "\n")
	default:
		record.Error = lang.English.Error(cause)
		c.addRecord(p, record)
	}
}

func (c canonizer) addRecord(p *ordered.Page, record canonRecord) {
	if c.format == cli.JSON {
		_ = cli.WriteJSON(p, record) // a page takes every write
		return
	}
	p.AddCSV(strconv.Itoa(record.Line), record.Puzzle, record.Minlex, record.Error)
}

// A gridSet holds grids at two cells a byte.
type gridSet map[[(len(sudoku.Grid{}) + 1) / 2]byte]struct{}

// add reports whether the grid is new.
func (s gridSet) add(g *sudoku.Grid) bool {
	var packed [(len(g) + 1) / 2]byte
	for c, d := range g {
		packed[c/2] |= byte(d) << (c % 2 * 4)
	}
	before := len(s)
	s[packed] = struct{}{}
	return len(s) > before
}
