package book

import (
	"encoding/binary"

	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A plan is written as:
//
//	uvarint  its guess, as a number whose base is the number of symbols
//	byte     how many branches it has, and for each of them:
//	byte       bulls × 16 + cows
//	plan       what follows

// Encode appends a plan to data.
func Encode(data []byte, rules space.Rules, plan *search.Plan) []byte {
	var number uint64
	for position := range rules.Length {
		number = number*uint64(rules.Symbols) + uint64(plan.Guess.At(position))
	}
	data = append(binary.AppendUvarint(data, number), byte(len(plan.Branches)))
	for _, branch := range plan.Branches {
		data = Encode(append(data, byte(branch.Reply.Bulls<<4|branch.Reply.Cows)), rules, branch.Plan)
	}
	return data
}

// decode trusts its data, which is embedded and checked by the tests.
func decode(rules space.Rules, data []byte) *search.Plan {
	var read func() *search.Plan
	read = func() *search.Plan {
		number, size := binary.Uvarint(data)
		plan := &search.Plan{Branches: make([]search.Branch, data[size])}
		data = data[size+1:]
		for position := rules.Length - 1; position >= 0; position-- {
			plan.Guess = plan.Guess.With(position, int(number%uint64(rules.Symbols)))
			number /= uint64(rules.Symbols)
		}
		for i := range plan.Branches {
			reply := space.Reply{Bulls: int(data[0] >> 4), Cows: int(data[0] & 15)}
			data = data[1:]
			plan.Branches[i] = search.Branch{Reply: reply, Plan: read()}
		}
		return plan
	}
	return read()
}
