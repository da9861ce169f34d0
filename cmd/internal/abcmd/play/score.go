package play

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// A result is how a game ended. Side 0 is the player, or player 1; side 1 is the other.
type result struct {
	winners []int // none if the only guesser gave up; both sides for a draw
	guesses int   // that the winner took
}

// A score sums up the games of a sitting.
type score struct {
	games, draws int
	wins         [2]int
	guesses      []int // of each game that was won
}

func (s *score) add(r result) {
	s.games++
	switch len(r.winners) {
	case 1:
		s.wins[r.winners[0]]++
		s.guesses = append(s.guesses, r.guesses)
	case 2:
		s.draws++
	}
}

func (s *score) describe(l lang.Language, mode Mode) string {
	switch {
	case mode == Duel:
		return l.Sprintf("Score: you %d, me %d, draws %d.", s.wins[0], s.wins[1], s.draws)
	case mode == Friend:
		return l.Sprintf("Score: player 1 has won %d, player 2 has won %d, draws %d.", s.wins[0], s.wins[1], s.draws)
	case len(s.guesses) == 0:
		return l.Sprintf("Score: 0 of %d found.", s.games)
	}
	total := 0
	for _, n := range s.guesses {
		total += n
	}
	return l.Sprintf("Score: %d of %d found. Guesses: %.1f on average, %d at best.",
		len(s.guesses), s.games, float64(total)/float64(len(s.guesses)), slices.Min(s.guesses))
}
