//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

var (
	avx2 = Kernel{"avx2", 256, &circuits[plane256]{
		propagate: propagateAVX2, choose: chooseAVX2, steer: steerAVX2, admit: admitAVX2, encode: encodeAVX2,
	}}
	avx512 = Kernel{"avx512", 512, &circuits[plane512]{
		propagate: propagateAVX512, choose: chooseAVX512, steer: steerAVX512, admit: admitAVX512, encode: encodeAVX512,
	}}
)

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []*Kernel {
	switch {
	case !cpu.X86.HasAVX2:
		return []*Kernel{&portable}
	case cpu.X86.HasAVX512F:
		return []*Kernel{&avx512, &avx2, &portable}
	}
	return []*Kernel{&avx2, &portable}
}
