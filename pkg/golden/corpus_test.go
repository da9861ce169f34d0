package golden_test

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/golden"
)

func TestRecordedGoldenPoints(t *testing.T) {
	corpus := os.Getenv("NUMGAMES_CORPUS")
	if corpus == "" {
		t.Skip("set NUMGAMES_CORPUS to a folder that holds golden/*.tsv")
	}
	rules := golden.DefaultRules()
	rules.Numbers = 2
	for file, rounds := range map[string]int{"msra_camp_1.tsv": 200, "ase2018_1.tsv": 400} {
		data, err := os.ReadFile(filepath.Join(corpus, "golden", file))
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
		if len(rows) != rounds {
			t.Fatalf("%s has %d rounds, want %d", file, len(rows), rounds)
		}
		for i, row := range rows {
			cells := strings.Fields(row)
			round, err := rules.Score(contestEntries(cells[1:]))
			if err != nil || math.Abs(round.Golden.Float64()-number(cells[0]).Float64()) > 1e-12 {
				t.Errorf("%s round %d: G is %v, %v; recorded %s", file, i+1, round.Golden, err, cells[0])
			}
		}
	}
}

func contestEntries(cells []string) (all []golden.Entry) {
	for i := 0; i < len(cells); i += 2 {
		if cells[i] != "0" {
			all = append(all, entry(strconv.Itoa(i), cells[i]+","+cells[i+1]))
		}
	}
	return all
}
