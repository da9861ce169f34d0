package play

import (
	"fmt"
	"sync"

	"github.com/numgames/numgames/pkg/ab"
)

// A coach is the hard guesser behind hints and the review. It remembers its
// answers, and can work them out while the player is thinking.
type coach struct {
	rules ab.Rules

	mu     sync.Mutex
	hard   ab.Guesser
	advice map[string]ab.Code // by the clues, as printed
}

func newCoach(rules ab.Rules) (*coach, error) {
	hard, err := ab.NewGuesser(rules, ab.Hard, nil)
	return &coach{rules: rules, hard: hard, advice: map[string]ab.Code{}}, err
}

// Guess implements ab.Guesser.
func (c *coach) Guess(clues []ab.Clue) (ab.Code, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := fmt.Sprint(clues)
	if advice, ok := c.advice[key]; ok {
		return advice, nil
	}
	advice, err := c.hard.Guess(clues)
	if err == nil {
		c.advice[key] = advice
	}
	return advice, err
}

// prepare works out in the background the next hint and the review so far. An error
// will come again when they are asked for.
func (c *coach) prepare(clues []ab.Clue) {
	go func() {
		_, _ = c.Guess(clues)
		_, _ = c.rules.Review(clues, c)
	}()
}
