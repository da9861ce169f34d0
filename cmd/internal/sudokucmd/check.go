package sudokucmd

import (
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/game"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

type checkOptions struct {
	input  inputOptions
	format cli.Format
	givens *string // nil without --puzzle
}

func newCheckCommand(env *cli.Env) *cobra.Command {
	var opts checkOptions
	cmd := &cobra.Command{
		Use:   "check [GRID|FILE]...",
		Short: "Find the mistakes in a grid",
		Long: `Say whether a grid is complete, incomplete but right so far, or wrong (exit 1), and name the digits that clash.

Given the puzzle that the grid started from, it also names the entries that break no rule but are wrong. It never gives away a right digit.`,
		Example: `# Look for clashes
numgames sudoku check attempt.txt

# Find the wrong entries too
numgames sudoku check --puzzle puzzle.txt attempt.txt`,
		RunE: func(cmd *cobra.Command, args []string) error { return runCheck(cmd.Context(), env, &opts, args) },
	}
	cli.Var(cmd, &opts.givens, cli.Flag{
		Name: "puzzle", Usage: "the `GIVENS` that the grid started from: a puzzle or a file",
	}, func(arg string) (*string, error) { return &arg, nil })
	opts.input.addFlags(cmd)
	formatVar(cmd, &opts.format)
	return cmd
}

func runCheck(ctx context.Context, env *cli.Env, opts *checkOptions, args []string) error {
	givens, err := opts.readGivens(env)
	if err != nil {
		return lang.Errorf("%s: %w", "--puzzle", err)
	}
	printer := checkPrinter{env: env, format: settleFormat(env, opts.format)}
	var outcome error
	for p, err := range opts.input.puzzles(env, args) {
		if err != nil {
			return err
		}
		if p.Err != nil {
			env.Report(p.damage())
			printer.write(invalidCheckRecord(p))
			outcome = cli.ErrReported
			continue
		}
		from := givens
		if opts.givens == nil && p.Entries != (sudoku.Grid{}) {
			from = p.Givens
		}
		_, marks := p.Position()
		v, err := game.Check(ctx, variant.FromClassic(from), cellsOf(p.Grid()), marks)
		if err != nil {
			return err
		}
		printer.print(p, v)
		if v.Status() == game.Wrong && outcome == nil {
			outcome = cli.ErrNo
		}
	}
	return outcome
}

// readGivens returns the one puzzle of --puzzle, or an empty grid without it.
func (o *checkOptions) readGivens(env *cli.Env) (sudoku.Grid, error) {
	var givens []sudoku.Grid
	if o.givens == nil {
		return sudoku.Grid{}, nil
	}
	for p, err := range o.input.puzzles(env, []string{*o.givens}) {
		switch {
		case err != nil:
			return sudoku.Grid{}, err
		case p.Err != nil:
			return sudoku.Grid{}, p.damage()
		case len(givens) > 0:
			return sudoku.Grid{}, p.locate(lang.Errorf("this is a second puzzle; give just one"))
		}
		givens = append(givens, p.Givens)
	}
	return givens[0], nil
}

// A checkRecord is a review as the machine formats have it.
type checkRecord struct {
	Line    int         `json:"line"`
	Puzzle  string      `json:"puzzle"`
	Status  status      `json:"status"`
	Blanks  int         `json:"blanks"`
	Clashes [][2]string `json:"clashes"`
	Wrong   []string    `json:"wrong"`
	Changed []string    `json:"changed"`
	Error   string      `json:"error,omitempty"`
}

func newCheckRecord(line int, v game.Review) checkRecord {
	record := checkRecord{
		Line: line, Puzzle: v.Puzzle.Alphabet.Format(v.Grid), Status: status(v.Status()), Blanks: v.Grid.Blanks(),
		Clashes: [][2]string{}, Wrong: cellNames(v.Puzzle.Kind, v.Wrong), Changed: cellNames(v.Puzzle.Kind, v.Changed),
	}
	for _, clash := range v.Clashes {
		record.Clashes = append(record.Clashes, [2]string(cellNames(v.Puzzle.Kind, clash.Cells[:])))
	}
	return record
}

func invalidCheckRecord(p puzzle) checkRecord {
	return checkRecord{
		Line: p.Line, Status: statusInvalid, Clashes: [][2]string{}, Wrong: []string{}, Changed: []string{},
		Error: describeDamage(p.Err).Error(),
	}
}

func cellNames(kind *variant.Kind, cells []variant.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = kind.Place(cell).String()
	}
	return names
}

// clashingCells names each cell that is in a clash, once.
func (r checkRecord) clashingCells() []string {
	var names []string
	for _, pair := range r.Clashes {
		names = append(names, pair[:]...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

type checkPrinter struct {
	env     *cli.Env
	format  cli.Format
	started bool
}

func (c *checkPrinter) print(p puzzle, v game.Review) {
	if c.format == gridFormat {
		if c.started {
			c.env.Out.Println("")
		}
		c.started = true
		view.ShowReview(c.env, v)
		return
	}
	c.write(newCheckRecord(p.Line, v))
	if c.format == lineFormat {
		for _, fault := range view.Faults(c.env.Lang, v) {
			c.env.Report(p.locate(lang.Errorf("%s", fault)))
		}
	}
}

// write prints a record in a machine format. Output keeps its own write errors.
func (c *checkPrinter) write(r checkRecord) {
	switch c.format {
	case cli.JSON:
		_ = cli.WriteJSON(c.env.Out, r)
	case cli.CSV:
		table := csv.NewWriter(c.env.Out)
		if !c.started {
			_ = table.Write([]string{"line", "puzzle", "status", "blanks", "clashes", "wrong", "changed"})
		}
		c.started = true
		_ = table.Write([]string{
			strconv.Itoa(r.Line), r.Puzzle, string(r.Status), strconv.Itoa(r.Blanks),
			strings.Join(r.clashingCells(), " "), strings.Join(r.Wrong, " "), strings.Join(r.Changed, " "),
		})
		table.Flush()
	case lineFormat:
		colors := c.env.Out.Colors
		c.env.Out.Println(strings.TrimSpace(string(r.Status)+" "+r.Puzzle) +
			colors.Bad(cellField("clashes", r.clashingCells())) +
			colors.Warn(cellField("wrong", r.Wrong)+cellField("changed", r.Changed)))
	default:
	}
}

func cellField(name string, cells []string) string {
	if len(cells) == 0 {
		return ""
	}
	return " " + name + "=" + strings.Join(cells, ",")
}
