//go:build unix

package main

import (
	"os"
	"os/exec"
	"regexp"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience only turns a hang into a failure; no test measures time with it.
const patience = 2 * time.Minute

const (
	ctrlC = "\x03"
	ctrlD = "\x04"
)

var escapeCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\r`)

// terminal is a program running on a real pty, 80 columns wide.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	before   *term.State

	mu      sync.Mutex
	output  []byte
	matched int // how much of the plain text expect has passed
	arrived chan struct{}
	ended   chan struct{}
}

// startTerminal runs numgames with home as its home and working directory.
func startTerminal(t *testing.T, home string, args ...string) *terminal {
	t.Helper()
	return startOnTerminal(t, isolatedCommand(t, home, "numgames", args...))
}

// startOnTerminal connects to a new pty whichever of cmd's streams are unset.
func startOnTerminal(t *testing.T, cmd *exec.Cmd) *terminal {
	t.Helper()
	keyboard, device, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	t.Cleanup(func() { _ = keyboard.Close() })
	s := &terminal{t: t, cmd: cmd, keyboard: keyboard, arrived: make(chan struct{}, 1), ended: make(chan struct{})}
	s.must(pty.Setsize(keyboard, &pty.Winsize{Rows: 40, Cols: 80}))
	s.before, err = term.GetState(int(keyboard.Fd()))
	s.must(err)

	if cmd.Stdin == nil {
		cmd.Stdin = device
	}
	if cmd.Stdout == nil {
		cmd.Stdout = device
	}
	cmd.Stderr = device
	cmd.Env = append(cmd.Env, "TERM=xterm")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2}
	s.must(cmd.Start())
	go s.record()
	return s
}

func (s *terminal) record() {
	defer close(s.ended)
	chunk := make([]byte, 4096)
	for {
		n, err := s.keyboard.Read(chunk)
		s.mu.Lock()
		s.output = append(s.output, chunk[:n]...)
		s.mu.Unlock()
		if err != nil {
			return
		}
		select {
		case s.arrived <- struct{}{}:
		default:
		}
	}
}

// raw returns all that was shown, escape codes included.
func (s *terminal) raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.output)
}

// text returns all that was shown, without escape codes and carriage returns.
func (s *terminal) text() string { return escapeCodes.ReplaceAllString(s.raw(), "") }

// expect waits for pattern to appear after the previous match, and returns its submatches.
func (s *terminal) expect(pattern string) []string {
	s.t.Helper()
	re, timeout := regexp.MustCompile(pattern), time.After(patience)
	for last := false; ; {
		text := s.text()
		unread := text[min(s.matched, len(text)):]
		if at := re.FindStringIndex(unread); at != nil {
			s.matched += at[1]
			return re.FindStringSubmatch(unread)
		}
		if last {
			s.t.Fatalf("never saw %q after the first %d bytes of:\n%s", pattern, s.matched, text)
		}
		select {
		case <-s.arrived:
		case <-s.ended:
			last = true
		case <-timeout:
			last = true
		}
	}
}

// press types keys as they are.
func (s *terminal) press(keys string) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(keys)
	s.must(err)
}

// enter types a line and Enter.
func (s *terminal) enter(line string) {
	s.t.Helper()
	s.press(line + "\r")
}

// expectExit waits for the program to end with code and to leave the terminal as it was.
func (s *terminal) expectExit(code exitCode) {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.t.Fatalf("still running after:\n%s", s.text())
	}
	_ = s.cmd.Wait() // the code is checked below
	if got := s.cmd.ProcessState.ExitCode(); got != int(code) {
		s.t.Fatalf("exit code %d, want %d, after:\n%s", got, code, s.text())
	}
	after, err := term.GetState(int(s.keyboard.Fd()))
	s.must(err)
	if *after != *s.before {
		s.t.Errorf("the terminal's modes were left changed: %+v, were %+v", *after, *s.before)
	}
}

func (s *terminal) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
