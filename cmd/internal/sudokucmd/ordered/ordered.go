// Package ordered runs workers side by side, and prints their results in the
// order in which they took their shares, in memory that does not grow with the job.
package ordered

import (
	"context"
	"errors"
	"sync"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// A Worker does shares of a job, one after another.
type Worker interface {
	// Take claims the next share, or returns false at the end of the job.
	// Workers take one at a time.
	Take() bool
	// Work prints the share's results. An error ends the job after them.
	Work(*Page) error
}

// A Job is shared out among workers.
type Job struct {
	Env       *cli.Env
	Cores     int
	Header    string // goes before the first result
	NewWorker func() Worker
}

// A team is a job while it runs.
type team struct {
	Job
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

// Run returns the error that ended the job, or else the worst verdict of any page.
func (j Job) Run(ctx context.Context) error {
	t := &team{Job: j}
	t.ctx, t.stop = context.WithCancelCause(ctx)
	t.working, t.lastDone = make(chan struct{}, t.Cores), make(chan struct{})
	close(t.lastDone)
	// Spare workers keep the cores busy while finished pages wait for their turn.
	t.vacancy = t.Cores - 1 + (t.Cores+2)/4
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
	w, p := t.NewWorker(), &Page{team: t}
	for t.take(w, p) {
		err := w.Work(p)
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
func (t *team) take(w Worker, p *Page) bool {
	t.taking.Lock()
	defer t.taking.Unlock()
	t.working <- struct{}{}
	if t.ctx.Err() != nil || !w.Take() {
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
