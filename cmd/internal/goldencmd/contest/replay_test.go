package contest_test

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/numgames/numgames/cmd/internal/goldencmd/contest"
	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// TestReplay adds one player to a recorded contest. It sees the earlier rounds as
// recorded, without its own entries, and each round is scored with them added.
func TestReplay(t *testing.T) {
	for _, c := range []struct {
		file     string
		adaptive float64 // the least points a round
		classic  float64 // as measured by an independent replay
	}{
		{"msra_camp_1.tsv", 18, 7.47},
		{"ase2018_1.tsv", 1.3, 0.48},
	} {
		t.Run(c.file, func(t *testing.T) {
			rounds := recorded(t, c.file)
			if points, rank := replay(t, rounds, bot.Adaptive); points < c.adaptive || rank != 1 {
				t.Errorf("adaptive should come first, with at least %v a round", c.adaptive)
			}
			if points, _ := replay(t, rounds, bot.Classic); math.Abs(points-c.classic) > 0.01 {
				t.Errorf("classic should make %v a round", c.classic)
			}
		})
	}
}

func recorded(t *testing.T, name string) []golden.Round {
	corpus := os.Getenv("NUMGAMES_CORPUS")
	if corpus == "" {
		t.Skip("NUMGAMES_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(corpus, "golden", name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rounds, _, err := readAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return rounds
}

func replay(t *testing.T, rounds []golden.Round, strategy bot.Strategy) (pointsPerRound float64, rank int) {
	const guest = "guest"
	game, err := golden.NewGame(contest.Rules())
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i, round := range rounds {
		view := bot.View{Rules: contest.Rules(), Recent: rounds[:i], Players: len(round.Players)}
		if _, err := game.Play(append(round.Entries(), golden.Entry{Name: guest, Numbers: strategy.Play(view, rng)})); err != nil {
			t.Fatal(err)
		}
	}
	standings := game.Standings()
	own := standings[slices.IndexFunc(standings, func(s golden.Standing) bool { return s.Name == guest })]
	pointsPerRound = float64(own.Total) / float64(len(rounds))
	t.Logf("%-8v %5.2f a round, rank %d of %d", strategy, pointsPerRound, own.Rank, len(standings))
	return pointsPerRound, own.Rank
}
