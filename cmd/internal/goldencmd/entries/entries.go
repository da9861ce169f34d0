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
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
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

// A Recorder takes one command's entries into a game.
type Recorder struct {
	gameState
	env  *cli.Env
	opts Options
}

// A gameState is what is known of the game before any entry is read.
type gameState struct {
	game    string
	exists  bool
	round   int          // the next one
	rules   golden.Rules // Numbers is 0 if the entries decide
	players []golden.Standing
}

// Start finds the game first, so that nobody types a round only to hear that it
// has nowhere to go.
func Start(ctx context.Context, env *cli.Env, opts Options) (*Recorder, error) {
	rec := &Recorder{env: env, opts: opts}
	return rec, opts.place.View(ctx, rec.readGame)
}

func (rec *Recorder) readGame(tx *store.Tx) error {
	g, err := rec.opts.place.Find(tx)
	if err != nil {
		return err
	}
	if g == nil {
		rec.gameState = gameState{game: flags.DefaultGame, round: 1}
		rec.rules, err = rec.opts.rules.Apply(golden.DefaultRules())
		rec.rules.Numbers = rec.opts.rules.Numbers()
		return err
	}
	rec.gameState = gameState{game: g.Name, exists: true, round: g.Rounds + 1, rules: g.Rules, players: g.Players()}
	if err := rec.opts.rules.Check(g.Name, g.Rules); err != nil {
		return err
	}
	return g.CheckNotPending()
}

// A Batch is entries on their way into a game, not yet checked.
type Batch struct {
	table  *sheet.Table
	source string // the file's name; empty for what was typed
}

// ReadTable reads the named file, or stdin for "-".
func (rec *Recorder) ReadTable(path string) (Batch, error) {
	file, err := rec.env.Open(path)
	if err != nil {
		return Batch{}, err
	}
	defer file.Close()
	opts := rec.opts.Table
	opts.Numbers, opts.Notef = rec.rules.Numbers, rec.env.Notef
	table, err := sheet.Read(file, opts)
	if err == nil && table.StatedRules != "" {
		table.Rules, err = flags.ParseRules(table.StatedRules)
	}
	if err != nil {
		return Batch{}, lang.Errorf("%s: %w", file.Name(), view.Error(err))
	}
	return Batch{table, file.Name()}, nil
}
