package store

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// Amend replaces or adds people's entries in a past round, or removes those
// given with no numbers, and brings every total up to date. It returns the
// round as it now stands, and what changed.
func (g *Game) Amend(number int, corrections []golden.Entry) (golden.Round, []Change, error) {
	round, err := g.Round(number)
	if err != nil {
		return golden.Round{}, nil, err
	}
	entries := round.Entries()
	var changes []Change
	for _, correction := range corrections {
		change := Change{Kind: Amended, Round: number, Name: strings.TrimSpace(correction.Name), New: correction.Numbers}
		if player, known := g.Player(correction.Name); known {
			if player.AI {
				return golden.Round{}, nil, &AIEntryError{Name: player.Name}
			}
			change.Name = player.Name
		}
		if entries, err = change.apply(entries); err != nil {
			return golden.Round{}, nil, err
		}
		if !slices.Equal(change.Old, change.New) {
			changes = append(changes, change)
		}
	}
	err = g.replay(g.Rounds, func(r golden.Round) ([]golden.Entry, error) {
		if r.Number == number {
			return entries, nil
		}
		return r.Entries(), nil
	})
	if err != nil {
		return golden.Round{}, nil, err
	}
	if err := g.record(changes...); err != nil {
		return golden.Round{}, nil, err
	}
	round, err = g.Round(number)
	return round, changes, err
}

// apply makes an amendment to a round's entries, and notes what it replaced.
func (c *Change) apply(entries []golden.Entry) ([]golden.Entry, error) {
	at := indexOf(entries, c.Name)
	switch {
	case at < 0 && len(c.New) == 0:
		known := make([]string, len(entries))
		for i, e := range entries {
			known[i] = e.Name
		}
		return nil, &UnknownPlayerError{Name: c.Name, Round: c.Round, Known: known}
	case at < 0:
		at = len(entries)
		for at > 0 && entries[at-1].AI { // the AI stays last
			at--
		}
		return slices.Insert(entries, at, golden.Entry{Name: c.Name, Numbers: c.New}), nil
	}
	c.Old, entries[at].Numbers = entries[at].Numbers, c.New
	if len(c.New) == 0 {
		return slices.Delete(entries, at, at+1), nil
	}
	return entries, nil
}

func indexOf(entries []golden.Entry, name string) int {
	key := golden.NameKey(name)
	return slices.IndexFunc(entries, func(e golden.Entry) bool { return golden.NameKey(e.Name) == key })
}

// Rename gives a player another name in every round. If somebody has that name
// the two are merged, which they cannot be if they ever met.
func (g *Game) Rename(oldName, newName string) (change Change, merged bool, err error) {
	from, known := g.Player(oldName)
	if !known {
		unknown := &UnknownPlayerError{Name: oldName}
		for _, p := range g.Players() {
			unknown.Known = append(unknown.Known, p.Name)
		}
		return Change{}, false, unknown
	}
	if err := golden.CheckName(newName); err != nil {
		return Change{}, false, err
	}
	change = Change{Kind: Renamed, Name: from.Name, NewName: strings.TrimSpace(newName)}
	into, taken := g.Player(newName)
	if merged = taken && into != from; merged {
		if into.AI != from.AI {
			return Change{}, false, &golden.TakenError{Name: into.Name, ByAI: into.AI}
		}
		change.NewName = into.Name
	}
	return change, merged, g.rename(change)
}

func (g *Game) rename(c Change) error {
	last, err := g.lastStored()
	if err != nil {
		return err
	}
	err = g.replay(last, func(r golden.Round) ([]golden.Entry, error) {
		entries := r.Entries()
		at := indexOf(entries, c.Name)
		if at < 0 {
			return entries, nil
		}
		if other := indexOf(entries, c.NewName); other >= 0 && other != at {
			return nil, &MergeError{From: c.Name, Into: c.NewName, Round: r.Number}
		}
		entries[at].Name = c.NewName
		return entries, nil
	})
	if err != nil {
		return err
	}
	if g.AI.Name == c.Name {
		if err := g.SetAI(AI{Strategy: g.AI.Strategy, Name: c.NewName}); err != nil {
			return err
		}
	}
	if err := g.renameInRoom(c.Name, c.NewName); err != nil {
		return err
	}
	return g.record(c)
}

// replay scores the stored rounds up to last afresh, each with the entries that
// edit returns for it, and stores those that come out differently.
func (g *Game) replay(last int, edit func(golden.Round) ([]golden.Entry, error)) error {
	fresh, err := golden.NewGame(g.Rules)
	if err != nil {
		return err
	}
	var players []golden.Standing
	for old, err := range g.stream(1, last) {
		if err != nil {
			return err
		}
		entries, err := edit(old)
		if err != nil {
			return err
		}
		round, err := fresh.Play(entries)
		if err != nil {
			return err
		}
		if !slices.EqualFunc(old.Players, round.Players, sameResult) {
			if err := g.put(round); err != nil {
				return err
			}
		}
		if round.Number == g.Rounds {
			players = fresh.Players()
		}
	}
	g.unsaved = true
	g.totals, err = golden.ResumeGame(g.Rules, g.Rounds, players)
	return err
}

func sameResult(a, b golden.Result) bool {
	return a.Name == b.Name && a.Total == b.Total && slices.Equal(a.Numbers, b.Numbers)
}
