//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

const planeWords = 4

var (
	avx2   = Kernel{"avx2", planeWords, propagateAVX2, chooseAVX2, steerAVX2, admitAVX2, encodeAVX2}
	avx512 = Kernel{"avx512", planeWords, propagateAVX512, chooseAVX512, steerAVX512, admitAVX512, encodeAVX512}
)

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []*Kernel {
	switch {
	case !cpu.X86.HasAVX2:
		return []*Kernel{&portable}
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL:
		return []*Kernel{&avx512, &avx2, &portable}
	}
	return []*Kernel{&avx2, &portable}
}
