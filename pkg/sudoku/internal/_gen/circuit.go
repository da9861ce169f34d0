package main

import "slices"

// A signal is one bit in every lane: a plane of the state, or a gate's output.
// Signals are evaluated lazily, by the first store that needs them.
type signal struct {
	gate gate
	a, b *signal
	bits uint8 // for a shift or shuffle, which has no b

	from      place // for a load
	described int   // for a load: the stores to its field that were described before it
}

type gate int

const (
	load gate = iota
	gateAnd
	gateOr
	gateXor
	gateAndNot
	shiftLeft // within each 64-bit word
	shiftRight

	// The rest treat a plane as 32-bit words, and exist only on amd64.
	shiftLeft32
	shiftRight32
	add32
	subtract32
	multiply32
	minimum32
	shuffle32 // within each 128 bits
)

func (g gate) isBitwise() bool { return gateAnd <= g && g <= gateAndNot }

func and(first *signal, rest ...*signal) *signal { return chain(gateAnd, first, rest) }
func or(first *signal, rest ...*signal) *signal  { return chain(gateOr, first, rest) }
func xor(a, b *signal) *signal                   { return &signal{gate: gateXor, a: a, b: b} }

// andNot is a and not b.
func andNot(a, b *signal) *signal { return &signal{gate: gateAndNot, a: a, b: b} }

func shift(direction gate, a *signal, bits uint8) *signal {
	return &signal{gate: direction, a: a, bits: bits}
}

// operands returns what a signal is made from.
func (s *signal) operands() []*signal {
	if s.b == nil {
		return []*signal{s.a}
	}
	return []*signal{s.a, s.b}
}

func chain(g gate, first *signal, rest []*signal) *signal {
	for _, s := range rest {
		first = &signal{gate: g, a: first, b: s}
	}
	return first
}

// pick is yes where cond is set and no elsewhere.
func pick(cond, yes, no *signal) *signal { return xor(no, and(cond, xor(yes, no))) }

// compiling is the target for which circuits are being described, so that a few
// gates can take the form that is cheapest there. The results are the same.
var compiling target

// tally reports whether at least one of three signals is set, and at least two.
func tally(a, b, c *signal) (once, twice *signal) {
	either := or(a, b)
	if compiling.hasPick() {
		return or(either, c), pick(c, either, and(a, b))
	}
	return or(either, c), or(and(a, b), and(either, c))
}

// A number is an unsigned integer in every lane, lowest bit first.
type number []*signal

// count adds up two or three bits.
func count(bits ...*signal) number {
	differ := xor(bits[0], bits[1])
	if len(bits) == 2 {
		return number{differ, and(bits[0], bits[1])}
	}
	return number{xor(differ, bits[2]), pick(differ, bits[2], bits[0])}
}

// add returns a + b, where b has no more bits than a.
func add(a, b number) number {
	var sum, carry number
	for i, bit := range a {
		column := append(number{bit}, carry...)
		if i < len(b) {
			column = append(column, b[i])
		}
		total := count(column...)
		sum, carry = append(sum, total[0]), total[1:]
	}
	return append(sum, carry...)
}

// An index counts planes. A loop hands its body a counter that is a large power
// of two, so that ordinary arithmetic such as 27*band + 5 keeps the constant
// and the stride of each enclosing loop in separate 16-bit fields.
type index int64

const (
	maxNesting = 3
	indexBits  = 16
)

func (i index) constant() int { return int(i % (1 << indexBits)) }

// stride returns the step of i in the loop at the given depth of nesting.
func (i index) stride(depth int) int { return (i >> (indexBits * (depth + 1))).constant() }

// A field is an array of planes in the state.
type field struct {
	name   string
	planes int
	doc    string
	offset int
	stores int // described so far
}

// A layout is a Go struct of planes that circuits work on.
type layout struct {
	fields []*field
	planes int
}

func (l *layout) add(name string, planes int, doc string) *field {
	f := &field{name: name, planes: planes, doc: doc, offset: l.planes}
	l.fields, l.planes = append(l.fields, f), l.planes+planes
	return f
}

// constants stands for read-only data. Its planes are patterns[index].
var (
	constants = &field{name: "constants"}
	patterns  [][]uint64
)

// constant returns a plane filled with the given words, repeated.
func constant(words ...uint64) *signal {
	i := slices.IndexFunc(patterns, func(p []uint64) bool { return slices.Equal(p, words) })
	if i < 0 {
		i, patterns = len(patterns), append(patterns, words)
	}
	return constants.get(index(i))
}

// A place is one plane of a field.
type place struct {
	field *field
	index index
}

// start returns the place without its constant: where the loops have got to.
func (p place) start() place { return place{p.field, p.index - index(p.index.constant())} }

func (f *field) at(i index) place { return place{f, i} }

// get reads the plane. The value of each call may be kept in a register or
// loaded again, so separate calls need fewer registers than one shared signal.
func (f *field) get(i index) *signal {
	return &signal{gate: load, from: f.at(i), described: f.stores}
}

// number reads the given count of consecutive planes.
func (f *field) number(first index, bits int) number {
	n := make(number, bits)
	for k := range n {
		n[k] = f.get(first + index(k))
	}
	return n
}

type store struct {
	to     place
	value  *signal
	serial int // among the stores to its field
}

// A statement is a loop if times is set, and otherwise a run of stores.
// No signal outlives its run.
type statement struct {
	times  int
	while  *field // for a loop of whileSet times
	body   []statement
	stores []store
}

// A routine collects the statements of one generated function.
type routine struct {
	body  []statement
	depth int
}

func (r *routine) set(to place, value *signal) {
	if len(r.body) == 0 || r.body[len(r.body)-1].times != 0 {
		r.body = append(r.body, statement{})
	}
	run := &r.body[len(r.body)-1]
	to.field.stores++
	run.stores = append(run.stores, store{to, value, to.field.stores})
}

func (r *routine) setNumber(f *field, first index, n number) {
	for k, bit := range n {
		r.set(f.at(first+index(k)), bit)
	}
}

// include adds lanes to a field of one plane.
func (r *routine) include(f *field, lanes *signal) { r.set(f.at(0), or(lanes, f.get(0))) }

// require keeps only the given lanes in a field of one plane.
func (r *routine) require(f *field, lanes *signal) { r.set(f.at(0), and(lanes, f.get(0))) }

// Special values for the times of a loop.
const (
	toDepth  = -1 // the state's count of stack frames
	whileSet = -2 // see repeat
)

// repeat runs body, and runs it again as long as it leaves any bit set in f.
func (r *routine) repeat(f *field, body func()) {
	r.loop(whileSet, func(index) { body() })
	r.body[len(r.body)-1].while = f
}

// loop makes a loop in the generated code; a Go loop in the description unrolls.
func (r *routine) loop(times int, body func(counter index)) {
	outer := r.body
	r.body = nil
	r.depth++
	body(1 << (indexBits * r.depth))
	r.depth--
	outer = append(outer, statement{times: times, body: r.body})
	r.body = outer
}
