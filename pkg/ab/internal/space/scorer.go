package space

import "math/bits"

// The lowest bit, and the highest, of each symbol's place in a Code.
const (
	lowBits  = (1<<(MaxLength*symbolBits) - 1) / symbolMask
	highBits = lowBits << (symbolBits - 1)
)

// A Scorer scores one guess against many secrets, several times faster than Rules.Score.
// Like a Code, its counters are six bits wide: one for each different symbol in the guess.
type Scorer struct {
	guess    Code
	length   int
	counter  [symbolMask + 1]uint64 // by symbol: a 1 in its counter, or 0 if it is not in the guess
	inGuess  uint64                 // how often each is in the guess
	allMatch bool                   // every code holds every symbol
}

// Scorer returns a scorer for a guess.
func (r Rules) Scorer(guess Code) (s Scorer) {
	s.guess, s.length, s.allMatch = guess, r.Length, !r.Repeats && r.Length == r.Symbols
	for position := range r.Length {
		symbol := guess.At(position)
		if s.counter[symbol] == 0 {
			s.counter[symbol] = 1 << (symbolBits * position)
		}
		s.inGuess += s.counter[symbol]
	}
	return s
}

// Score returns the bulls, and the matches: bulls plus cows.
func (s *Scorer) Score(secret Code) (bulls, matches int) {
	differ := uint64(secret ^ s.guess)
	bulls = s.length - bits.OnesCount64((differ&^highBits+(highBits-lowBits)|differ)&highBits)
	if s.allMatch {
		return bulls, s.length
	}
	var inSecret uint64
	for range s.length {
		inSecret += s.counter[secret&symbolMask]
		secret >>= symbolBits
	}
	// A counter keeps its high bit if the guess has the symbol at least as often as the secret.
	unmatched := (s.inGuess | highBits) - inSecret
	kept := unmatched & highBits
	unmatched &= kept - kept>>(symbolBits-1)
	return bulls, s.length - int(unmatched*lowBits>>(symbolBits*(MaxLength-1))&symbolMask)
}
