package main

import (
	"os"
	"syscall"
)

func peakBytes(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it is 32 bits wide on some systems
}
