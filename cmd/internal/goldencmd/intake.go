package goldencmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/choose"
	"github.com/numgames/numgames/cmd/internal/goldencmd/rulebook"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/tell"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// intakeOptions are shared by round and import, which both take in entries and
// make the default game if there is none.
type intakeOptions struct {
	place       choose.Place
	rules       rulebook.Flags
	table       sheet.Options
	format      cli.Format
	skipInvalid bool
	again       bool
}

func (o *intakeOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.skipInvalid, "skip-invalid", false, "leave out bad entries instead of refusing everything")
	cmd.Flags().BoolVar(&o.again, "again", false, "add a table even though the game already holds it")
	columnsVar(cmd, &o.table.NameColumns, "name-column", "COLUMN", "the table's column of names, by title or position")
	columnsVar(cmd, &o.table.NumberColumns, "number-columns", "A[,B]", "the table's columns of numbers")
	cli.EncodingVar(cmd, &o.table.Encoding)
	o.place.AddFlags(cmd)
	o.rules.Add(cmd)
	cli.FormatVar(cmd, &o.format)
}

func columnsVar(cmd *cobra.Command, target *[]string, name, value, usage string) {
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

// A preview is what is known of the game before any entry is read, so that
// nobody types a round only to hear that it has nowhere to go.
type preview struct {
	game    string
	exists  bool
	round   int          // the next one
	rules   golden.Rules // Numbers is 0 if the entries decide
	players []golden.Standing
}

func (o *intakeOptions) preview(ctx context.Context) (p preview, err error) {
	err = o.place.View(ctx, func(tx *store.Tx) error {
		g, err := o.place.Find(tx)
		if err != nil {
			return err
		}
		if g == nil {
			p = preview{game: choose.DefaultGame, round: 1}
			p.rules, err = o.rules.Apply(golden.DefaultRules())
			p.rules.Numbers = o.rules.Numbers()
			return err
		}
		p = preview{game: g.Name, exists: true, round: g.Rounds + 1, rules: g.Rules, players: g.Players()}
		if err := o.rules.Check(g.Name, g.Rules); err != nil {
			return err
		}
		return g.CheckNotPending()
	})
	return p, err
}

// A delivery is entries on their way into a game.
type delivery struct {
	*sheet.Table
	source string // the file's name; empty for what was typed
}

func (o *intakeOptions) readTable(env *cli.Env, path string, p preview) (delivery, error) {
	in, err := env.Open(path)
	if err != nil {
		return delivery{}, err
	}
	defer in.Close()
	o.table.Numbers, o.table.Notef = p.rules.Numbers, env.Notef
	table, err := sheet.Read(in, o.table)
	if err != nil {
		return delivery{}, lang.Errorf("%s: %w", in.Name(), err)
	}
	return delivery{table, in.Name()}, nil
}

// A receipt says where a delivery went.
type receipt struct {
	game    string
	rules   golden.Rules
	made    bool
	rounds  []golden.Round
	players []golden.Standing // in order of joining
	known   int               // how many of them are not newcomers
}

// save checks a delivery and stores its rounds with add, in one transaction.
func (o *intakeOptions) save(ctx context.Context, env *cli.Env, p preview, d delivery, add addFunc) (r receipt, err error) {
	if r.rules = p.rules; !p.exists {
		if r.rules, err = o.rules.Apply(d.Rules); err != nil {
			return r, err
		}
	}
	rounds, err := d.admit(env, r.rules, o.skipInvalid)
	if err != nil {
		return r, err
	}
	err = o.place.Update(ctx, func(tx *store.Tx) error {
		g, made, err := o.place.FindOrMake(tx, &o.rules, r.rules)
		if err != nil {
			return err
		}
		if r.game, r.made = g.Name, made; g.Rules != r.rules {
			return lang.Errorf("game %q has just been made with other rules; nothing was saved, so check them and try again", g.Name)
		}
		if d.source != "" && !o.again {
			if err := d.checkNew(g, rounds); err != nil {
				return err
			}
		}
		return r.fill(g, rounds, add)
	})
	if err == nil && r.made {
		tell.Made(env, r.game, r.rules)
	}
	return r, err
}

type addFunc func(*store.Game, []golden.Entry) (golden.Round, error)

func (r *receipt) fill(g *store.Game, rounds [][]golden.Entry, add addFunc) error {
	r.known = len(g.Players())
	for _, entries := range rounds {
		round, err := add(g, entries)
		if err != nil {
			return err
		}
		if r.rounds = append(r.rounds, round); round.Number == 1 {
			r.known = len(round.Players)
		}
	}
	r.players = g.Players()
	return nil
}

// confirm says what was saved, and who is new or was missed.
func (r *receipt) confirm(env *cli.Env) {
	first, last := r.rounds[0], r.rounds[len(r.rounds)-1]
	if len(r.rounds) == 1 {
		env.Notef("Saved round %d of game %q.", last.Number, r.game)
	} else {
		env.Notef("Saved rounds %d to %d of game %q.", first.Number, last.Number, r.game)
	}
	tell.Attendance(env, r.players, r.known, last)
}

func (d delivery) checkNew(g *store.Game, rounds [][]golden.Entry) error {
	at, held, err := g.FindRepeat(rounds)
	switch {
	case err != nil || held == 0:
		return err
	case len(rounds) > 1:
		return lang.Errorf("%s: its round %d is already round %d of game %q, so nothing was saved; --again adds it all the same",
			d.source, at+1, held, g.Name)
	}
	return lang.Errorf("%s: these entries are already round %d of game %q, so nothing was saved; --again adds them all the same",
		d.source, held, g.Name)
}
