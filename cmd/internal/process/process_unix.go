//go:build unix

package process

import (
	"os/exec"
	"strings"
	"syscall"
)

// The shell's ways of keeping a word together.
const (
	quotes = `'"`
	escape = `\`
)

func shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// Quote makes text one word of a Command's line.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// startGroup starts cmd in a session of its own, out of reach of the terminal
// and its Ctrl-C, and returns a function that ends its process group.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	group := cmd.Process.Pid
	return func() { _ = syscall.Kill(-group, syscall.SIGKILL) }, nil // it fails if all have ended
}
