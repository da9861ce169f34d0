package search

import "github.com/numgames/numgames/pkg/ab/internal/space"

// A result is a set's least total and the guess that reaches it or, when it is not
// exact, a lower bound.
type result struct {
	guess space.Code
	total int
	exact bool
}

// A pending cell is a set of codes with what is known of it so far.
type pending struct {
	codes []space.Code
	key   setKey
	result
}

const (
	// Fewer codes than this are quicker to solve than to look up.
	memoCodes = 6
	// maxResults bounds the memory of a proof.
	maxResults = 1_500_000
)

// A setKey is a 128-bit hash of a set of codes.
type setKey [2]uint64

// A memo remembers results, since many orders of guesses lead to the same set.
type memo map[setKey]result

// recall looks a set up. Under a limit on guesses, its result depends on how many are left.
func (m memo) recall(codes []space.Code, guessesLeft int) (key setKey, known result) {
	if len(codes) < memoCodes {
		return key, known
	}
	key[0] = uint64(guessesLeft)
	for _, code := range codes {
		h := mix(uint64(code))
		key[0] += h
		key[1] += mix(h)
	}
	return key, m[key]
}

func (m memo) store(cell *pending) {
	if len(cell.codes) < memoCodes {
		return
	}
	if len(m) == maxResults {
		m.forget()
	}
	m[cell.key] = cell.result
}

// forget drops the smaller sets, whose results cost the least to find again.
func (m memo) forget() {
	for below := 32; len(m) > maxResults/2; below *= 2 {
		for key, known := range m {
			if known.total < below {
				delete(m, key)
			}
		}
	}
}
