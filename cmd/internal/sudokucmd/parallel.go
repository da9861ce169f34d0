package sudokucmd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
)

const (
	mostJobs = 256
	// A page is written out early once it holds this much.
	fullPage = 2304 << 10
	// Ctrl-C takes effect between writes, each of whole lines and about this size.
	writeSize = 64 << 10
)

// jobs is the value of --jobs.
type jobs int

func jobsVar(cmd *cobra.Command, target *jobs) {
	cli.IntVar(cmd, target, cli.Flag{
		Name: "jobs", Shorthand: "j", Default: "0", Setting: "sudoku.jobs", Usage: "how many cores to use; 0 is all of them",
	}, 0, mostJobs)
}

// cores returns how many shares to work on at once.
func (j jobs) cores() int {
	if j == 0 {
		return min(runtime.GOMAXPROCS(0), mostJobs)
	}
	return int(j)
}

// A worker does shares of a job, one after another.
type worker interface {
	// take claims the next share, or returns false at the end of the job.
	// Workers take one at a time.
	take() bool
	// work prints the share's results. An error ends the job after them.
	work(*page) error
}

// A team runs workers side by side, and prints their pages in the order in
// which they took their shares. Its memory does not grow with the job.
type team struct {
	env       *cli.Env
	cores     int
	header    string // goes before the first result
	newWorker func() worker

	ctx     context.Context
	stop    context.CancelCauseFunc
	members sync.WaitGroup
	working chan struct{} // holds a token for each core in use

	taking   sync.Mutex
	vacancy  int           // for more workers
	lastDone chan struct{} // closed once the latest share is printed

	printing sync.Mutex
	started  bool
	verdict  error
}

// run returns the error that ended the job, or else the worst verdict of any page.
func (t *team) run(ctx context.Context) error {
	t.ctx, t.stop = context.WithCancelCause(ctx)
	t.working, t.lastDone = make(chan struct{}, t.cores), make(chan struct{})
	close(t.lastDone)
	// Spare workers keep the cores busy while finished pages wait for their turn.
	t.vacancy = t.cores - 1 + (t.cores+2)/4
	finished := errors.New("finished")
	t.members.Go(t.serve)
	go func() {
		t.members.Wait()
		t.stop(finished)
	}()
	<-t.ctx.Done() // a worker deep in a long search is not waited for

	t.printing.Lock()
	defer t.printing.Unlock()
	if err := context.Cause(t.ctx); !errors.Is(err, finished) {
		return err
	}
	return t.verdict
}

func (t *team) serve() {
	w, p := t.newWorker(), &page{team: t}
	for t.take(w, p) {
		err := w.work(p)
		<-t.working
		p.print()
		if err != nil {
			t.stop(err)
		}
		close(p.done)
	}
}

// take gives a worker a core, a share and a place in the order. A core is
// claimed first, so that the earliest share never waits for one.
func (t *team) take(w worker, p *page) bool {
	t.taking.Lock()
	defer t.taking.Unlock()
	t.working <- struct{}{}
	if t.ctx.Err() != nil || !w.take() {
		<-t.working
		return false
	}
	p.turn, p.done = t.lastDone, make(chan struct{})
	t.lastDone = p.done
	if t.vacancy > 0 {
		t.vacancy--
		t.members.Go(t.serve)
	}
	return true
}

// A page gathers the output of one share until it is that share's turn.
type page struct {
	text    []byte // whole lines for stdout; a blank one that starts the job is dropped
	notes   []byte // for stderr
	verdict error  // nil, cli.ErrNo or cli.ErrReported

	team       *team
	turn, done chan struct{}
}

// Write adds to the page's text.
func (p *page) Write(text []byte) (int, error) {
	p.text = append(p.text, text...)
	return len(text), nil
}

// add adds to the page's text.
func (p *page) add(texts ...string) {
	for _, text := range texts {
		p.text = append(p.text, text...)
	}
}

// conclude makes the job end with cli.ErrNo or cli.ErrReported, unless there is worse.
func (p *page) conclude(verdict error) { p.verdict = worse(p.verdict, verdict) }

func worse(a, b error) error {
	if a == nil || errors.Is(b, cli.ErrReported) {
		return b
	}
	return a
}

// report tells of a problem on stderr; on a terminal, right after the text so far.
func (p *page) report(err error) {
	env := p.team.env
	if !env.Err.Terminal {
		p.notes = fmt.Appendln(p.notes, "numgames:", env.Describe(err))
	} else if p.print() {
		env.Report(err)
	}
}

// endResult is called between results, and keeps the page from growing too long.
func (p *page) endResult() {
	if len(p.text)+len(p.notes) > fullPage {
		p.print()
	}
}

// print waits for the page's turn and empties it. It returns false if the job has ended.
func (p *page) print() bool {
	t, text, notes := p.team, p.text, p.notes
	p.text, p.notes = text[:0], notes[:0]
	<-p.turn
	t.printing.Lock()
	defer t.printing.Unlock()
	t.verdict = worse(t.verdict, p.verdict)
	if !t.started && len(text) > 0 {
		t.started, text = true, bytes.TrimPrefix(text, []byte("\n"))
		t.write(t.env.Out, []byte(t.header))
	}
	t.write(t.env.Out, text)
	t.write(t.env.Err, notes)
	return t.ctx.Err() == nil
}

func (t *team) write(out *cli.Output, lines []byte) {
	for len(lines) > 0 && t.ctx.Err() == nil {
		end := bytes.LastIndexByte(lines[:min(len(lines), writeSize)], '\n') + 1
		if end == 0 {
			end = len(lines)
		}
		_, _ = out.Write(lines[:end]) // a failure cancels the context
		lines = lines[end:]
	}
}
