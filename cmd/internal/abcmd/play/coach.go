package play

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/pkg/ab"
)

// A coach is the hard guesser behind hints and the review. It remembers its
// answers, and can work them out while the player is thinking.
type coach struct {
	rules ab.Rules

	mu       sync.Mutex
	hard     ab.Guesser
	advice   map[string]ab.Code // by the clues, as printed
	expected map[string]float64 // by the clues and a guess, as printed
}

func newCoach(rules ab.Rules) (*coach, error) {
	hard, err := ab.NewGuesser(rules, ab.Hard, nil)
	return &coach{rules: rules, hard: hard, advice: map[string]ab.Code{}, expected: map[string]float64{}}, err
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
		_, _ = c.review(clues)
	}()
}

func (c *coach) review(clues []ab.Clue) ([]view.Remark, error) {
	remarks, err := c.rules.Review(clues, c)
	if err != nil {
		return nil, err
	}
	rows := make([]view.Remark, len(remarks))
	var useful []ab.Clue
	for i, remark := range remarks {
		own, ownErr := c.expectedLeft(useful, remark.Clue.Guess)
		best, bestErr := c.expectedLeft(useful, remark.Advice)
		if err := cmp.Or(ownErr, bestErr); err != nil {
			return nil, err
		}
		rows[i] = view.Remark{Remark: remark, Expected: own, AdviceExpected: best}
		if remark.After < remark.Before {
			useful = append(useful, remark.Clue)
		}
	}
	return rows, nil
}

func (c *coach) expectedLeft(clues []ab.Clue, guess ab.Code) (float64, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := fmt.Sprint(clues, guess)
	if expected, ok := c.expected[key]; ok {
		return expected, nil
	}
	prospect, err := c.rules.Prospect(clues, guess)
	if err == nil {
		c.expected[key] = prospect.Expected
	}
	return prospect.Expected, err
}
