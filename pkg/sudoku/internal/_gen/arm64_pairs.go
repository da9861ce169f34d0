package main

import (
	"fmt"
	"slices"
)

// An armInstruction is a load, a store, or else finished text.
type armInstruction struct {
	text      string
	registers []string // the vector registers it uses; any that it writes comes first

	direction       direction
	pointer, offset int
	next            string // for a pair, the register of the plane after offset
}

type direction int

const (
	loads direction = iota + 1
	stores
)

func newTransfer(d direction, address, register string) armInstruction {
	in := armInstruction{direction: d, registers: []string{register}}
	if _, err := fmt.Sscanf(address, "%d(R%d)", &in.offset, &in.pointer); err != nil {
		panic(err)
	}
	return in
}

func (in armInstruction) touches(pointer, offset int) bool {
	return in.direction != 0 && in.pointer == pointer && (in.offset == offset || in.next != "" && in.offset+16 == offset)
}

func (in armInstruction) writes(register string) bool {
	switch in.direction {
	case loads:
		return slices.Contains(in.registers, register)
	case stores:
		return false
	}
	return len(in.registers) > 0 && in.registers[0] == register
}

// pairTransfers returns the text of a run, with loads or stores of neighbouring
// planes joined into one LDP or STP.
func pairTransfers(run []armInstruction) (lines []string) {
	for i := 0; i < len(run); i++ {
		j := partner(run, i)
		if j < 0 {
			continue
		}
		pair, high := run[i], run[j]
		if pair.offset > high.offset {
			pair, high = high, pair
		}
		pair.next = high.registers[0]
		pair.registers = []string{pair.registers[0], pair.next}
		run[i], run[j] = pair, pair
		if pair.direction == loads {
			run = slices.Delete(run, j, j+1)
		} else {
			run, i = slices.Delete(run, i, i+1), i-1
		}
	}
	var windows []window
	for _, in := range run {
		switch {
		case in.next != "":
			lines = appendPair(lines, in, &windows)
		case in.direction == loads:
			lines = append(lines, fmt.Sprintf("FMOVQ %d(R%d), F%s", in.offset, in.pointer, in.registers[0]))
		case in.direction == stores:
			lines = append(lines, fmt.Sprintf("FMOVQ F%s, %d(R%d)", in.registers[0], in.offset, in.pointer))
		default:
			lines = append(lines, in.text)
		}
	}
	return lines
}

// partner returns a later transfer that can be joined with transfer i, or -1.
// A load moves up to its partner, and a store moves down.
func partner(run []armInstruction, i int) int {
	first := run[i]
	if first.direction == 0 || first.next != "" {
		return -1
	}
	for j := i + 1; j < len(run); j++ {
		second := run[j]
		if second.direction != first.direction || second.next != "" ||
			!second.touches(first.pointer, first.offset+16) && !second.touches(first.pointer, first.offset-16) {
			continue
		}
		blocked := slices.ContainsFunc(run[i:j], func(in armInstruction) bool {
			return slices.Contains(in.registers, second.registers[0]) || in.touches(second.pointer, second.offset)
		})
		if first.direction == stores {
			blocked = slices.ContainsFunc(run[i+1:j], func(in armInstruction) bool {
				return in.writes(first.registers[0]) || in.touches(first.pointer, first.offset)
			})
		}
		if !blocked {
			return j
		}
	}
	return -1
}

// A window is a register that points into the state, because LDP and STP reach
// only 1 KiB each way.
type window struct{ pointer, offset int }

const firstWindow, windowCount, reach = 19, 8, 1024

func appendPair(lines []string, pair armInstruction, windows *[]window) []string {
	base, offset := pair.pointer, pair.offset
	if offset >= reach {
		n := slices.IndexFunc(*windows, func(w window) bool {
			return w.pointer == base && w.offset-reach <= offset && offset < w.offset+reach
		})
		if n < 0 {
			if n = len(*windows); n == windowCount {
				n = 0
			} else {
				*windows = append(*windows, window{})
			}
			(*windows)[n] = window{base, offset + reach/2}
			lines = append(lines, fmt.Sprintf("ADD $%d, R%d, R%d", offset+reach/2, base, firstWindow+n))
		}
		base, offset = firstWindow+n, offset-(*windows)[n].offset
	}
	if pair.direction == loads {
		return append(lines, fmt.Sprintf("FLDPQ %d(R%d), (F%s, F%s)", offset, base, pair.registers[0], pair.next))
	}
	return append(lines, fmt.Sprintf("FSTPQ (F%s, F%s), %d(R%d)", pair.registers[0], pair.next, offset, base))
}
