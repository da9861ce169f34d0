package bot_test

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// TestAgainstPeople adds adaptive to recorded one-number games between people.
// They are too short for points to mean much, so it measures how many of the
// people adaptive is nearer than.
func TestAgainstPeople(t *testing.T) {
	skipIfShort(t)
	rules := golden.DefaultRules()
	rules.Inclusive = true

	t.Run("salon", func(t *testing.T) {
		var rounds [][]golden.Entry
		last := ""
		for _, row := range corpusTable(t, "neu_salon_humans.csv") {
			if row[0] != last {
				rounds, last = append(rounds, nil), row[0]
			}
			rounds[len(rounds)-1] = append(rounds[len(rounds)-1], entry(row[1], row[2]))
		}
		checkBeaten(t, join(t, rules, rounds))
	})

	t.Run("two thirds", func(t *testing.T) {
		rules.Factor, _ = golden.ParseFactor("2/3")
		classes := map[string][2][]golden.Entry{}
		for _, row := range corpusTable(t, "knight_two_thirds.csv") {
			class := classes[row[0]]
			for i, guess := range row[2:4] {
				if guess != "" {
					class[i] = append(class[i], entry(row[1], guess))
				}
			}
			classes[row[0]] = class
		}
		var beaten []float64
		for _, class := range classes {
			beaten = append(beaten, join(t, rules, class[:])...)
		}
		checkBeaten(t, beaten)
	})
}

func entry(name, guess string) golden.Entry {
	return golden.Entry{Name: name, Numbers: []golden.Number{number(guess)}}
}

func corpusTable(t *testing.T, name string) [][]string {
	corpus := os.Getenv("NUMGAMES_CORPUS")
	if corpus == "" {
		t.Skip("NUMGAMES_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(corpus, "golden", name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

// join returns, for each round, the share of the people who were farther than adaptive.
func join(t *testing.T, rules golden.Rules, rounds [][]golden.Entry) (beaten []float64) {
	view := bot.View{Rules: rules, Self: "AI"}
	for i, people := range rounds {
		view.Players = len(people) + 1
		own := golden.Entry{Name: view.Self, Numbers: bot.Adaptive.Play(view, seeded(uint64(i)))}
		round, err := rules.Score(append(people, own))
		if err != nil {
			t.Fatal(err)
		}
		if round.Players[len(people)].Lost {
			t.Errorf("adaptive was farthest in round %d, with %v", i+1, own.Numbers)
		}
		distance := func(e golden.Entry) float64 { return math.Abs(e.Numbers[0].Float64() - round.Golden.Float64()) }
		var farther float64
		for _, person := range people {
			if distance(person) > distance(own) {
				farther++
			}
		}
		round.Number = i + 1
		view.Recent, beaten = append(view.Recent, round), append(beaten, farther/float64(len(people)))
	}
	return beaten
}

func checkBeaten(t *testing.T, beaten []float64) {
	var mean float64
	for _, share := range beaten {
		mean += share / float64(len(beaten))
	}
	t.Logf("nearer than %.0f%% of the people, over %d rounds", 100*mean, len(beaten))
	if mean < 0.6 {
		t.Error("adaptive should be nearer than at least 60% of them")
	}
}
