//go:build unix

package process

import (
	"bufio"
	"fmt"
	"io"
	"testing"
)

func start(t *testing.T, line string) *Process {
	t.Helper()
	p, err := Start(t.Context(), Command{Line: line})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func TestAProgramAnswersLineByLine(t *testing.T) {
	p := start(t, `while read n; do echo $((n * 2)); done; echo first >&2; echo last >&2; exit 3`)
	answers := bufio.NewScanner(p.Stdout)
	for n := range 3 {
		_, _ = fmt.Fprintln(p.Stdin, n)
		if !answers.Scan() || answers.Text() != fmt.Sprint(2*n) {
			t.Fatalf("twice %d is %q", n, answers.Text())
		}
	}
	_ = p.Stdin.Close()
	if message, err := p.Wait(); message != "last" || err == nil {
		t.Errorf("it ended with %q and %v", message, err)
	}
}

func TestKillEndsTheChildrenToo(t *testing.T) {
	p := start(t, `sleep 600 & echo started; wait`)
	if _, err := bufio.NewReader(p.Stdout).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	p.Kill()
	// Only the end of every process that holds the pipe gives a clean end of file.
	if _, err := io.ReadAll(p.Stdout); err != nil {
		t.Error(err)
	}
}
