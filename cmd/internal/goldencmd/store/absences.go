package store

import (
	"database/sql"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// A Standing is a player's record, with the rounds that a bot sat out.
type Standing struct {
	golden.Standing
	SatOut int `json:"sat_out,omitempty"`
}

// An absence counts the rounds that one bot was entered in and did not answer.
type absence struct {
	name   string
	rounds int
}

// Ranking returns the standings, followed by the bots that have never answered.
// It also works after the transaction has ended.
func (g *Game) Ranking() []Standing {
	satOut := make(map[string]int, len(g.absences))
	for _, a := range g.absences {
		satOut[golden.NameKey(a.name)] += a.rounds
	}
	var ranking []Standing
	add := func(s golden.Standing) {
		key := s.Identity().Key()
		ranking = append(ranking, Standing{s, satOut[key]})
		delete(satOut, key)
	}
	for _, s := range g.Standings() {
		add(s)
	}
	last := len(ranking) + 1
	for _, a := range g.absences {
		if satOut[golden.NameKey(a.name)] > 0 {
			add(golden.Standing{Rank: last, Name: a.name, AI: true})
		}
	}
	return ranking
}

// AddAbsence records that a bot sat out the last round.
func (g *Game) AddAbsence(name string) error {
	at := slices.IndexFunc(g.absences, func(a absence) bool { return a.name == name })
	if at < 0 {
		at, g.absences = len(g.absences), append(g.absences, absence{name: name})
	}
	g.absences[at].rounds++
	return g.tx.exec("INSERT INTO absences VALUES (?, ?, ?)", g.id, g.Rounds, name)
}

// loadAbsences counts those of the rounds that have not been undone.
func (g *Game) loadAbsences() (err error) {
	g.absences, err = queryAll(g.tx, func(rows *sql.Rows) (a absence, err error) {
		err = rows.Scan(&a.name, &a.rounds)
		return a, err
	}, "SELECT name, count(*) FROM absences WHERE game = ? AND round <= ? GROUP BY name ORDER BY name", g.id, g.Rounds)
	return err
}

// renameAbsences follows a bot's change of name, under any spelling that it sat out with.
func (g *Game) renameAbsences(r golden.Renaming) error {
	for _, a := range g.absences {
		if golden.NameKey(a.name) != r.From.Key() {
			continue
		}
		if err := g.tx.exec("UPDATE OR REPLACE absences SET name = ? WHERE game = ? AND name = ?", r.To.Name, g.id, a.name); err != nil {
			return err
		}
	}
	return g.loadAbsences()
}
