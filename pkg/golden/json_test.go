package golden_test

import (
	"encoding/json"
	"reflect"
	"regexp"
	"testing"

	"github.com/numgames/numgames/pkg/golden"
)

func decode[T any](t *testing.T, data string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return value
}

func survivesJSON[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	if got := decode[T](t, string(data)); !reflect.DeepEqual(got, value) {
		t.Errorf("%+v came back from %s as %+v", value, data, got)
	}
	return string(data)
}

func TestValuesSurviveJSON(t *testing.T) {
	rules := golden.DefaultRules()
	survivesJSON(t, rules)
	rules.Factor, _ = golden.ParseFactor("2/3")
	survivesJSON(t, rules)
	survivesJSON(t, golden.Rules{})
	survivesJSON(t, golden.RangeError{Name: "Ann", Number: rules.Max, Rules: rules})
	survivesJSON(t, map[golden.Number]int{rules.Max: 1})
	decode[golden.Round](t, `{"golden":null}`)
}

func TestUndoOfADecodedRound(t *testing.T) {
	entries := decode[[]golden.Entry](t, `[{"name":"Ann","numbers":[10]},{"name":"Bob","numbers":[20]},{"name":"Cy","numbers":[60]}]`)
	game, _ := golden.NewGame(golden.DefaultRules())
	_, _ = game.Play(entries)
	want := game.Standings()
	survivesJSON(t, want)
	for _, dropped := range []string{`^$`, `,"(won|lost)":true`} {
		round, _ := game.Play(entries)
		game.Undo(decode[golden.Round](t, regexp.MustCompile(dropped).ReplaceAllString(survivesJSON(t, round), "")))
		if got := game.Standings(); !reflect.DeepEqual(got, want) {
			t.Errorf("undo left %+v, want %+v", got, want)
		}
	}
}

func TestScoreRefusesInvalidRules(t *testing.T) {
	rules := golden.DefaultRules()
	rules.Factor = golden.Factor{}
	if round, err := rules.Score(decode[[]golden.Entry](t, `[{"name":"Ann","numbers":[10]}]`)); err == nil {
		t.Errorf("scored %+v without a factor", round)
	}
}
