package store

import (
	"cmp"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// Amend corrects a past round as [golden.Game.Amend] says, and brings every
// total up to date. It returns the round as it now stands, and what changed.
func (g *Game) Amend(number int, corrections []golden.Entry) (golden.Round, []Change, error) {
	round, err := g.Round(number)
	if err != nil {
		return golden.Round{}, nil, err
	}
	entries, amendments, err := g.totals.Amend(round, corrections)
	if err != nil {
		return golden.Round{}, nil, err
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
	changes := make([]Change, len(amendments))
	for i, a := range amendments {
		changes[i] = Change{Kind: Amended, Round: number, Name: a.Name, ID: a.ID, Old: a.Old, New: a.New}
	}
	if err := g.record(changes...); err != nil {
		return golden.Round{}, nil, err
	}
	round, err = g.Round(number)
	return round, changes, err
}

// Rename renames or merges a player as [golden.Game.Rename] says.
func (g *Game) Rename(player, newName string) (change Change, merged bool, err error) {
	renaming, err := g.PlanRename(player, newName)
	if err != nil {
		return Change{}, false, err
	}
	change, err = g.rename(renaming)
	return change, renaming.Merges(), err
}

// PlanRename says what Rename would do, and changes nothing.
func (g *Game) PlanRename(player, newName string) (golden.Renaming, error) {
	return g.totals.Rename(player, newName)
}

// SetID changes a player's id as [golden.Game.SetID] says.
func (g *Game) SetID(player, id string) (Change, error) {
	renaming, err := g.totals.SetID(player, id)
	if err != nil {
		return Change{}, err
	}
	return g.rename(renaming)
}

// rename changes every round, undone ones too, and wherever else the name is kept.
func (g *Game) rename(r golden.Renaming) (Change, error) {
	last, err := g.lastStored()
	if err != nil {
		return Change{}, err
	}
	if err := g.replay(last, func(round golden.Round) ([]golden.Entry, error) { return g.renameIn(round, r) }); err != nil {
		return Change{}, err
	}
	if r.From == (golden.Identity{Name: g.AI.Name}) {
		if err := g.SetAI(AI{Strategy: g.AI.Strategy, Name: r.To.Name}); err != nil {
			return Change{}, err
		}
	}
	if err := g.renameAbsences(r); err != nil {
		return Change{}, err
	}
	if err := g.renameInRoom(r); err != nil {
		return Change{}, err
	}
	change := Change{Kind: Renamed, Name: r.From.Name, ID: r.From.ID, NewName: r.To.Name, NewID: r.To.ID}
	return change, g.record(change)
}

// renameIn is [golden.Renaming.Apply] for any stored round. An undone round may hold
// an ID that Undo took back from the player, and the entry is theirs all the same.
func (g *Game) renameIn(round golden.Round, r golden.Renaming) ([]golden.Entry, error) {
	if round.Number <= g.Rounds {
		return r.Apply(round)
	}
	_, identified, _ := g.totals.Match(round.Entries()) // Redo reports a round that cannot be matched
	takenBack := map[int]string{}
	round.Players = slices.Clone(round.Players)
	for i, p := range round.Players {
		if slices.ContainsFunc(identified, func(who golden.Identity) bool { return who.ID == p.ID }) {
			takenBack[i], round.Players[i].ID = p.ID, ""
		}
	}
	entries, err := r.Apply(round)
	if err != nil {
		return nil, err
	}
	for i, id := range takenBack {
		entries[i].ID = cmp.Or(entries[i].ID, id)
	}
	return entries, nil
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
			if err := g.put(round, entries); err != nil {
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
	return a.Identity() == b.Identity() && a.Total == b.Total && slices.Equal(a.Numbers, b.Numbers)
}
