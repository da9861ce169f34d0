// Package entries takes entries into a game from arguments, a table or the
// prompt. Wherever they come from, they are checked alike and saved in one
// transaction, which makes the default game if there is none.
package entries

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// Options are the flags of a command that takes entries in.
type Options struct {
	Table  sheet.Options
	Format cli.Format

	place       flags.Place
	rules       flags.Rules
	skipInvalid bool
	again       bool
}

// AddFlags adds the flags that round and import share.
func (o *Options) AddFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.skipInvalid, "skip-invalid", false, "leave out bad entries instead of refusing everything")
	cmd.Flags().BoolVar(&o.again, "again", false, "add a table even though the game already holds it")
	ColumnsVar(cmd, &o.Table.NameColumns, "name-column", "COLUMN", "the table's column of names, by title or position")
	ColumnsVar(cmd, &o.Table.NumberColumns, "number-columns", "A[,B]", "the table's columns of numbers")
	cli.EncodingVar(cmd, &o.Table.Encoding)
	o.place.AddFlags(cmd)
	o.rules.Add(cmd)
	cli.FormatVar(cmd, &o.Format)
}

// ColumnsVar adds a flag that names columns of a table.
func ColumnsVar(cmd *cobra.Command, target *[]string, name, value, usage string) {
	cli.Var(cmd, target, cli.Flag{Name: name, Value: value, Usage: usage}, func(text string) ([]string, error) {
		selectors := strings.Split(text, ",")
		for _, selector := range selectors {
			if golden.NameKey(selector) == "" {
				return nil, lang.Errorf("give titles or positions of columns, with commas between them")
			}
		}
		return append(*target, selectors...), nil
	})
}

// An Intake is one command's way into a game.
type Intake struct {
	preview
	env  *cli.Env
	opts Options
}

// A preview is what is known of the game before any entry is read.
type preview struct {
	game    string
	exists  bool
	round   int          // the next one
	rules   golden.Rules // Numbers is 0 if the entries decide
	players []golden.Standing
}

// Start finds the game first, so that nobody types a round only to hear that it
// has nowhere to go.
func Start(ctx context.Context, env *cli.Env, opts Options) (*Intake, error) {
	in := &Intake{env: env, opts: opts}
	return in, opts.place.View(ctx, in.look)
}

func (in *Intake) look(tx *store.Tx) error {
	g, err := in.opts.place.Find(tx)
	if err != nil {
		return err
	}
	if g == nil {
		in.preview = preview{game: flags.DefaultGame, round: 1}
		in.rules, err = in.opts.rules.Apply(golden.DefaultRules())
		in.rules.Numbers = in.opts.rules.Numbers()
		return err
	}
	in.preview = preview{game: g.Name, exists: true, round: g.Rounds + 1, rules: g.Rules, players: g.Players()}
	if err := in.opts.rules.Check(g.Name, g.Rules); err != nil {
		return err
	}
	return g.CheckNotPending()
}

// A Delivery is entries on their way into a game, not yet checked.
type Delivery struct {
	table  *sheet.Table
	source string // the file's name; empty for what was typed
}

// ReadTable reads the named file, or stdin for "-".
func (in *Intake) ReadTable(path string) (Delivery, error) {
	file, err := in.env.Open(path)
	if err != nil {
		return Delivery{}, err
	}
	defer file.Close()
	opts := in.opts.Table
	opts.Numbers, opts.Notef = in.rules.Numbers, in.env.Notef
	table, err := sheet.Read(file, opts)
	if err != nil {
		return Delivery{}, lang.Errorf("%s: %w", file.Name(), err)
	}
	return Delivery{table, file.Name()}, nil
}
