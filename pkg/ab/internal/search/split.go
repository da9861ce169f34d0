package search

import (
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/sliced"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// replyWidth packs a reply into a byte, as bulls × replyWidth + cows.
const replyWidth = space.MaxLength + 1

// A partition groups codes by their reply to a guess.
type partition struct {
	sizes [replyWidth * replyWidth]int32 // by packed reply
	seen  [2]uint64                      // a bit for each size that is not 0
}

// replies yields the packed replies that some code gave, in ascending order.
func (p *partition) replies(yield func(reply int) bool) {
	for i, word := range p.seen {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// sort copies the codes to sorted, in the order of their replies and otherwise as they were.
// A win comes last. It needs a byte of scratch for each code.
func (p *partition) sort(rules space.Rules, guess space.Code, codes, sorted []space.Code, scratch []uint8) {
	scorer := rules.Scorer(guess)
	for i, code := range codes {
		bulls, matches := scorer.Score(code)
		reply := uint8(bulls*(replyWidth-1) + matches)
		scratch[i] = reply
		p.sizes[reply]++
		p.seen[reply>>6&1] |= 1 << (reply & 63)
	}
	var next [len(p.sizes)]int32
	var start int32
	for reply := range p.replies {
		next[reply], start = start, start+p.sizes[reply]
	}
	for i, code := range codes {
		sorted[next[scratch[i]]] = code
		next[scratch[i]]++
	}
}

// Split groups codes by their reply to a guess, leaving out the win. Codes keep their
// order. Unlike a sliced.Set it needs little memory beyond its result.
func Split(rules space.Rules, codes []space.Code, guess space.Code) []sliced.Cell {
	var p partition
	sorted := make([]space.Code, len(codes))
	p.sort(rules, guess, codes, sorted, make([]uint8, len(codes)))
	var cells []sliced.Cell
	for reply := range p.replies {
		if n := p.sizes[reply]; reply < rules.Length*replyWidth {
			cells = append(cells, sliced.Cell{Reply: space.Reply{Bulls: reply / replyWidth, Cows: reply % replyWidth}, Codes: sorted[:n:n]})
			sorted = sorted[n:]
		}
	}
	return cells
}

// parallelCodes is the size of a set that is worth a goroutine of its own.
const parallelCodes = 1 << 16

// fallback returns the plan that always guesses anyOf the codes. It only counts the
// guesses and builds no branches, which takes about a second of CPU for ten million codes.
func fallback(rules space.Rules, codes []space.Code) *Plan {
	plan := countFallback(rules, slices.Clone(codes), make([]space.Code, len(codes)), make([]uint8, len(codes)))
	return &plan
}

// countFallback overwrites codes: they and spare change places at each level.
func countFallback(rules space.Rules, codes, spare []space.Code, scratch []uint8) Plan {
	plan := Plan{Guess: anyOf(codes), Total: len(codes), Worst: 1}
	var p partition
	p.sort(rules, plan.Guess, codes, spare, scratch)
	var later []chan Plan
	end := 0
	for reply := range p.replies {
		start := end
		end += int(p.sizes[reply])
		switch cell, room, bytes := spare[start:end], codes[start:end], scratch[start:end]; {
		case reply == rules.Length*replyWidth:
		case len(cell) <= fewCodes:
			plan.addFew(len(cell))
		case len(cell) < parallelCodes:
			next := countFallback(rules, cell, room, bytes)
			plan.count(next.Total, next.Worst)
		default:
			later = append(later, countLater(rules, cell, room, bytes))
		}
	}
	for _, done := range later {
		next := <-done
		plan.count(next.Total, next.Worst)
	}
	return plan
}

func countLater(rules space.Rules, codes, spare []space.Code, scratch []uint8) chan Plan {
	done := make(chan Plan, 1)
	go func() { done <- countFallback(rules, codes, spare, scratch) }()
	return done
}
