package view

import (
	"encoding/json"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// A RulesRecord is rules as JSON shows them.
type RulesRecord struct {
	Numbers   int           `json:"numbers"`
	Factor    string        `json:"factor"` // text, so that 2/3 stays exact
	Min       golden.Number `json:"min"`
	Max       golden.Number `json:"max"`
	Inclusive bool          `json:"inclusive"`
	Win       json.Number   `json:"win,omitempty"` // absent for a point per player
	Lose      int           `json:"lose"`
	MeanOver  string        `json:"mean_over"`
}

// NewRulesRecord returns the JSON form of r.
func NewRulesRecord(r golden.Rules) RulesRecord {
	record := RulesRecord{r.Numbers, r.Factor.String(), r.Min, r.Max, r.Inclusive, "", r.Lose, "numbers"}
	if r.MeanOverPlayers {
		record.MeanOver = "players"
	}
	if r.Win != golden.WinPlayers {
		record.Win = json.Number(strconv.Itoa(r.Win))
	}
	return record
}

// Rules puts the rules into sentences.
func Rules(l lang.Language, r golden.Rules) string {
	count := lang.Plural(r.Numbers, "one number", "two numbers")
	give := l.Sprintf("Each player gives %s strictly between %v and %v.", count, r.Min, r.Max)
	if r.Inclusive {
		give = l.Sprintf("Each player gives %s from %v to %v, both included.", count, r.Min, r.Max)
	}
	point := l.Sprintf("The golden point is %v times the mean of all the numbers.", r.Factor)
	if r.MeanOverPlayers {
		point = l.Sprintf("The golden point is %v times the sum of the numbers over the count of players.", r.Factor)
	}
	score := l.Sprintf("The nearest gains a point for each player, and the farthest loses %d.", r.Lose)
	if r.Win != golden.WinPlayers {
		score = l.Sprintf("The nearest gains %d, and the farthest loses %d.", r.Win, r.Lose)
	}
	if l != lang.English {
		return give + point + score
	}
	return give + " " + point + " " + score
}
