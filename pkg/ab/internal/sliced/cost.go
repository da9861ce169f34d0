package sliced

import (
	"math/bits"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// Symbols is the symbols of a guess, without their order.
type Symbols probe

// SymbolsOf returns the symbols of a guess.
func SymbolsOf(rules space.Rules, guess space.Code) (symbols Symbols) {
	symbols = Symbols(emptyProbe)
	var seen [space.MaxSymbols]uint8
	for position := range rules.Length {
		symbol := guess.At(0)
		symbols[position] = seen[symbol] + uint8(symbol)
		seen[symbol] += uint8(rules.Symbols)
		guess >>= symbolBits
	}
	return symbols
}

// Focus prepares for guesses made of some symbols, and returns a cost that none of
// them can beat.
func (s *Set) Focus(symbols *Symbols) int64 {
	length := s.rules.Length
	for i := range s.blocks {
		s.blocks[i].holds.count((*probe)(symbols), length, &s.matches[i])
		s.matches[i][0] &= s.blocks[i].used
	}
	var sum int64
	var open uint
	for matches := s.table.fewest; matches <= length; matches++ {
		size := s.matching(matches)
		floor := s.table.floor(matches, size)
		s.floors[matches] = floor
		sum += floor
		if size > 0 {
			open |= 1 << (matches & 15)
		}
	}
	s.floor, s.open = sum, open&^1
	return sum
}

// CostByMatches returns the cost of the symbols in focus if replies told only matches.
func (s *Set) CostByMatches() (cost int64) {
	for matches := range s.rules.Length + 1 {
		cost += s.table.costs[s.matching(matches)]
	}
	return cost
}

func (s *Set) matching(matches int) (codes int) {
	for i := range s.matches {
		codes += bits.OnesCount64(s.matches[i][matches])
	}
	return codes
}

// Floor returns what Focus would, and may move the focus. Proofs spend most of their
// time here, on short codes in a single block, so that case stays in registers.
func (s *Set) Floor(symbols *Symbols) int64 {
	if len(s.blocks) > 1 || s.rules.Length > 4 {
		return s.Focus(symbols)
	}
	b, floors := &s.blocks[0], &s.table.floors
	ones, twos := add(b.holds[symbols[0]], b.holds[symbols[1]], b.holds[symbols[2]])
	carry := ones & b.holds[symbols[3]]
	ones, twos, fours := ones^b.holds[symbols[3]], twos^carry, twos&carry
	odd, three, four := bits.OnesCount64(ones), bits.OnesCount64(ones&twos), bits.OnesCount64(fours)
	two := bits.OnesCount64(twos) - three
	return floors[0][len(s.codes)-odd-two-four] + floors[1][odd-three] + floors[2][two] + floors[3][three] + floors[4][four]
}

func (s *Set) countBulls(guess space.Code) {
	q := emptyProbe
	row, width := uint8(0), uint8(s.rules.Symbols)
	for position := range q[:s.rules.Length] {
		q[position] = row + uint8(guess.At(0))
		row, guess = row+width, guess>>symbolBits
	}
	for i := range s.blocks {
		s.blocks[i].at.count(&q, s.rules.Length, &s.bulls[i])
	}
}

// Cost returns the sum of the cost table over the replies to a guess, which must be an
// arrangement of the symbols in focus. It gives up once the sum is sure to reach
// limit, and then returns limit or more.
func (s *Set) Cost(guess space.Code, limit int64) int64 {
	cost := s.floor
	if cost >= limit {
		return cost
	}
	s.countBulls(guess)
	for open := s.open; open != 0 && cost < limit; open &= open - 1 {
		matches := bits.TrailingZeros(open)
		cost -= s.floors[matches]
		if len(s.blocks) == 1 {
			cost += s.table.sum(s.matches[0][matches], s.bulls[0][:s.table.replies[matches]])
			continue
		}
		for bulls := range s.table.replies[matches] {
			cost += s.table.costs[s.size(matches, bulls)]
		}
	}
	return cost
}

// FocusOn moves the focus to the symbols of a guess.
func (s *Set) FocusOn(guess space.Code) {
	symbols := SymbolsOf(s.rules, guess)
	s.Focus(&symbols)
}

func (s *Set) size(matches, bulls int) int {
	size, byMatches := 0, s.matches[:len(s.bulls)]
	for i := range s.bulls {
		size += bits.OnesCount64(byMatches[i][matches] & s.bulls[i][bulls])
	}
	return size
}

// Fingerprint is the same for guesses that group the first block's codes alike. It
// describes the last guess that was evaluated in full.
func (s *Set) Fingerprint() uint64 {
	var sum uint64
	for matches, members := range s.matches[0][:s.rules.Length+1] {
		for _, codes := range s.bulls[0][:matches+1] {
			high, low := bits.Mul64(members&codes, (members&codes)^0x9e3779b97f4a7c15)
			sum += high ^ low
		}
	}
	return sum
}
