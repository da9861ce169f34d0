package main

import (
	"fmt"
	"math/bits"
	"strconv"
)

var neon = target{
	name: "NEON", planeBytes: 16, registers: 32, ternaries: onlyPick,
	newISA: func(out *text, t target) isa { return &arm64{text: out, target: t} },
}

// neonSelects are the instructions that pick between two inputs by a third, by
// truth table. %[1]s is the input that is overwritten.
var neonSelects = map[uint8]string{
	0xca: "VBSL %[3]s, %[2]s, %[1]s", 0xac: "VBSL %[2]s, %[3]s, %[1]s",
	0xd8: "VBIT %[3]s, %[2]s, %[1]s", 0xb8: "VBIT %[2]s, %[3]s, %[1]s",
	0xe4: "VBIF %[3]s, %[2]s, %[1]s", 0xe2: "VBIF %[2]s, %[3]s, %[1]s",
}

// arm64 keeps pointer n in Rn, the loop counters in R12 to R14, the address of
// the constants in R15, and windows from R19 on. A vector register is passed around as its number.
type arm64 struct {
	*text
	target
	run []armInstruction // held back until endRun
}

const firstCounter = 12

func (a *arm64) enter() {
	a.line("MOVD s+0(FP), R0")
	a.line("MOVD $%s(SB), R15", a.constants())
}

func (a *arm64) leave() { a.line("RET") }

func (a *arm64) startLoop(depth int, label string) {
	a.line("MOVD ZR, R%d", firstCounter+depth)
	a.printf("%s:\n", label)
}

func (a *arm64) endLoop(depth int, label string, loop statement) {
	counter := firstCounter + depth
	a.line("ADD $1, R%d", counter)
	if loop.times == toDepth {
		a.line("MOVD %s, R11", a.address(0, lanes.planes*a.planeBytes))
		a.line("CMP R11, R%d", counter)
	} else {
		a.line("CMP $%d, R%d", loop.times, counter)
	}
	a.line("BNE %s", label)
}

func (a *arm64) add(registers []string, format string, args ...any) {
	a.run = append(a.run, armInstruction{text: fmt.Sprintf(format, args...), registers: registers})
}

func (a *arm64) endRun() {
	for _, line := range pairTransfers(a.run) {
		a.line("%s", line)
	}
	a.run = nil
}

func (a *arm64) setPointer(n int, strides []int) {
	base := 0
	for depth, stride := range strides {
		switch counter := firstCounter + depth; bits.OnesCount(uint(stride)) {
		case 0:
			continue
		case 1:
			a.add(nil, "ADD R%d<<%d, R%d, R%d", counter, bits.TrailingZeros(uint(stride)), base, n)
		default:
			a.add(nil, "MOVD $%d, R11", stride)
			a.add(nil, "MADD R11, R%d, R%d, R%d", base, counter, n)
		}
		base = n
	}
}

func (a *arm64) address(pointer, offset int) string { return fmt.Sprintf("%d(R%d)", offset, pointer) }
func (a *arm64) constantAddress(offset int) string  { return a.address(15, offset) }
func (a *arm64) register(n int) string              { return strconv.Itoa(n) }
func (a *arm64) takesMemory(gate, int) bool         { return false }

func (a *arm64) load(address, to string) { a.run = append(a.run, newTransfer(loads, address, to)) }
func (a *arm64) store(from, address string) {
	a.run = append(a.run, newTransfer(stores, address, from))
}
func (a *arm64) copy(from, to string) {
	a.add([]string{to, from}, "VMOV V%s.B16, V%s.B16", from, to)
}

func (a *arm64) gate(s *signal, inputs []string, to string) {
	name := map[gate]string{gateAnd: "VAND", gateOr: "VORR", gateXor: "VEOR", shiftLeft: "VSHL", shiftRight: "VUSHR"}[s.gate]
	registers := append([]string{to}, inputs...)
	switch {
	case s.gate == gateAndNot: // Go's assembler has no VBIC
		const bic = 0x4e601c00
		number := func(register string) int { n, _ := strconv.Atoi(register); return n }
		word := bic | number(inputs[1])<<16 | number(inputs[0])<<5 | number(to)
		a.add(registers, "WORD $%#08x // VBIC V%s.B16, V%s.B16, V%s.B16", word, inputs[1], inputs[0], to)
	case s.b == nil:
		a.add(registers, "%s $%d, V%s.D2, V%s.D2", name, s.bits, inputs[0], to)
	default:
		a.add(registers, "%s V%s.B16, V%s.B16, V%s.B16", name, inputs[1], inputs[0], to)
	}
}

func (a *arm64) ternary(table uint8, inputs [3]string) {
	a.add(inputs[:], neonSelects[table], "V"+inputs[0]+".B16", "V"+inputs[1]+".B16", "V"+inputs[2]+".B16")
}
