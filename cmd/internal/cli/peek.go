package cli

import (
	"io"
	"os"
	"time"
)

// peekSize is as much as a pipe holds.
const peekSize = 64 << 10

// Peek waits for more of the input, and returns all that has come so far, which
// later reads give again. It reports false if there is no more to see: the input
// has ended, it is long, or nothing came within wait. A wait of 0 has no limit.
// Call it before any read.
func (in *Input) Peek(wait time.Duration) (start string, more bool) {
	if in.ahead == nil {
		in.ahead = &readAhead{rest: in.r}
		in.r = in.ahead
	}
	ahead := in.ahead
	if ahead.pending == nil {
		pending := make(chan chunk, 1)
		ahead.pending = pending
		go func() {
			buffer := make([]byte, peekSize)
			n, err := ahead.rest.Read(buffer)
			pending <- chunk{buffer[:n], err}
		}()
	}
	var timeout <-chan time.Time
	if wait > 0 {
		timeout = time.After(wait)
	}
	select {
	case next := <-ahead.pending:
		ahead.add(next)
		more = ahead.err == nil && len(ahead.data) < peekSize
	case <-timeout:
	case <-in.ctx.Done():
	}
	return string(ahead.data), more
}

// Discard skips the first n bytes that Peek returned.
func (in *Input) Discard(n int) { in.ahead.data = in.ahead.data[n:] }

// A chunk is the result of a read.
type chunk struct {
	data []byte
	err  error
}

// A readAhead gives what Peek has read, and then the rest.
type readAhead struct {
	chunk
	pending chan chunk // not nil while a read is under way
	rest    io.Reader
}

func (r *readAhead) add(next chunk) {
	r.data, r.err, r.pending = append(r.data, next.data...), next.err, nil
}

func (r *readAhead) Read(p []byte) (int, error) {
	if len(r.data) == 0 && r.pending != nil {
		r.add(<-r.pending)
	}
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
