package store

import (
	"database/sql"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// The methods down to PublicStandings read nothing from the file, so they also
// work after the transaction has ended.

// Standings returns the players from the highest total down.
func (g *Game) Standings() []golden.Standing { return g.totals.Standings() }

// Players returns the players in order of joining.
func (g *Game) Players() []golden.Standing { return g.totals.Players() }

// HasIDs reports whether any player has a student ID.
func (g *Game) HasIDs() bool {
	return slices.ContainsFunc(g.Players(), func(p golden.Standing) bool { return p.ID != "" })
}

// Player finds a player by name, label or id.
func (g *Game) Player(name string) (golden.Standing, bool) { return g.totals.Player(name) }

// Find is [golden.Game.Find].
func (g *Game) Find(who golden.Identity) (golden.Standing, bool, error) { return g.totals.Find(who) }

// Label is [golden.Game.Label]: a player's name, numbered if others share it.
func (g *Game) Label(who golden.Identity) string { return g.totals.Label(who) }

// PublicRound returns a round that a class may see: with labels, and without ids.
func (g *Game) PublicRound(round golden.Round) golden.Round {
	round.Players = slices.Clone(round.Players)
	for i, p := range round.Players {
		round.Players[i].Name, round.Players[i].ID = g.Label(p.Identity()), ""
	}
	return round
}

// PublicStandings returns standings that a class may see: with labels, and without ids.
func (g *Game) PublicStandings() []golden.Standing {
	standings := g.Standings()
	for i, s := range standings {
		standings[i].Name, standings[i].ID = g.Label(s.Identity()), ""
	}
	return standings
}

func (g *Game) loadTotals() error {
	players, err := queryAll(g.tx, func(rows *sql.Rows) (p golden.Standing, err error) {
		err = rows.Scan(&p.Name, &p.ID, &p.AI, &p.Total, &p.Rounds, &p.Wins, &p.Losses)
		return p, err
	}, "SELECT name, student_id, ai, total, rounds, wins, losses FROM players WHERE game = ? ORDER BY joined", g.id)
	if err != nil {
		return err
	}
	g.totals, err = golden.ResumeGame(g.Rules, g.Rounds, players)
	return damaged(err)
}

// saveTotals runs once, just before the commit, however many rounds were added.
func (g *Game) saveTotals() error {
	if !g.unsaved {
		return nil
	}
	if err := g.tx.exec("DELETE FROM players WHERE game = ?", g.id); err != nil {
		return err
	}
	for i, p := range g.Players() {
		err := g.tx.exec("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
			g.id, i, p.Name, p.AI, p.Total, p.Rounds, p.Wins, p.Losses, p.ID)
		if err != nil {
			return err
		}
	}
	return g.tx.exec("UPDATE games SET rounds = ?, revision = revision + 1 WHERE id = ?", g.Rounds, g.id)
}

// giveIDs adds the ids that the coming round brings to the players' past entries and seats.
func (g *Game) giveIDs(players []golden.Identity) error {
	ids := map[string]string{}
	for _, who := range players {
		before := golden.Identity{Name: who.Name}
		ids[before.Key()] = who.ID
		_, seated, err := g.Seat(before)
		if err == nil {
			err = g.RenameSeat(before, who)
		}
		if err == nil {
			err = g.tx.exec("INSERT OR IGNORE INTO given_ids VALUES (?, ?, ?, ?)", g.id, g.Rounds+1, who.ID, seated)
		}
		if err != nil {
			return err
		}
	}
	return g.replaceIDs(ids)
}

// takeBackIDs reverses giveIDs after an undo. Otherwise a table read with the
// wrong id column would leave wrong ids behind.
func (g *Game) takeBackIDs() error {
	type givenID struct {
		id     string
		seated bool
	}
	all, err := queryAll(g.tx, func(rows *sql.Rows) (given givenID, err error) {
		err = rows.Scan(&given.id, &given.seated)
		return given, err
	}, "DELETE FROM given_ids WHERE game = ? AND round > ? RETURNING student_id, seated", g.id, g.Rounds)
	if err != nil {
		return err
	}
	ids := map[string]string{}
	for _, given := range all {
		p, found, _ := g.Find(golden.Identity{ID: given.id}) // an id is never ambiguous
		if !found || g.Label(p.Identity()) != p.Name {
			continue // a player who has since come to share a name needs the id
		}
		ids[p.Identity().Key()] = ""
		if given.seated {
			if err := g.RenameSeat(p.Identity(), golden.Identity{Name: p.Name}); err != nil {
				return err
			}
		}
	}
	return g.replaceIDs(ids)
}

// replaceIDs sets ids in every round. The map is by the key that a player has so far.
func (g *Game) replaceIDs(ids map[string]string) error {
	if len(ids) == 0 {
		return nil
	}
	return g.replay(g.Rounds, func(r golden.Round) ([]golden.Entry, error) {
		entries := r.Entries()
		for i, e := range entries {
			if id, listed := ids[e.Identity().Key()]; listed {
				entries[i].ID = id
			}
		}
		return entries, nil
	})
}
