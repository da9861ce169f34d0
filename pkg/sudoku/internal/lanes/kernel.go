// Package lanes searches up to 512 sudokus at once, one in each bit of a vector.
//
// Generated circuits do what is the same for every puzzle. The code here does
// what is not: it loads puzzles, reads out their solutions, and shares out the
// search of a puzzle that has many. README.md has the layout.
package lanes

import (
	"iter"
	"math/bits"
	"sync"
)

//go:generate go run -C ../_gen .

// A plane is one bit in every lane.
type plane interface {
	plane64 | plane128 | plane256 | plane512
}

type (
	plane64  = [1]uint64
	plane128 = [2]uint64
	plane256 = [4]uint64
	plane512 = [8]uint64
)

const maxLanes = 512

// A Kernel is the circuits compiled for one instruction set.
// Every kernel gives the same answers.
type Kernel struct {
	Name  string
	Lanes int
	runner
}

type runner interface {
	// Solve searches for up to limit solutions of every job in the queue. What
	// it finds for a puzzle does not depend on the other jobs.
	Solve(queue Queue, limit int)
	count(shared *sharedCount)
}

// circuits are the generated functions of one kernel.
type circuits[P plane] struct {
	propagate, choose, steer, admit, encode func(*state[P])

	// A search that has ended has wiped its lanes, and is as good as new.
	idle sync.Pool
}

var portable = Kernel{"portable", 64, &circuits[plane64]{
	propagate: propagatePortable, choose: choosePortable, steer: steerPortable, admit: admitPortable, encode: encodePortable,
}}

// Fastest returns the best kernel that this processor runs.
func Fastest() *Kernel { return Kernels()[0] }

// FastestFor returns the best kernel for a number of puzzles. A step costs the
// same however few lanes are busy, and the widest kernel's costs most.
func FastestFor(puzzles int) *Kernel {
	kernels := Kernels()
	if kernels[0].Lanes == maxLanes && puzzles < maxLanes {
		return kernels[1]
	}
	return kernels[0]
}

// A lane is a bit of a plane: 64 times its word, plus its bit in that word.
type lane uint

func (l lane) word() uint  { return uint(l / 64) }
func (l lane) bit() uint64 { return 1 << (l % 64) }

// each yields the lanes of a set.
func each[P plane](set *P) iter.Seq[lane] {
	return func(yield func(lane) bool) {
		for w := range len(*set) {
			for word := (*set)[w]; word != 0; word &= word - 1 {
				if !yield(lane(64*w+bits.TrailingZeros64(word)) % maxLanes) {
					return
				}
			}
		}
	}
}

func size[P plane](set *P) (n int) {
	for w := range len(*set) {
		n += bits.OnesCount64((*set)[w])
	}
	return n
}
