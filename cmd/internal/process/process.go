// Package process runs other people's programs, and ends them together with
// everything that they started.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

const (
	// keptErrors is how many bytes at the end of stderr are kept to explain a crash.
	keptErrors = 4 << 10
	// drainTime is how long the outputs can be read after the program has ended.
	// Without a limit, a child that escaped could hold them open for ever.
	drainTime = time.Second
)

// A Process is a running [Command]. Call [Process.Close] when done with it.
type Process struct {
	Stdin  io.WriteCloser
	Stdout io.ReadCloser // a Read returns within a second of the program's end

	kill    func()
	ended   chan struct{}
	exitErr error
	stderr  tail
}

// Start runs a command until it exits, ctx ends or [Process.Kill] is called.
func Start(ctx context.Context, c Command) (*Process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// With exec's own pipes, Wait would also wait for children that inherit them.
	inR, inW, inErr := os.Pipe()
	outR, outW, outErr := os.Pipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll(inR, outW, errW)
	cmd := shell(c.Line)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Folder, inR, outW, errW
	var kill func()
	err := errors.Join(inErr, outErr, errErr)
	if err == nil {
		kill, err = startGroup(cmd)
	}
	if err != nil {
		closeAll(inW, outR, errR)
		return nil, err
	}

	p := &Process{Stdin: inW, Stdout: outR, kill: sync.OnceFunc(kill), ended: make(chan struct{})}
	var draining sync.WaitGroup
	draining.Go(func() {
		_, _ = io.Copy(&p.stderr, errR) // it only serves to explain a crash
		closeAll(errR)
	})
	go func() {
		defer close(p.ended)
		defer context.AfterFunc(ctx, p.kill)()
		p.exitErr = cmd.Wait()
		p.kill()
		time.AfterFunc(drainTime, func() { closeAll(inW, outR, errR) })
		draining.Wait()
	}()
	return p, nil
}

// Kill ends the program and its children. Any goroutine may call it, so
// time.AfterFunc(limit, p.Kill) limits the wait for one answer.
func (p *Process) Kill() { p.kill() }

// Wait waits for the program to end. It returns the last line written to
// stderr, and an error unless the exit code was 0.
func (p *Process) Wait() (lastMessage string, err error) {
	<-p.ended
	return p.stderr.lastLine(), p.exitErr
}

// Close kills the program if it still runs, and releases its pipes.
func (p *Process) Close() {
	p.kill()
	<-p.ended
	_, _ = p.Stdin.Close(), p.Stdout.Close() // either may be closed already
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // harmless if it is nil or closed
	}
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = append((*t)[:0], (*t)[max(len(*t)-keptErrors, 0):]...)
	return len(p), nil
}

func (t *tail) lastLine() string {
	text := strings.TrimSpace(string(*t))
	return text[strings.LastIndexAny(text, "\r\n")+1:]
}
