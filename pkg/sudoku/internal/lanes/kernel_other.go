//go:build (!amd64 && !arm64) || purego

package lanes

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []*Kernel { return []*Kernel{&portable} }
