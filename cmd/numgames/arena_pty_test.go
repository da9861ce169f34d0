//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// lifeline makes a named pipe in home for a bot's children to hold open. The
// function that it returns waits until one has opened it and all have ended.
func lifeline(t *testing.T, home string) (wait func()) {
	path := filepath.Join(home, "lifeline")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			defer pipe.Close()
			_, err = io.Copy(io.Discard, pipe)
		}
		ended <- err
	}()
	return func() {
		select {
		case err := <-ended:
			if err != nil {
				t.Error(err)
			}
		case <-time.After(patience):
			t.Error("a bot's child is still running")
		}
	}
}

func TestArenaEndsWhatBotsLeaveBehind(t *testing.T) {
	children := map[string]string{"in its group": "sleep 300 &"}
	if runtime.GOOS == "linux" {
		children["in a new session"] = `setsid sh -c 'touch left; sleep 300; :' & until [ -e left ]; do sleep 0.01; done;`
	}
	for name, child := range children {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			waitForChildren := lifeline(t, home)
			out, err := isolatedCommand(t, home, "numgames", "golden", "arena", "--rounds=1", "--timeout=2m", "--bot=last",
				"--exec=parent=exec 3>lifeline; "+child+" echo 10 20").CombinedOutput()
			if err != nil || strings.Contains(string(out), "sits out") {
				t.Errorf("%v: %s", err, out)
			}
			waitForChildren()
		})
	}
}

func TestArenaKeepsFinishedRoundsOnCtrlC(t *testing.T) {
	home := t.TempDir()
	waitForChildren := lifeline(t, home)
	const hangsInRound4 = `read rounds columns; [ $rounds = 3 ] && { exec 3>lifeline; touch hung; sleep 300; }; echo 10 20`
	s := startTerminal(t, home, "golden", "arena", "--rounds=9", "--timeout=2m", "--bot=last", "--exec=slow="+hangsInRound4)
	s.expect(`Round 4 of 9`)
	for _, err := os.Stat(filepath.Join(home, "hung")); err != nil; _, err = os.Stat(filepath.Join(home, "hung")) {
		s.expect(`Round 4 of 9`)
	}
	savedRounds := func() int {
		history, _ := isolatedCommand(t, home, "numgames", "golden", "history", "--format=json").Output()
		return strings.Count(string(history), "\n")
	}
	for deadline := time.Now().Add(patience); savedRounds() < 3; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the finished rounds were not saved while a bot was thinking")
		}
	}
	s.press(ctrlC)
	s.expect(`Saved rounds 1 to 3 of game "default"`)
	s.expect(`slow +-?\d+ +3 `)
	s.expectExit(exitInterrupted)
	waitForChildren()
	if rounds := savedRounds(); rounds != 3 {
		t.Errorf("history has %d rounds, want 3", rounds)
	}
}
