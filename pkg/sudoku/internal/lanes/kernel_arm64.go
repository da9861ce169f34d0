//go:build !purego

package lanes

var neon = Kernel{"neon", 128, &circuits[plane128]{
	propagate: propagateNEON, choose: chooseNEON, steer: steerNEON, admit: admitNEON, encode: encodeNEON,
}}

// Kernels returns the kernels that this processor runs, fastest first. Go
// requires NEON of every arm64 processor.
func Kernels() []*Kernel { return []*Kernel{&neon, &portable} }
