package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// AdoptStrays makes this process the parent of any that a program leaves behind,
// even outside its process group. The function that it returns ends every
// child gained since; call it only while no program is running.
func AdoptStrays() (endStrays func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it there are just no strays to find
	spared := children()                                    // such as the shell's >(tee log)
	return func() {
		// Ending a stray orphans its own children, which come to us in turn.
		for found := true; found; {
			found = false
			for _, pid := range children() {
				if !slices.Contains(spared, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, _ = unix.Wait4(pid, nil, 0, nil)
					found = true
				}
			}
		}
	}
}

func children() (pids []int) {
	var info unix.Siginfo
	if unix.Waitid(unix.P_ALL, 0, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD {
		return nil
	}
	entries, _ := os.ReadDir("/proc")
	self := strconv.Itoa(os.Getpid())
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && parentOf(entry.Name()) == self {
			pids = append(pids, pid)
		}
	}
	return pids
}

// parentOf reads "PID (NAME) STATE PARENT ...", where NAME may hold anything.
func parentOf(pid string) string {
	stat, _ := os.ReadFile("/proc/" + pid + "/stat") // the process may have gone
	if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 {
		return string(fields[1])
	}
	return ""
}
