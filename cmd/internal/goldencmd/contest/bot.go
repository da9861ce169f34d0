package contest

import (
	"io"
	"math/rand/v2"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// A Bot is one of our strategies in a contest, where it is not told which
// columns are its own.
type Bot struct {
	Strategy bot.Strategy
	Rules    golden.Rules
	Seed     uint64
}

// A Move is a bot's numbers for a round.
type Move struct {
	Round   int             `json:"round"`
	Numbers []golden.Number `json:"numbers"`
}

// Answer returns the line with which a bot gives its numbers.
func (m Move) Answer() string { return string(appendLine(nil, m.Numbers)) }

// Move reads a history and plays the round that follows it.
func (b Bot) Move(history io.Reader) (Move, error) {
	r, err := NewReader(history)
	if err != nil {
		return Move{}, err
	}
	recent, err := r.Latest(b.Strategy.Window(r.Players))
	if err != nil {
		return Move{}, err
	}
	for i := range recent {
		recent[i].Players = slices.DeleteFunc(recent[i].Players, b.outOfRange)
	}
	view := bot.View{Rules: b.Rules, Recent: recent, Players: r.Players}
	// The round is part of the seed, or a seeded random bot would repeat itself.
	rng := rand.New(rand.NewPCG(b.Seed, uint64(r.Rounds)))
	return Move{r.Rounds + 1, b.Strategy.Play(view, rng)}, nil
}

// outOfRange recognises a player who sat a round out. Some referees record the
// illegal number that such a player printed.
func (b Bot) outOfRange(player golden.Result) bool {
	return slices.ContainsFunc(player.Numbers, func(n golden.Number) bool { return !b.Rules.Allows(n) })
}
