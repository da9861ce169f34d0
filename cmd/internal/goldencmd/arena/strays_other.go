//go:build !linux

package arena

// adoptStrays does nothing here: only Linux lets a process find those that
// have left a bot's process group, and none can leave a job on Windows.
func adoptStrays() (endStrays func()) { return func() {} }
