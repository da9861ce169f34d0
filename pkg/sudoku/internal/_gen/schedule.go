package main

import (
	"cmp"
	"fmt"
	"slices"
)

// A schedule says what each signal of a run is computed from, and how many
// times it is then used.
type schedule struct {
	inputs map[*signal][]*signal
	uses   map[*signal]int
}

// newSchedule keeps the gates as they were described.
func newSchedule(run []store) schedule {
	return scheduleWith(run, (*signal).operands)
}

func scheduleWith(run []store, inputsOf func(*signal) []*signal) schedule {
	plan := schedule{inputs: map[*signal][]*signal{}, uses: map[*signal]int{}}
	var use func(s *signal)
	use = func(s *signal) {
		if plan.uses[s]++; plan.uses[s] > 1 || s.gate == load {
			return
		}
		plan.inputs[s] = inputsOf(s)
		for _, input := range plan.inputs[s] {
			use(input)
		}
	}
	for _, st := range run {
		use(st.value)
	}
	return plan
}

// newMergedSchedule merges gates into functions of three inputs, where the
// target has an instruction for the truth table. Each gate takes the inputs that
// are cheapest, with the cost of a signal shared among its users.
func newMergedSchedule(run []store, hasInstruction func(table uint8) bool) schedule {
	plain := newSchedule(run)
	choices, best := map[*signal][][]*signal{}, map[*signal][]*signal{}
	share := map[*signal]int{}
	const instruction = 1 << 20
	cost := func(inputs []*signal) int {
		total := instruction
		for _, s := range inputs {
			total += share[s]
		}
		return total
	}
	// cuts lists the sets of up to three signals that determine s.
	var cuts func(s *signal) [][]*signal
	cuts = func(s *signal) [][]*signal {
		if choices[s] != nil {
			return choices[s]
		}
		switch {
		case s.gate == load:
		case !s.gate.isBitwise():
			best[s] = s.operands()
			for _, operand := range best[s] {
				cuts(operand)
			}
		default:
			choices[s] = mergeCuts(cuts(s.a), cuts(s.b))
			usable := slices.DeleteFunc(slices.Clone(choices[s]), func(cut []*signal) bool {
				return !slices.Equal(cut, s.operands()) && !hasInstruction(truthTable(s, cut))
			})
			best[s] = slices.MinFunc(usable, func(a, b []*signal) int { return cmp.Compare(cost(a), cost(b)) })
			share[s] = cost(best[s]) / plain.uses[s]
		}
		choices[s] = append([][]*signal{{s}}, choices[s]...)
		return choices[s]
	}
	return scheduleWith(run, func(s *signal) []*signal { cuts(s); return best[s] })
}

func mergeCuts(left, right [][]*signal) (merged [][]*signal) {
	for _, a := range left {
		for _, b := range right {
			cut := slices.Clone(a)
			for _, s := range b {
				if !slices.Contains(cut, s) {
					cut = append(cut, s)
				}
			}
			if len(cut) <= 3 {
				merged = append(merged, cut)
			}
		}
	}
	return merged
}

// truthTable returns s as a function of up to three inputs, as VPTERNLOG takes it.
func truthTable(s *signal, inputs []*signal) uint8 {
	if i := slices.Index(inputs, s); i >= 0 {
		return [...]uint8{0xf0, 0xcc, 0xaa}[i]
	}
	a, b := truthTable(s.a, inputs), truthTable(s.b, inputs)
	return map[gate]uint8{gateAnd: a & b, gateOr: a | b, gateXor: a ^ b, gateAndNot: a &^ b}[s.gate]
}

// checkLoad stops the generator if a load, being lazy, would see a store that
// the description makes after it.
func checkLoad(s *signal, stored map[place]int) {
	if stored[s.from] > s.described {
		panic(fmt.Sprintf("%s[%d] is overwritten before it is read", s.from.field.name, s.from.index.constant()))
	}
}
