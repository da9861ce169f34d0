package cli

import (
	"io"
	"os"
	"time"
)

// peekSize is as much as a pipe holds.
const peekSize = 64 << 10

// Peek returns what the input starts with, which later reads give again. If nothing
// has come within wait, it returns nil; a wait of 0 has no limit. Call it before any read.
func (in *Input) Peek(wait time.Duration) []byte {
	ahead := &readAhead{rest: in.r, done: make(chan struct{})}
	in.r, in.ahead = ahead, ahead
	go func() {
		defer close(ahead.done)
		buffer := make([]byte, peekSize)
		n, err := ahead.rest.Read(buffer)
		ahead.data, ahead.err = buffer[:n], err
	}()
	var timeout <-chan time.Time
	if wait > 0 {
		timeout = time.After(wait)
	}
	select {
	case <-ahead.done:
		return ahead.data
	case <-timeout:
	case <-in.ctx.Done():
	}
	return nil
}

// Discard skips the first n bytes that Peek returned.
func (in *Input) Discard(n int) { in.ahead.data = in.ahead.data[n:] }

// A readAhead gives the result of one read that may still be under way, and then the rest.
type readAhead struct {
	done chan struct{}
	data []byte
	err  error
	rest io.Reader
}

func (r *readAhead) Read(p []byte) (int, error) {
	<-r.done
	if n := copy(p, r.data); n > 0 {
		r.data = r.data[n:]
		return n, nil
	}
	if r.err != nil {
		return 0, r.err
	}
	return r.rest.Read(p)
}

// UseKeyboard leaves the rest of a piped stdin unread, and takes input from the
// terminal instead. Without a terminal it does nothing.
func (e *Env) UseKeyboard() {
	if !e.In.Terminal && reopenStdin() == nil {
		e.In = e.newInput(e.In.ctx, os.Stdin)
	}
}
