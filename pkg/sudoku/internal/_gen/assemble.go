package main

import (
	"fmt"
	"slices"
)

// A target is an instruction set at one vector width.
type target struct {
	name       string
	planeBytes int
	registers  int
	ternaries  ternaries
	newISA     func(*text, target) isa
}

// ternaries says which functions of three inputs take one instruction.
type ternaries int

const (
	noTernaries ternaries = iota
	onlyPick
	allTernaries
)

func (t target) hasPick() bool { return t.ternaries != noTernaries }

func (t target) hasTernary(table uint8) bool {
	return t.ternaries == allTernaries || t.ternaries == onlyPick && neonSelects[table] != ""
}

func (t target) constants() string { return "constants" + t.name + "<>" }

// An isa writes instructions. Operands are in the assembler's syntax.
type isa interface {
	enter()
	leave()
	startLoop(depth int, label string)
	endLoop(depth int, label string, loop statement)
	endRun()

	// setPointer sets pointer n, from 1, to the state plus each loop's counter
	// times its stride in bytes. Pointer 0 is the state itself.
	setPointer(n int, strides []int)
	address(pointer, offset int) string
	constantAddress(offset int) string
	register(n int) string

	load(address, to string)
	store(from, address string)
	copy(from, to string)
	// takesMemory reports whether input i of a gate may be an address.
	takesMemory(g gate, i int) bool
	gate(s *signal, inputs []string, to string)
	// ternary overwrites the first input. Only the last may be an address.
	ternary(table uint8, inputs [3]string)
}

// An assembler compiles circuits for one target.
type assembler struct {
	target
	isa
	labels int
}

func (a *assembler) function(body []statement) {
	a.labels = 0
	a.enter()
	a.statements(body, 0)
	a.leave()
}

func (a *assembler) statements(body []statement, depth int) {
	for _, st := range body {
		if st.times == 0 {
			r := allocator{assembler: a, held: make([]*value, a.registers), pointers: []index{0}}
			for _, in := range linearize(st.stores, newMergedSchedule(st.stores, a.hasTernary)) {
				r.emit(in)
			}
			a.endRun()
			continue
		}
		a.labels++
		label := fmt.Sprint("loop", a.labels)
		a.startLoop(depth, label)
		a.statements(st.body, depth+1)
		a.endLoop(depth, label, st)
	}
}

// A value is the result of a gate, or the content of a place between two stores.
type value struct {
	home *place // where memory holds it, if anywhere
	uses []int  // the instructions that are still to read it
}

// An instruction computes a signal, or stores its one input if signal is nil.
type instruction struct {
	signal *signal
	cut    []*signal // what the inputs stand for
	inputs []*value
	result *value

	to          place
	overwritten *value
}

// linearize lists the instructions of a run. Reads of one place share a value,
// so that it can stay in a register.
func linearize(run []store, plan schedule) (list []instruction) {
	values, contents, stored := map[*signal]*value{}, map[place]*value{}, map[place]int{}
	add := func(in instruction) {
		for _, v := range in.inputs {
			v.uses = append(v.uses, len(list))
		}
		list = append(list, in)
	}
	var evaluate func(s *signal) *value
	evaluate = func(s *signal) *value {
		switch {
		case values[s] != nil:
		case s.gate == load:
			checkLoad(s, stored)
			if contents[s.from] == nil {
				contents[s.from] = &value{home: &s.from}
			}
			values[s] = contents[s.from]
		default:
			in := instruction{signal: s, cut: plan.inputs[s], result: new(value)}
			for _, input := range in.cut {
				in.inputs = append(in.inputs, evaluate(input))
			}
			add(in)
			values[s] = in.result
		}
		return values[s]
	}
	for _, st := range run {
		v := evaluate(st.value)
		for p := range contents {
			if p.field == st.to.field && p.start() != st.to.start() {
				panic(p.field.name + " is indexed in two ways in one run, which could name one plane twice")
			}
		}
		add(instruction{inputs: []*value{v}, to: st.to, overwritten: contents[st.to]})
		contents[st.to], stored[st.to] = v, st.serial
	}
	return list
}

// An allocator gives out the registers within one run of stores. When they run
// out, it drops the value that memory also holds and that is needed latest.
type allocator struct {
	*assembler
	held     []*value // by register
	latest   int      // the register given out last
	pointers []index  // the strides of each
}

func (r *allocator) emit(in instruction) {
	switch {
	case in.signal == nil:
		r.emitStore(in)
	case slices.Equal(in.cut, in.signal.operands()):
		r.emitGate(in)
	default:
		r.emitTernary(in)
	}
}

