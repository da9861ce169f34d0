package ab

import (
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// NewOpponent is NewGuesser for a game against a person. A plain Hard guesser always
// needs the most guesses for the same few codes, which a player could learn. This one
// relabels the symbols and positions at random, so its worst codes change every game.
func NewOpponent(rules Rules, level Level, rng *rand.Rand) (Guesser, error) {
	if level != Hard {
		return NewGuesser(rules, level, rng)
	}
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if rng == nil {
		return nil, errNoRandomness
	}
	return &guesser{rules, relabelled{newHard(rules.space()), newRelabelling(rules.space(), rng)}}, nil
}

// relabelled applies a relabelling to the guesses of another strategy.
type relabelled struct {
	inner  strategy
	labels relabelling
}

func (d relabelled) Next(clues []space.Clue) (space.Code, bool) {
	back := d.labels.inverse()
	inner := make([]space.Clue, len(clues))
	for i, clue := range clues {
		inner[i] = space.Clue{Guess: back.apply(clue.Guess), Reply: clue.Reply}
	}
	guess, ok := d.inner.Next(inner)
	return d.labels.apply(guess), ok
}

// A relabelling renames the symbols and reorders the positions, which changes no
// reply.
type relabelling struct {
	symbols, positions []int
}

// newRelabelling draws one that maps the legal codes onto themselves: if 0 may not
// lead, then symbol 0 and position 0 stay as they are.
func newRelabelling(rules space.Rules, rng *rand.Rand) relabelling {
	shuffled := func(n int) []int {
		if !rules.NoLeadingZero {
			return rng.Perm(n)
		}
		order := []int{0}
		for _, i := range rng.Perm(n - 1) {
			order = append(order, i+1)
		}
		return order
	}
	return relabelling{symbols: shuffled(rules.Symbols), positions: shuffled(rules.Length)}
}

func (r relabelling) apply(code space.Code) space.Code {
	var image space.Code
	for from, to := range r.positions {
		image = image.With(to, r.symbols[code.At(from)])
	}
	return image
}

func (r relabelling) inverse() relabelling {
	invert := func(order []int) []int {
		inverse := make([]int, len(order))
		for from, to := range order {
			inverse[to] = from
		}
		return inverse
	}
	return relabelling{symbols: invert(r.symbols), positions: invert(r.positions)}
}
