package golden

import (
	"slices"
	"strings"
)

// An Amendment is a change to one player's entry in a past round.
type Amendment struct {
	Name string
	Old  []Number // none if the entry was added
	New  []Number // none if the entry was removed
}

// Amend returns the entries of a past round after corrections, and what changed.
// A correction replaces or adds a person's entry, or removes it if it has no
// numbers. The error is an [*AIEntryError] or an [*UnknownPlayerError].
//
// The game itself is unchanged, because it keeps no rounds. To bring the totals
// up to date, play every round again in a new game.
func (g *Game) Amend(round Round, corrections []Entry) ([]Entry, []Amendment, error) {
	entries := round.Entries()
	var amendments []Amendment
	for _, c := range corrections {
		c.Name = strings.TrimSpace(c.Name)
		if player, known := g.Player(c.Name); known {
			if player.AI {
				return nil, nil, &AIEntryError{Name: player.Name}
			}
			c.Name = player.Name
		}
		var old []Number
		switch at := indexOf(entries, c.Name); {
		case at < 0 && len(c.Numbers) == 0:
			return nil, nil, &UnknownPlayerError{Name: c.Name, Round: round.Number, Known: namesOf(entries)}
		case at < 0:
			entries = insertBeforeAI(entries, c)
		case len(c.Numbers) == 0:
			old = entries[at].Numbers
			entries = slices.Delete(entries, at, at+1)
		default:
			old, entries[at].Numbers = entries[at].Numbers, c.Numbers
		}
		if !slices.Equal(old, c.Numbers) {
			amendments = append(amendments, Amendment{Name: c.Name, Old: old, New: c.Numbers})
		}
	}
	return entries, amendments, nil
}

func insertBeforeAI(entries []Entry, e Entry) []Entry {
	at := len(entries)
	for at > 0 && entries[at-1].AI {
		at--
	}
	return slices.Insert(entries, at, e)
}

func indexOf(entries []Entry, name string) int {
	key := NameKey(name)
	return slices.IndexFunc(entries, func(e Entry) bool { return NameKey(e.Name) == key })
}

func namesOf(entries []Entry) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name
	}
	return names
}

// A Renaming gives a player another name in every round.
type Renaming struct {
	From, To string
	Merges   bool // To is another player, and the two become one
}

// Rename plans a change of name; like [Game.Amend], it leaves the game unchanged.
// The error is an [*UnknownPlayerError], a [*NameError] or a [*TakenError].
func (g *Game) Rename(oldName, newName string) (Renaming, error) {
	from, known := g.Player(oldName)
	if !known {
		unknown := &UnknownPlayerError{Name: oldName}
		for _, p := range g.players {
			unknown.Known = append(unknown.Known, p.Name)
		}
		return Renaming{}, unknown
	}
	if err := CheckName(newName); err != nil {
		return Renaming{}, err
	}
	into, taken := g.Player(newName)
	switch {
	case !taken || into == from:
		return Renaming{From: from.Name, To: strings.TrimSpace(newName)}, nil
	case into.AI != from.AI:
		return Renaming{}, &TakenError{Name: into.Name, ByAI: into.AI}
	}
	return Renaming{From: from.Name, To: into.Name, Merges: true}, nil
}

// Apply returns a round's entries under the new name. It fails with a
// [*MergeError] if the two players to be merged both played in the round.
func (r Renaming) Apply(round Round) ([]Entry, error) {
	entries := round.Entries()
	at := indexOf(entries, r.From)
	if at < 0 {
		return entries, nil
	}
	if other := indexOf(entries, r.To); other >= 0 && other != at {
		return nil, &MergeError{From: r.From, Into: r.To, Round: round.Number}
	}
	entries[at].Name = r.To
	return entries, nil
}
