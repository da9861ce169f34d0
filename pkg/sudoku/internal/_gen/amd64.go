package main

import (
	"fmt"
	"strings"
)

var avx2 = target{name: "AVX2", planeBytes: 32, registers: 16, newISA: newAMD64}

func avx512(planeBytes int) target {
	return target{name: "AVX512", planeBytes: planeBytes, registers: 32, ternaries: allTernaries, newISA: newAMD64}
}

type amd64 struct {
	*text
	target
}

func newAMD64(out *text, t target) isa { return amd64{out, t} }

var (
	amd64Pointers = []string{"DI", "SI", "BX", "CX", "DX", "R11", "R12", "R13"}
	amd64Counters = []string{"R8", "R9", "R10"}

	amd64Gates = map[gate]string{
		gateAnd: "VPAND", gateOr: "VPOR", gateXor: "VPXOR", gateAndNot: "VPANDN", shiftLeft: "VPSLLQ", shiftRight: "VPSRLQ",
		shiftLeft32: "VPSLLD", shiftRight32: "VPSRLD", add32: "VPADDD", subtract32: "VPSUBD", multiply32: "VPMULLD",
		minimum32: "VPMINUD", shuffle32: "VPSHUFD",
	}
)

// evex reports whether instructions need the AVX-512 encoding.
func (a amd64) evex() bool { return a.registers > 16 }

func (a amd64) enter() { a.line("MOVQ s+0(FP), DI") }

func (a amd64) leave() {
	a.line("VZEROUPPER")
	a.line("RET")
}

func (a amd64) startLoop(depth int, label string) {
	a.line("XORL %[1]s, %[1]s", amd64Counters[depth])
	a.printf("%s:\n", label)
}

func (a amd64) endLoop(depth int, label string, loop statement) {
	counter := amd64Counters[depth]
	a.line("INCQ %s", counter)
	switch loop.times {
	case whileSet:
		a.load(a.address(0, loop.while.offset*a.planeBytes), "Y0")
		a.line("VPTEST Y0, Y0")
	case toDepth:
		a.line("CMPQ %s, %s", counter, a.address(0, lanes.planes*a.planeBytes))
	default:
		a.line("CMPQ %s, $%d", counter, loop.times)
	}
	a.line("JNE %s", label)
}

func (a amd64) endRun() {}

func (a amd64) setPointer(n int, strides []int) {
	base := amd64Pointers[0]
	for depth, stride := range strides {
		if stride > 0 {
			a.line("IMUL3Q $%d, %s, AX", stride, amd64Counters[depth])
			a.line("LEAQ (%s)(AX*1), %s", base, amd64Pointers[n])
			base = amd64Pointers[n]
		}
	}
}

func (a amd64) address(pointer, offset int) string {
	return fmt.Sprintf("%d(%s)", offset, amd64Pointers[pointer])
}

func (a amd64) constantAddress(offset int) string {
	return fmt.Sprintf("%s+%d(SB)", a.constants(), offset)
}

func (a amd64) register(n int) string {
	return fmt.Sprint(map[int]string{32: "Y", 64: "Z"}[a.planeBytes], n)
}

func (a amd64) load(address, to string)    { a.copy(address, to) }
func (a amd64) store(from, address string) { a.copy(from, address) }

func (a amd64) copy(from, to string) {
	if a.evex() {
		a.line("VMOVDQU64 %s, %s", from, to)
	} else {
		a.line("VMOVDQU %s, %s", from, to)
	}
}

func (a amd64) takesMemory(g gate, i int) bool {
	switch g {
	case shiftLeft, shiftRight, shiftLeft32, shiftRight32, shuffle32:
		return false
	case gateAndNot:
		return i == 0
	case subtract32:
		return i == 1
	default:
		return true
	}
}

func (a amd64) gate(s *signal, inputs []string, to string) {
	name := amd64Gates[s.gate]
	if a.evex() && s.gate.isBitwise() {
		name += "Q"
	}
	switch {
	case s.b == nil:
		a.line("%s $%d, %s, %s", name, s.bits, inputs[0], to)
	case s.gate == gateAndNot || strings.HasSuffix(inputs[0], ")"):
		// An address must come first, and VPANDN inverts the second.
		a.line("%s %s, %s, %s", name, inputs[0], inputs[1], to)
	default:
		a.line("%s %s, %s, %s", name, inputs[1], inputs[0], to)
	}
}

func (a amd64) ternary(table uint8, inputs [3]string) {
	a.line("VPTERNLOGQ $%#02x, %s, %s, %s", table, inputs[2], inputs[1], inputs[0])
}
