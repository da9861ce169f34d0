package view

import (
	"encoding/json"
	"strconv"
	"strings"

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

// HasLosers reports whether being farthest costs anything. If not, nobody is shown as a loser.
func HasLosers(r golden.Rules) bool { return r.Lose > 0 }

// Rules puts the rules into sentences.
func Rules(l lang.Language, r golden.Rules) string {
	count := lang.Plural(r.Numbers, "one number", "two numbers")
	give := l.Sprintf("Each player gives %s strictly between %v and %v.", count, r.Min, r.Max)
	if r.Inclusive {
		give = l.Sprintf("Each player gives %s from %v to %v, both included.", count, r.Min, r.Max)
	}
	point := l.Sprintf("The golden point is %v times the mean of all the numbers.", r.Factor)
	if r.MeanOverPlayers {
		point = l.Sprintf("The golden point is %v times the sum of the numbers, divided by the number of players.", r.Factor)
	}
	sentences := []string{give, point, l.Text("The nearest player wins N points, where N is the number of players.")}
	if r.Win != golden.WinPlayers {
		sentences[2] = l.Sprintf(lang.Plural(r.Win, "The nearest player wins %d point.", "The nearest player wins %d points."), r.Win)
	}
	if HasLosers(r) {
		sentences = append(sentences, l.Sprintf("The farthest loses %d.", r.Lose))
	}
	if l != lang.English {
		return strings.Join(sentences, "")
	}
	return strings.Join(sentences, " ")
}
