package cli

import (
	"bytes"
	"io"
	"os"
	"sync"
)

// Queued calls run without letting a slow reader, such as a pager, hold it up:
// what the reader has not yet taken waits in memory until run returns.
// It is for printing while a lock is held.
func (e *Env) Queued(run func() error) error {
	out := e.Out
	if out.Terminal || isRegularFile(out.w) {
		return run()
	}
	q := &queue{ready: make(chan struct{}, 1)}
	var drained sync.WaitGroup
	drained.Go(func() { q.drain(out) })
	e.Out = &Output{w: q, Colors: out.Colors}
	defer func() {
		close(q.ready)
		drained.Wait()
		e.Out = out
	}()
	return run()
}

func isRegularFile(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return true // the buffer of -o
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

type queue struct {
	mu      sync.Mutex
	waiting [][]byte
	ready   chan struct{}
}

func (q *queue) Write(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, bytes.Clone(p))
	select {
	case q.ready <- struct{}{}:
	default:
	}
	return len(p), nil
}

func (q *queue) drain(out *Output) {
	for range q.ready {
		q.mu.Lock()
		chunks := q.waiting
		q.waiting = nil
		q.mu.Unlock()
		for _, chunk := range chunks {
			_, _ = out.Write(chunk) // out keeps and reports its first failure
		}
	}
}
