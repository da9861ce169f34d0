package store

import (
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
		changes[i] = Change{Kind: Amended, Round: number, Name: a.Name, Old: a.Old, New: a.New}
	}
	if err := g.record(changes...); err != nil {
		return golden.Round{}, nil, err
	}
	round, err = g.Round(number)
	return round, changes, err
}

// Rename renames or merges a player as [golden.Game.Rename] says: in every
// round, undone ones too, and in the room.
func (g *Game) Rename(oldName, newName string) (change Change, merged bool, err error) {
	renaming, err := g.totals.Rename(oldName, newName)
	if err != nil {
		return Change{}, false, err
	}
	last, err := g.lastStored()
	if err != nil {
		return Change{}, false, err
	}
	if err := g.replay(last, renaming.Apply); err != nil {
		return Change{}, false, err
	}
	change = Change{Kind: Renamed, Name: renaming.From, NewName: renaming.To}
	return change, renaming.Merges, g.followRename(change)
}

// followRename changes a name where it is kept outside the rounds.
func (g *Game) followRename(c Change) error {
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
