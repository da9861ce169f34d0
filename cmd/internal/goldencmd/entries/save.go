package entries

import (
	"context"
	"math"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// An AddFunc stores one round.
type AddFunc func(*store.Game, []golden.Entry) (golden.Round, error)

// A Receipt says what was saved.
type Receipt struct {
	Rounds    []golden.Round
	Standings []golden.Standing

	game    string
	made    bool
	players []golden.Standing // in order of joining
	known   int               // how many of them are not newcomers
}

// Save checks a delivery and stores its rounds with add: all of them, or none.
func (in *Intake) Save(ctx context.Context, d Delivery, add AddFunc) (r Receipt, err error) {
	rules := in.rules
	if !in.exists {
		if rules, err = in.opts.rules.Apply(d.table.Rules); err != nil {
			return r, err
		}
	}
	rounds, err := d.admit(in.env, rules, in.opts.skipInvalid)
	if err != nil {
		return r, err
	}
	err = in.opts.place.Update(ctx, func(tx *store.Tx) error {
		g, made, err := in.opts.place.FindOrMake(tx, &in.opts.rules, rules)
		if err != nil {
			return err
		}
		if r.game, r.made = g.Name, made; g.Rules != rules {
			return lang.Errorf("game %q has just been made with other rules; nothing was saved, so check them and try again", g.Name)
		}
		if d.source != "" && !in.opts.again {
			if err := d.checkNew(g, rounds); err != nil {
				return err
			}
		}
		return r.fill(g, rounds, add)
	})
	if err == nil {
		in.noteAssumptions(d, rules, r)
	}
	return r, err
}

func (d Delivery) checkNew(g *store.Game, rounds [][]golden.Entry) error {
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

func (r *Receipt) fill(g *store.Game, rounds [][]golden.Entry, add AddFunc) error {
	r.known = len(g.Players())
	for _, entries := range rounds {
		round, err := add(g, entries)
		if err != nil {
			return err
		}
		if r.Rounds = append(r.Rounds, round); round.Number == 1 {
			r.known = len(round.Players)
		}
	}
	r.players, r.Standings = g.Players(), g.Standings()
	return nil
}

func (in *Intake) noteAssumptions(d Delivery, rules golden.Rules, r Receipt) {
	if r.made {
		view.Made(in.env, r.game, rules)
	}
	if r.made && in.rules.Numbers == 0 && rules.Numbers == 2 && d.table.BareCommas {
		noteCommas(in.env, r.Rounds[0])
	}
	if len(r.Rounds) == len(d.table.Rounds) { // or skipping has emptied a round
		d.noteOtherPoints(in.env, r.Rounds)
	}
}

// noteCommas speaks up when a game became one of two numbers each by way of
// entries that could all have been decimals written with a comma.
func noteCommas(env *cli.Env, first golden.Round) {
	asDecimal := func(pair []golden.Number) string { return pair[0].String() + "." + pair[1].String() }
	for _, p := range first.Players {
		if _, err := golden.ParseNumber(asDecimal(p.Numbers)); err != nil && !p.AI {
			return
		}
	}
	pair := first.Players[0].Numbers
	env.Notef("%v,%v was read as two numbers. If you meant one, run 'numgames golden delete default' and start again with %s.",
		pair[0], pair[1], asDecimal(pair))
}

// noteOtherPoints speaks up if the file's own golden points are not the game's,
// which means that it was played by other rules.
func (d Delivery) noteOtherPoints(env *cli.Env, saved []golden.Round) {
	const tolerance = 0.005 // some files round them to a few digits
	for i, round := range saved {
		recorded, point := d.table.Rounds[i].Golden, round.Golden.Float64()
		if recorded != nil && math.Abs(recorded.Float64()-point) > tolerance*math.Abs(point) {
			env.Notef("The file gives round %d the golden point %v, but by this game's rules it is %v.", round.Number, *recorded, round.Golden)
			return
		}
	}
}

// Confirm says what was saved, and who is new or was missed.
func (r *Receipt) Confirm(env *cli.Env) {
	first, last := r.Rounds[0], r.Rounds[len(r.Rounds)-1]
	if len(r.Rounds) == 1 {
		env.Notef("Saved round %d of game %q.", last.Number, r.game)
	} else {
		env.Notef("Saved rounds %d to %d of game %q.", first.Number, last.Number, r.game)
	}
	if first.Number > 1 {
		view.Attendance(env, r.players, r.known, last)
	}
	view.NearMatches(env, r.players, r.known, last)
}
