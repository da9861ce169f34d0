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
	rules   Rules
	guess   Code
	counter [symbolMask + 1]uint64 // by symbol: a 1 in its counter, or 0 if it is not in the guess
	inGuess uint64                 // how often each is in the guess
}

// Reset makes s the scorer for a guess, which is quicker than clearing a new one.
func (s *Scorer) Reset(rules Rules, guess Code) {
	for position := range s.rules.Length {
		s.counter[s.guess.At(position)] = 0
	}
	s.rules, s.guess, s.inGuess = rules, guess, 0
	for position := range rules.Length {
		symbol := guess.At(position)
		if s.counter[symbol] == 0 {
			s.counter[symbol] = 1 << (symbolBits * position)
		}
		s.inGuess += s.counter[symbol]
	}
}

// A PackedReply is a Reply in one byte. They sort by bulls and then cows, so a win is last.
type PackedReply uint8

// PackedReplies is more than any PackedReply.
const PackedReplies = 128

// Reply unpacks p.
func (p PackedReply) Reply() Reply {
	return Reply{Bulls: int(p) / (MaxLength + 1), Cows: int(p) % (MaxLength + 1)}
}

// Score writes the reply of each secret to replies.
func (s *Scorer) Score(secrets []Code, replies []PackedReply) {
	const half = MaxLength / 2
	length, guess := s.rules.Length, s.guess
	// Symbols are counted five at a time. The places past a code's end hold symbol 0, so the guess gets as many more.
	inGuess := s.inGuess + uint64((MaxLength-length)%half)*s.counter[0] | highBits
	allMatch := !s.rules.Repeats && length == s.rules.Symbols
	for i, secret := range secrets {
		differ := uint64(secret ^ guess)
		bulls := length - bits.OnesCount64((differ&^highBits+(highBits-lowBits)|differ)&highBits)
		matches := length
		if !allMatch {
			unmatched := inGuess - s.countFive(secret)
			if length > half {
				unmatched -= s.countFive(secret >> (half * symbolBits))
			}
			// A counter keeps its high bit if the guess has the symbol at least as often as the secret.
			kept := unmatched & highBits
			unmatched &= kept - kept>>(symbolBits-1)
			matches -= int(unmatched * lowBits >> (symbolBits * (MaxLength - 1)) & symbolMask)
		}
		replies[i] = PackedReply(bulls*MaxLength + matches)
	}
}

func (s *Scorer) countFive(c Code) uint64 {
	return s.counter[c&symbolMask] + s.counter[c>>symbolBits&symbolMask] + s.counter[c>>(2*symbolBits)&symbolMask] +
		s.counter[c>>(3*symbolBits)&symbolMask] + s.counter[c>>(4*symbolBits)&symbolMask]
}