func (r *allocator) emitStore(in instruction) {
	v := in.inputs[0]
	from := r.inRegister(v, nil)
	if old := in.overwritten; old != nil && old.home != nil && *old.home == in.to {
		if len(old.uses) > 0 {
			r.inRegister(old, in.inputs)
		}
		old.home = nil
	}
	r.store(from, r.addressOf(in.to))
	v.home = &in.to
	r.release(in.inputs)
}

func (r *allocator) emitGate(in instruction) {
	inMemory := -1
	for i, v := range in.inputs {
		if r.takesMemory(in.signal.gate, i) && r.bestInMemory(v) {
			inMemory = i
		}
	}
	operands := r.operands(in.inputs, inMemory)
	r.release(in.inputs)
	r.gate(in.signal, operands, r.allocate(in.result, nil))
}

func (r *allocator) emitTernary(in instruction) {
	// The first input is overwritten, so it is best one that is not needed again.
	order := []int{0, 1, len(in.inputs) - 1}
	if i := slices.IndexFunc(in.inputs, func(v *value) bool { return len(v.uses) == 1 && r.inAnyRegister(v) }); i >= 0 {
		order[0], order[i] = order[i], order[0]
	} else if i := slices.IndexFunc(in.inputs, func(v *value) bool { return len(v.uses) == 1 }); i >= 0 {
		order[0], order[i] = order[i], order[0]
	}
	if r.bestInMemory(in.inputs[order[1]]) {
		order[1], order[2] = order[2], order[1]
	}
	var cut []*signal
	var inputs []*value
	for _, i := range order {
		cut, inputs = append(cut, in.cut[i]), append(inputs, in.inputs[i])
	}
	inMemory := -1
	if r.takesMemory(gateOr, 1) && r.bestInMemory(inputs[2]) {
		inMemory = 2
	}
	operands := r.operands(inputs, inMemory)
	if len(inputs[0].uses) == 1 {
		r.held[slices.Index(r.held, inputs[0])] = in.result
	} else {
		to := r.allocate(in.result, inputs)
		r.copy(operands[0], to)
		operands[0] = to
	}
	r.ternary(truthTable(in.signal, cut), [3]string(operands))
	r.release(in.inputs)
}

func (r *allocator) operands(inputs []*value, inMemory int) []string {
	operands := make([]string, len(inputs))
	for i, v := range inputs {
		if i == inMemory {
			operands[i] = r.addressOf(*v.home)
		} else {
			operands[i] = r.inRegister(v, inputs)
		}
	}
	return operands
}

func (r *allocator) inAnyRegister(v *value) bool { return slices.Contains(r.held, v) }

// bestInMemory reports whether v is not worth a register.
func (r *allocator) bestInMemory(v *value) bool {
	if r.inAnyRegister(v) {
		return false
	}
	n := r.spareRegister(nil)
	return len(v.uses) == 1 || n < 0 || r.held[n] != nil && r.held[n].uses[0] <= v.uses[1]
}

func (r *allocator) inRegister(v *value, keep []*value) string {
	if n := slices.Index(r.held, v); n >= 0 {
		return r.register(n)
	}
	to := r.allocate(v, keep)
	r.load(r.addressOf(*v.home), to)
	return to
}

func (r *allocator) allocate(v *value, keep []*value) string {
	n := r.spareRegister(keep)
	if n < 0 {
		panic("out of vector registers: store a signal, or load it again")
	}
	r.held[n], r.latest = v, n
	return r.register(n)
}

// spareRegister returns the register that costs least to reuse, or -1.
func (r *allocator) spareRegister(keep []*value) int {
	best := -1
	// Taking registers in rotation leaves arm64 free to move loads and stores.
	for i := range r.held {
		n := (r.latest + 1 + i) % len(r.held)
		v := r.held[n]
		if v == nil {
			return n
		}
		if v.home != nil && !slices.Contains(keep, v) && (best < 0 || v.uses[0] > r.held[best].uses[0]) {
			best = n
		}
	}
	return best
}

// release notes one use of each value, and frees its register after the last.
func (r *allocator) release(values []*value) {
	for _, v := range values {
		v.uses = v.uses[1:]
		if n := slices.Index(r.held, v); n >= 0 && len(v.uses) == 0 {
			r.held[n] = nil
		}
	}
}

func (r *allocator) addressOf(p place) string {
	offset := (p.field.offset + p.index.constant()) * r.planeBytes
	if p.field == constants {
		return r.constantAddress(offset)
	}
	start := p.start().index
	if !slices.Contains(r.pointers, start) {
		strides := make([]int, maxNesting)
		for depth := range strides {
			strides[depth] = start.stride(depth) * r.planeBytes
		}
		r.setPointer(len(r.pointers), strides)
		r.pointers = append(r.pointers, start)
	}
	return r.address(slices.Index(r.pointers, start), offset)
}
