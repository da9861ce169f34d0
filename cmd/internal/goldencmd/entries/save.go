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

// A Result says what was saved.
type Result struct {
	Game   *store.Game
	Rounds []golden.Round

	made  bool
	known int // how many of the players, in order of joining, are not newcomers
}

// Save checks a batch and stores its rounds with add: all of them, or none.
func (rec *Recorder) Save(ctx context.Context, b Batch, add AddFunc) (r Result, err error) {
	rules := rec.rules
	if !rec.exists {
		if rules, err = rec.opts.rules.Apply(b.table.Rules); err != nil {
			return r, err
		}
	}
	rounds, err := b.validate(rec.env, rules, rec.opts.skipInvalid)
	if err != nil {
		return r, err
	}
	err = rec.opts.place.Update(ctx, func(tx *store.Tx) error {
		g, made, err := rec.opts.place.FindOrMake(tx, &rec.opts.rules, rules)
		if err != nil {
			return err
		}
		if r.Game, r.made = g, made; g.Rules != rules {
			return lang.Errorf("game %q has just been made with other rules; nothing was saved, so check them and try again", g.Name)
		}
		if b.source != "" && !rec.opts.again {
			if err := b.checkNew(g, rounds); err != nil {
				return err
			}
		}
		return r.fill(g, rounds, add)
	})
	if err == nil {
		rec.noteAssumptions(b, rules, r)
	}
	return r, err
}

func (b Batch) checkNew(g *store.Game, rounds [][]golden.Entry) error {
	at, held, err := g.FindRepeat(rounds)
	switch {
	case err != nil || held == 0:
		return err
	case len(rounds) > 1:
		return lang.Errorf("%s: its round %d is already round %d of game %q, so nothing was saved; --again adds it all the same",
			b.source, at+1, held, g.Name)
	}
	return lang.Errorf("%s: these entries are already round %d of game %q, so nothing was saved; --again adds them all the same",
		b.source, held, g.Name)
}

func (r *Result) fill(g *store.Game, rounds [][]golden.Entry, add AddFunc) error {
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
	return nil
}

func (rec *Recorder) noteAssumptions(b Batch, rules golden.Rules, r Result) {
	if r.made {
		view.Made(rec.env, r.Game.Name, rules)
	}
	if r.made && rec.rules.Numbers == 0 && rules.Numbers == 2 && b.table.BareCommas {
		noteCommas(rec.env, r.Rounds[0])
	}
	if len(r.Rounds) == len(b.table.Rounds) { // or skipping has emptied a round
		b.noteOtherPoints(rec.env, r.Rounds)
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
func (b Batch) noteOtherPoints(env *cli.Env, saved []golden.Round) {
	const tolerance = 0.005 // some files round them to a few digits
	for i, round := range saved {
		recorded, point := b.table.Rounds[i].Golden, round.Golden.Float64()
		if recorded != nil && math.Abs(recorded.Float64()-point) > tolerance*math.Abs(point) {
			env.Notef("The file gives round %d the golden point %v, but by this game's rules it is %v.", round.Number, *recorded, round.Golden)
			return
		}
	}
}

// Confirm says what was saved, and who is new or was missed.
func (r *Result) Confirm(env *cli.Env) {
	first, last := r.Rounds[0], r.Rounds[len(r.Rounds)-1]
	if len(r.Rounds) == 1 {
		env.Notef("Saved round %d of game %q.", last.Number, r.Game.Name)
	} else {
		env.Notef("Saved rounds %d to %d of game %q.", first.Number, last.Number, r.Game.Name)
	}
	if first.Number > 1 {
		view.Attendance(env, r.Game, r.known, last)
	}
	view.NearMatches(env, r.Game, r.known, last)
}
