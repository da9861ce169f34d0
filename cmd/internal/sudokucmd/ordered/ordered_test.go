package ordered

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// A numberer takes the next number as its share.
type numberer struct {
	next        *int
	end, number int
	work        func(int, *Page) error
}

func (n *numberer) Take() bool {
	n.number = *n.next
	*n.next++
	return n.number < n.end
}

func (n *numberer) Work(p *Page) error {
	for range n.number * 7 % 5 {
		runtime.Gosched() // so that shares finish out of order
	}
	return n.work(n.number, p)
}

func total(problems int) error { return fmt.Errorf("%d in all", problems) }

func run(t *testing.T, cores, shares int, work func(int, *Page) error) (stdout, stderr string, err error) {
	var out, notes strings.Builder
	env, next := cli.NewEnv(t.Context(), strings.NewReader(""), &out, &notes), 0
	err = Job{Env: env, Cores: cores, Header: "head\n", Total: total, NewWorker: func() Worker {
		return &numberer{next: &next, end: shares, work: work}
	}}.Run(t.Context())
	return out.String(), notes.String(), err
}

func TestOrderAndVerdict(t *testing.T) {
	work := func(n int, p *Page) error {
		p.Add("\n", fmt.Sprintln(n))
		switch n {
		case 10, 150:
			p.Conclude(cli.ErrNo)
		case 20, 21:
			p.Report(fmt.Errorf("share %d", n))
			p.Conclude(cli.ErrReported)
		case 30, 31: // these are printed early, in their turn
			p.Add(strings.Repeat("long\n", fullPage/4))
			p.EndResult()
			p.Add("after\n")
		}
		return nil
	}
	want, _, _ := run(t, 1, 200, work)
	if !strings.HasPrefix(want, "head\n0\n\n1\n") || !strings.HasSuffix(want, "\n199\n") || strings.Count(want, "long\nafter\n") != 2 {
		t.Fatalf("one core printed %.40q", want)
	}
	for _, cores := range []int{2, 3, 16} {
		got, notes, err := run(t, cores, 200, work)
		if got != want || notes != "numgames: share 20\nnumgames: share 21\n" || !errors.Is(err, cli.ErrReported) {
			t.Errorf("%d cores: same output %t, notes %q, error %v", cores, got == want, notes, err)
		}
	}
}

func TestFrequentProblemsAreCutAtTheSamePlace(t *testing.T) {
	work := func(n int, p *Page) error {
		for i := range 7 {
			p.ReportFrequent(func() error { return fmt.Errorf("problem %d", 7*n+i) })
		}
		p.Report(fmt.Errorf("share %d", n))
		return nil
	}
	for _, cores := range []int{1, 3, 40} {
		_, notes, _ := run(t, cores, 50, work)
		if strings.Count(notes, "problem") != MaxFrequent || !strings.Contains(notes, "problem 99\nnumgames: share 14\nnumgames: share 15\n") ||
			!strings.HasSuffix(notes, "share 49\nnumgames: 350 in all\n") {
			t.Errorf("%d cores noted:\n%s", cores, notes)
		}
	}
}

func TestTheEarliestErrorEndsTheJob(t *testing.T) {
	got, _, err := run(t, 8, 1000, func(n int, p *Page) error {
		if p.Add(fmt.Sprintln(n)); n >= 3 {
			return fmt.Errorf("share %d", n)
		}
		return nil
	})
	if got != "head\n0\n1\n2\n3\n" || fmt.Sprint(err) != "share 3" {
		t.Errorf("printed %q, and ended with %v", got, err)
	}
}
