package ab

import (
	"math"
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// Facts are statements that are true of every code that fits some clues. They are
// all empty if no code does.
type Facts struct {
	// Candidates is the number of codes that fit.
	Candidates int
	// Absent lists the symbols that no code holds, and Present those that all do.
	Absent, Present string
	// Fixed has the symbols whose place is known.
	Fixed []Placement
	// Excluded has the places where a symbol cannot be, apart from those that follow
	// from Absent, Fixed or the rules. They are in order of place.
	Excluded []Placement
	// Every code holds just Exactly of the symbols in Among, though it is not known
	// which. Only Explain sets them, and only in a game without repeats.
	Among   string
	Exactly int
}

// A Placement is a symbol at a place in a code.
type Placement struct {
	Symbol rune
	Place  int // from 0
}

// Known returns what the clues show together.
func (r Rules) Known(clues []Clue) (Facts, error) {
	packed, err := r.packClues(clues)
	if err != nil {
		return Facts{}, err
	}
	return r.newFacts(r.surveyRules(), r.survey(packed)), nil
}

// Explain returns, for each clue, the facts that it adds to the clues before it.
func (r Rules) Explain(clues []Clue) ([]Facts, error) {
	packed, err := r.packClues(clues)
	if err != nil {
		return nil, err
	}
	added := make([]Facts, len(clues))
	before := r.surveyRules()
	var useful []space.Clue // those that ruled something out, which are few in however long a game
	for i, clue := range packed {
		added[i].Candidates = before.codes
		if before.codes == 0 || slices.Contains(useful, clue) {
			continue
		}
		after := r.survey(append(useful, clue))
		if after.codes == before.codes {
			continue
		}
		added[i] = r.newFacts(before, after)
		if !r.Repeats && after.codes > 0 {
			added[i].Among, added[i].Exactly = r.undecided(clue, after)
		}
		useful, before = append(useful, clue), after
	}
	return added, nil
}

// A survey sums up a set of codes. Its masks have a bit for each symbol.
type survey struct {
	codes   int
	inAll   uint64            // the symbols that every code holds
	atPlace [MaxDigits]uint64 // the symbols that some code has at each place
}

func (r Rules) survey(clues []space.Clue) survey {
	if len(clues) == 0 {
		return r.surveyRules()
	}
	s := survey{inAll: math.MaxUint64}
	for code := range r.space().Candidates(clues) {
		var symbols uint64
		for place := range r.Digits {
			symbol := uint64(1) << code.At(place)
			symbols |= symbol
			s.atPlace[place] |= symbol
		}
		s.codes, s.inAll = s.codes+1, s.inAll&symbols
	}
	return s
}

// surveyRules is the survey of every code, without going through them.
func (r Rules) surveyRules() survey {
	rules := r.space()
	s, all := survey{codes: rules.Size()}, uint64(1)<<rules.Symbols-1
	for place := range r.Digits {
		s.atPlace[place] = all
	}
	if rules.NoLeadingZero {
		s.atPlace[0] &^= 1
	}
	if !r.Repeats && r.Digits == rules.Symbols {
		s.inAll = all
	}
	return s
}

func (s survey) inAny() (symbols uint64) {
	for _, mask := range s.atPlace {
		symbols |= mask
	}
	return symbols
}

func isSingle(mask uint64) bool { return bits.OnesCount64(mask) == 1 }

// newFacts returns what is true of the codes after a clue, and was not of those before it.
func (r Rules) newFacts(before, after survey) Facts {
	if after.codes == 0 {
		return Facts{}
	}
	f := Facts{Candidates: after.codes, Absent: r.symbolsIn(before.inAny() &^ after.inAny())}
	var fixed uint64
	for place, mask := range after.atPlace {
		if isSingle(mask) {
			fixed |= mask
			if !isSingle(before.atPlace[place]) {
				f.Fixed = append(f.Fixed, Placement{rune(r.symbolsIn(mask)[0]), place})
			}
		}
	}
	f.Present = r.symbolsIn(after.inAll &^ before.inAll)
	open := after.inAny()
	if !r.Repeats {
		open &^= fixed
	}
	for place, mask := range after.atPlace {
		if !isSingle(mask) {
			for _, symbol := range r.symbolsIn(before.atPlace[place] &^ mask & open) {
				f.Excluded = append(f.Excluded, Placement{symbol, place})
			}
		}
	}
	return f
}

// undecided returns the symbols of a guess that may or may not be in the code, and how many of them are.
func (r Rules) undecided(clue space.Clue, s survey) (symbols string, count int) {
	var guessed uint64
	for place := range r.Digits {
		guessed |= 1 << clue.Guess.At(place)
	}
	return r.symbolsIn(guessed & s.inAny() &^ s.inAll), clue.Reply.Bulls + clue.Reply.Cows - bits.OnesCount64(guessed&s.inAll)
}

func (r Rules) symbolsIn(mask uint64) string {
	var symbols []byte
	for alphabet := r.Alphabet(); mask != 0; mask &= mask - 1 {
		symbols = append(symbols, alphabet[bits.TrailingZeros64(mask)])
	}
	return string(symbols)
}
