package lanes

//go:generate go run -C _gen .

// A plane is one bit in every lane.
type plane [planeWords]uint64

// A Kernel is the circuits compiled for one instruction set.
// Every kernel gives the same answers.
type Kernel struct {
	Name  string
	words int // of a plane that its circuits use

	propagate, choose, steer, admit, encode func(*state)
}

var portable = Kernel{"portable", 1, propagatePortable, choosePortable, steerPortable, admitPortable, encodePortable}

// Fastest returns the best kernel that this processor runs.
func Fastest() *Kernel { return Kernels()[0] }
