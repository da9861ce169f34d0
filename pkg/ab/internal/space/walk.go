package space

import (
	"iter"
	"math/bits"
)

// Candidates yields the codes that fit every clue, in ascending order of their
// symbols from position 0. It keeps no list of them.
func (r Rules) Candidates(clues []Clue) iter.Seq[Code] {
	return func(yield func(Code) bool) {
		r.walk(clues, yield)
	}
}

// Count returns the number of codes that fit every clue.
func (r Rules) Count(clues []Clue) int {
	if len(clues) == 0 {
		return r.Size()
	}
	count := 0
	r.walk(clues, func(Code) bool {
		count++
		return true
	})
	return count
}

// First returns the lowest code that fits every clue, if there is one.
func (r Rules) First(clues []Clue) (Code, bool) {
	for code := range r.Candidates(clues) {
		return code, true
	}
	return 0, false
}

// Consistent reports whether any code fits every clue.
func (r Rules) Consistent(clues []Clue) bool {
	_, ok := r.First(clues)
	return ok
}

// A tally holds a count for each of twelve clues, in lanes of five bits. The top
// bit of a lane is a guard, which a subtraction clears if the count goes below
// zero, so that one operation tests every clue.
type tally uint64

const (
	laneBits = 5
	lanes    = 12

	ones   tally = (1<<(lanes*laneBits) - 1) / (1<<laneBits - 1)
	guards tally = ones << (laneBits - 1)
)

func roomFor(positions int) tally {
	return guards + ones*tally(positions)
}

// within reports whether every count is at least zero and has room.
func (t tally) within(room tally) bool {
	return t&(room-t&^guards)&guards == guards
}

// A walker builds codes a position at a time. It tracks the bulls and the matches
// (bulls plus cows) that each clue still needs, and turns back as soon as a clue
// has too many or too few positions remain.
type walker struct {
	rules   Rules
	bull    [MaxLength][MaxSymbols]tally // the guesses with this symbol at this position
	match   [MaxSymbols][MaxLength]tally // the guesses with this symbol more than n times
	placed  [MaxSymbols]uint8            // how often each symbol is in the code so far
	untried []Clue                       // those past the last lane, tested on whole codes
	split   int
	tails   map[uint64][]tail // by the symbols that the head leaves free
	yield   func(Code) bool
}

func (r Rules) walk(clues []Clue, yield func(Code) bool) {
	if len(clues) > lanes {
		clues = distinct(clues) // or copies of a weak clue could take every lane
	}
	tracked := min(len(clues), lanes)
	w := walker{rules: r, untried: clues[tracked:], split: r.split(), tails: map[uint64][]tail{}, yield: yield}
	bulls, matches := guards, guards
	for lane, clue := range clues[:tracked] {
		one := tally(1) << (lane * laneBits)
		bulls += one * tally(clue.Reply.Bulls)
		matches += one * tally(clue.Reply.Bulls+clue.Reply.Cows)
		var seen [MaxSymbols]uint8
		for position := range r.Length {
			symbol := clue.Guess.At(position)
			w.bull[position][symbol] += one
			w.match[symbol][seen[symbol]] += one
			seen[symbol]++
		}
	}
	w.extend(0, 0, 1<<r.Symbols-1, bulls, matches)
}

func distinct(clues []Clue) []Clue {
	seen := make(map[Clue]bool, len(clues))
	var kept []Clue
	for _, clue := range clues {
		if !seen[clue] {
			seen[clue], kept = true, append(kept, clue)
		}
	}
	return kept
}

// extend tries each free symbol at a position. It returns false to end the walk.
func (w *walker) extend(code Code, position int, free uint64, bulls, matches tally) bool {
	if position == w.split {
		return w.join(code, free, bulls, matches)
	}
	remaining := w.rules.Length - position - 1
	room := roomFor(remaining)
	choices := free
	if position == 0 && w.rules.NoLeadingZero {
		choices &^= 1
	}
	for ; choices != 0; choices &= choices - 1 {
		symbol := bits.TrailingZeros64(choices)
		b := bulls - w.bull[position][symbol]
		m := matches - w.match[symbol][w.placed[symbol]]
		if !b.within(room) || !m.within(room) {
			continue
		}
		next := code | Code(symbol)<<(symbolBits*position)
		var more bool
		switch {
		case remaining == 0:
			more = w.offer(next)
		case w.rules.Repeats:
			w.placed[symbol]++
			more = w.extend(next, position+1, free, b, m)
			w.placed[symbol]--
		default:
			more = w.extend(next, position+1, free&^(1<<symbol), b, m)
		}
		if !more {
			return false
		}
	}
	return true
}

// offer yields a whole code if it fits the clues that have no lane.
func (w *walker) offer(code Code) bool {
	if len(w.untried) > 0 && !w.rules.Fits(code, w.untried) {
		return true
	}
	return w.yield(code)
}
