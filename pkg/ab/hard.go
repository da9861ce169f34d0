package ab

import (
	"encoding/binary"
	"iter"

	"github.com/numgames/numgames/pkg/ab/internal/book"
	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// maxRemembered bounds the moves that a hard guesser keeps for later games.
const maxRemembered = 1 << 17

// hard follows the book for as long as the clues do, and then works out each move.
type hard struct {
	rules      space.Rules
	chooser    *search.Chooser
	remembered map[string]space.Code
}

func newHard(rules space.Rules) *hard {
	return &hard{rules, search.NewChooser(rules), map[string]space.Code{}}
}

func (h *hard) Next(clues []space.Clue) (space.Code, bool) {
	key := cluesKey(clues)
	guess, ok := h.remembered[key]
	if ok {
		return guess, true
	}
	if guess, ok = h.among(clues, h.rules.Candidates(clues)); ok {
		if len(h.remembered) == maxRemembered {
			clear(h.remembered)
		}
		h.remembered[key] = guess
	}
	return guess, ok
}

// among is Next for a caller who has a quicker way to list the codes that fit.
func (h *hard) among(clues []space.Clue, fits iter.Seq[space.Code]) (space.Code, bool) {
	if guess, ok := book.Lookup(h.rules, clues); ok {
		return guess, true
	}
	return h.chooser.Choose(clues, fits)
}

func cluesKey(clues []space.Clue) string {
	var key []byte
	for _, clue := range clues {
		key = binary.LittleEndian.AppendUint64(key, uint64(clue.Guess))
		key = append(key, byte(clue.Reply.Bulls), byte(clue.Reply.Cows))
	}
	return string(key)
}
