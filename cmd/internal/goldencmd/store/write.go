package store

import (
	"crypto/sha256"
	"database/sql"
	"slices"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// Add scores and stores the next round, after matching its entries to the players
// as [golden.Game.Match] says. Undone rounds can no longer be redone.
func (g *Game) Add(entries []golden.Entry) (golden.Round, error) {
	if err := g.CheckNotPending(); err != nil {
		return golden.Round{}, err
	}
	for _, query := range []string{
		"DELETE FROM rounds WHERE game = ? AND round > ?",
		"DELETE FROM results WHERE game = ? AND round > ?",
		"DELETE FROM absences WHERE game = ? AND round > ?",
	} {
		if err := g.tx.exec(query, g.id, g.Rounds); err != nil {
			return golden.Round{}, err
		}
	}
	return g.play(entries)
}

func (g *Game) play(entries []golden.Entry) (golden.Round, error) {
	matched, identified, err := g.totals.Match(entries)
	if err != nil {
		return golden.Round{}, err
	}
	if err := g.giveIDs(identified); err != nil {
		return golden.Round{}, err
	}
	round, err := g.totals.Play(matched)
	if err != nil {
		return golden.Round{}, err
	}
	g.Rounds, g.unsaved = round.Number, true
	return round, g.put(round, entries)
}

// put stores a round, with a digest of its entries as they were given.
// If it replaces one, the digest of the original entries is
// kept, so that RepeatFinder still knows the table that they came from.
func (g *Game) put(round golden.Round, given []golden.Entry) error {
	err := g.tx.exec("INSERT INTO rounds VALUES (?1, ?2, ?3, ?4, ?4) ON CONFLICT DO UPDATE SET summary = ?3, digest = ?4",
		g.id, round.Number, encodeSummary(Summarize(round)), digest(given))
	if err != nil {
		return err
	}
	return g.tx.exec("INSERT INTO results VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET lines = ?3",
		g.id, round.Number, encodeResults(round.Players))
}

// RepeatFinder returns a function that lists the rounds, oldest first, that hold
// just the given entries, or held them before they were amended.
func (g *Game) RepeatFinder() (func([]golden.Entry) []int, error) {
	held := map[string][]int{}
	_, err := queryAll(g.tx, func(rows *sql.Rows) (round int, err error) {
		var now, first string
		err = rows.Scan(&round, &now, &first)
		if held[now] = append(held[now], round); first != now {
			held[first] = append(held[first], round)
		}
		return round, err
	}, "SELECT round, digest, first_digest FROM rounds WHERE game = ? AND round <= ? ORDER BY round", g.id, g.Rounds)
	return func(entries []golden.Entry) []int { return held[string(digest(entries))] }, err
}

// digest is a hash of who gave which numbers, in any order. If people played,
// it leaves out the AI, which is not in the table that they hand in.
func digest(entries []golden.Entry) []byte {
	people := slices.ContainsFunc(entries, func(e golden.Entry) bool { return !e.AI })
	lines := make([]string, 0, len(entries))
	for _, e := range entries {
		if !people || !e.AI {
			lines = append(lines, golden.NameKey(e.Name)+"\t"+encodeNumbers(e.Numbers))
		}
	}
	slices.Sort(lines)
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return sum[:12]
}
