package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const planeBytes = 32

var asm = build.NewContext()

// A target is an instruction set. Both work on 256-bit registers: with 512
// lanes the candidates alone would overflow the first-level cache.
type target struct {
	name      string
	registers int
	schedule  func([]store) schedule
	move      func(from, to operand.Op)
	gates     map[gate]func(b, a, to operand.Op)
}

var targets = []target{
	{
		name: "AVX2", registers: 16, schedule: newSchedule, move: asm.VMOVDQU,
		gates: map[gate]func(b, a, to operand.Op){
			gateAnd: asm.VPAND, gateOr: asm.VPOR, gateXor: asm.VPXOR, gateAndNot: asm.VPANDN,
		},
	},
	{
		name: "AVX512", registers: 32, schedule: newTernarySchedule,
		move: func(from, to operand.Op) { asm.VMOVDQU64(from, to) },
		gates: map[gate]func(b, a, to operand.Op){
			gateAnd:    func(b, a, to operand.Op) { asm.VPANDQ(b, a, to) },
			gateOr:     func(b, a, to operand.Op) { asm.VPORQ(b, a, to) },
			gateXor:    func(b, a, to operand.Op) { asm.VPXORQ(b, a, to) },
			gateAndNot: func(b, a, to operand.Op) { asm.VPANDNQ(b, a, to) },
		},
	},
}

// An assembler writes one routine for one target.
type assembler struct {
	target
	state    reg.Register
	counters []reg.Register
	labels   int
}

func assemble(c circuit, t target) {
	asm.Function(c.name + t.name)
	asm.Attributes(attr.NOSPLIT)
	asm.SignatureExpr("func(s *struct{})")
	a := assembler{target: t, state: asm.Load(asm.Param("s"), asm.GP64())}
	a.statements(c.statements())
	asm.VZEROUPPER()
	asm.RET()
}

func (a *assembler) statements(body []statement) {
	for _, st := range body {
		if st.times == 0 {
			a.run(st.stores)
			continue
		}
		a.labels++
		label, counter := fmt.Sprintf("loop%d", a.labels), asm.GP64()
		asm.XORL(counter.As32(), counter.As32())
		asm.Label(label)
		a.counters = append(a.counters, counter)
		a.statements(st.body)
		a.counters = a.counters[:len(a.counters)-1]
		asm.INCQ(counter)
		if st.times == toDepth {
			asm.CMPQ(counter, operand.Mem{Base: a.state, Disp: statePlanes() * planeBytes})
		} else {
			asm.CMPQ(counter, operand.U8(st.times))
		}
		asm.JNE(operand.LabelRef(label))
	}
}

// A runAssembler gives out the vector registers within one run of stores.
type runAssembler struct {
	*assembler
	plan     schedule
	held     map[*signal]reg.Register
	busy     []bool
	pointers map[index]reg.Register // by strides
	stored   map[place]int
}

func (a *assembler) run(run []store) {
	r := runAssembler{
		assembler: a, plan: a.schedule(run), busy: make([]bool, a.registers),
		held: map[*signal]reg.Register{}, pointers: map[index]reg.Register{0: a.state}, stored: map[place]int{},
	}
	for _, st := range run {
		a.move(r.inRegister(st.value), r.address(st.to))
		r.release(st.value)
		r.stored[st.to] = st.serial
	}
}

func (r *runAssembler) address(p place) operand.Mem {
	strides := p.start().index
	if r.pointers[strides] == nil {
		pointer := r.state
		for depth, counter := range r.counters {
			if stride := strides.stride(depth); stride > 0 {
				next := asm.GP64()
				asm.IMUL3Q(operand.U32(stride*planeBytes), counter, next)
				asm.ADDQ(pointer, next)
				pointer = next
			}
		}
		r.pointers[strides] = pointer
	}
	return operand.Mem{Base: r.pointers[strides], Disp: (p.field.offset + p.index.constant()) * planeBytes}
}

func (r *runAssembler) allocate() reg.Register {
	i := slices.Index(r.busy, false)
	if i < 0 {
		panic("out of vector registers: store a signal, or load it again")
	}
	r.busy[i] = true
	return reg.Vector.Lookup(reg.Index(i), reg.S256)
}

// release notes one use of each signal, and frees its register after the last.
func (r *runAssembler) release(signals ...*signal) {
	for _, s := range signals {
		if r.plan.uses[s]--; r.plan.uses[s] == 0 && r.held[s] != nil {
			r.busy[reg.ToPhysical(r.held[s]).PhysicalIndex()] = false
		}
	}
}

// inMemory reports whether s is best left as a memory operand.
func (r *runAssembler) inMemory(s *signal) bool {
	return s.gate == load && r.held[s] == nil && r.plan.uses[s] == 1
}

func (r *runAssembler) operand(s *signal) operand.Op {
	if !r.inMemory(s) {
		return r.inRegister(s)
	}
	checkLoad(s, r.stored)
	return r.address(s.from)
}

func (r *runAssembler) inRegister(s *signal) reg.Register {
	if r.held[s] != nil {
		return r.held[s]
	}
	if s.gate == load {
		checkLoad(s, r.stored)
		r.held[s] = r.allocate()
		r.move(r.address(s.from), r.held[s])
		return r.held[s]
	}
	inputs := r.plan.inputs[s]
	for _, input := range inputs {
		if input.gate != load {
			r.inRegister(input)
		}
	}
	switch {
	case s.b == nil:
		r.held[s] = r.shift(s)
	case slices.Equal(inputs, s.operands()):
		r.held[s] = r.binary(s)
	default:
		r.held[s] = r.ternary(s, inputs)
	}
	return r.held[s]
}

func (r *runAssembler) shift(s *signal) reg.Register {
	a := r.inRegister(s.a)
	r.release(s.a)
	result := r.allocate()
	if s.gate == shiftLeft {
		asm.VPSLLQ(operand.U8(s.bits), a, result)
	} else {
		asm.VPSRLQ(operand.U8(s.bits), a, result)
	}
	return result
}

func (r *runAssembler) binary(s *signal) reg.Register {
	// Only the second operand may be in memory, and VPANDN inverts the first.
	first, second := s.a, s.b
	if s.gate == gateAndNot || r.inMemory(first) {
		first, second = second, first
	}
	a, b := r.inRegister(first), r.operand(second)
	r.release(first, second)
	result := r.allocate()
	r.gates[s.gate](b, a, result)
	return result
}

func (r *runAssembler) ternary(s *signal, inputs []*signal) reg.Register {
	// The first operand is overwritten, and only the last may be in memory.
	rank := func(s *signal) int {
		switch {
		case r.inMemory(s):
			return 2
		case r.plan.uses[s] > 1:
			return 1
		}
		return 0
	}
	order := slices.SortedStableFunc(slices.Values(inputs), func(a, b *signal) int { return rank(a) - rank(b) })
	if len(order) == 3 && rank(order[0]) == 1 && rank(order[1]) == 2 {
		order[0], order[1] = order[1], order[0]
	}
	result := r.inRegister(order[0])
	if r.plan.uses[order[0]] > 1 {
		result = r.allocate()
		r.move(r.held[order[0]], result)
	} else {
		delete(r.held, order[0])
	}
	second := r.inRegister(order[1])
	asm.VPTERNLOGQ(operand.U8(truthTable(s, order)), r.operand(order[len(order)-1]), second, result)
	r.release(order...)
	return result
}
