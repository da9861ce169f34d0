package space

import "math/bits"

// Long codes without repeats are walked in two halves. Every ordering of a head
// leaves the same symbols free and the same matches missing, so the tails that
// supply those are listed once, and a head needs only one comparison with each.
const shortestSplit = 7

// A tail is the second half of a code, with the bulls that it scores.
type tail struct {
	code  Code
	bulls tally
}

// split returns the position at which tails begin, or -1 to walk whole codes.
func (r Rules) split() int {
	if r.Repeats || r.Length < shortestSplit {
		return -1
	}
	return (r.Length + 1) / 2
}

// join completes a head with each tail that scores just the bulls still missing.
func (w *walker) join(head Code, free uint64, bulls, matches tally) bool {
	tails, listed := w.tails[free]
	if !listed {
		tails = w.appendTails(nil, tail{bulls: guards}, w.split, free, matches)
		w.tails[free] = tails
	}
	for _, t := range tails {
		if t.bulls == bulls && !w.offer(head|t.code) {
			return false
		}
	}
	return true
}

func (w *walker) appendTails(tails []tail, start tail, position int, free uint64, matches tally) []tail {
	if position == w.rules.Length {
		return append(tails, start)
	}
	room := roomFor(w.rules.Length - position - 1)
	for choices := free; choices != 0; choices &= choices - 1 {
		symbol := bits.TrailingZeros64(choices)
		if m := matches - w.match[symbol][0]; m.within(room) {
			longer := tail{start.code.With(position, symbol), start.bulls + w.bull[position][symbol]}
			tails = w.appendTails(tails, longer, position+1, free&^(1<<symbol), m)
		}
	}
	return tails
}
