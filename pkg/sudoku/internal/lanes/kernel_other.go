//go:build !amd64 || purego

package lanes

const planeWords = 1

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []*Kernel { return []*Kernel{&portable} }
