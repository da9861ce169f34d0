package sliced

import "github.com/numgames/numgames/pkg/ab/internal/space"

// planes describes 64 codes. Each word answers one question, such as "is there a
// 7 at position 2?", for all of them: a bit for each code.
type planes [256]uint64

// emptyPlane is never set. No game has more than 4 × 36 questions.
const emptyPlane = 255

// A probe picks one plane for each position of a guess.
type probe [space.MaxLength]uint8

var emptyProbe = probe{
	emptyPlane, emptyPlane, emptyPlane, emptyPlane, emptyPlane,
	emptyPlane, emptyPlane, emptyPlane, emptyPlane, emptyPlane,
}

// In a tally, word n marks the codes that are set in exactly n of a probe's planes.
type tally [space.MaxLength + 1]uint64

// count adds up the first length planes of a probe, in binary, for all 64 codes at once.
func (p *planes) count(q *probe, length int, t *tally) {
	ones, twos := add(p[q[0]], p[q[1]], p[q[2]])
	if length <= 4 {
		last := p[q[3]]
		carry := ones & last
		ones, twos, t[4] = ones^last, twos^carry, twos&carry
		t[0], t[1], t[2], t[3] = ^(ones | twos | t[4]), ones&^twos, twos&^ones, ones&twos
		return
	}
	ones, a := add(ones, p[q[3]], p[q[4]])
	ones, b := add(ones, p[q[5]], p[q[6]])
	twos, fours := add(twos, a, b)
	var eights uint64
	if length > 7 {
		ones, a = add(ones, p[q[7]], p[q[8]])
		ones, b = add(ones, p[q[9]], 0)
		twos, a = add(twos, a, b)
		fours, eights = add(fours, a, 0)
	}
	none, one, two, three := ^(ones | twos), ones&^twos, twos&^ones, ones&twos
	low := ^(fours | eights)
	t[0], t[1], t[2], t[3] = low&none, low&one, low&two, low&three
	t[4], t[5], t[6], t[7] = fours&none, fours&one, fours&two, fours&three
	t[8], t[9], t[10] = eights&none, eights&one, eights&two
}

// add is a full adder on each bit.
func add(a, b, c uint64) (sum, carry uint64) {
	half := a ^ b
	return half ^ c, a&b | half&c
}
