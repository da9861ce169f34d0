//go:build !linux

package process

// AdoptStrays does nothing here: only Linux lets a process find those that
// have left a program's process group, and none can leave a job on Windows.
func AdoptStrays() (endStrays func()) { return func() {} }
