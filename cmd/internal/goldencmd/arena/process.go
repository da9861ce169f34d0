package arena

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/numgames/numgames/cmd/internal/lang"
)

const (
	// maxOutput is the most bytes that a bot may print on stdout in a round.
	maxOutput = 64 << 10
	// keptErrors is how much of the end of its stderr is kept to explain a crash.
	keptErrors = 4 << 10
	// drainTime is how long its pipes may stay open after it has been ended.
	drainTime = time.Second
)

// A Process is a program that is started afresh for each answer. When it has
// answered, failed or run out of time, everything that it started is ended.
type Process struct {
	Command Command
	Timeout time.Duration
}

// Run starts the program and returns what it printed.
func (p Process) Run(ctx context.Context, history io.Reader) (string, error) {
	ctx, stop := context.WithTimeout(ctx, p.Timeout)
	defer stop()

	var pipes plumbing
	var printed bytes.Buffer
	var complaints tail
	cmd := shell(p.Command.Line)
	cmd.Dir = p.Command.Folder
	cmd.Stdin = pipes.input(history)
	cmd.Stderr = pipes.output(func(r io.Reader) { _, _ = io.Copy(&complaints, r) })
	cmd.Stdout = pipes.output(func(r io.Reader) {
		if n, _ := io.CopyN(&printed, r, maxOutput+1); n > maxOutput {
			stop()
		}
	})
	err := pipes.err
	if err == nil {
		err = runGroup(ctx, cmd)
	}
	late := errors.Is(ctx.Err(), context.DeadlineExceeded)
	pipes.close()

	switch {
	case printed.Len() > maxOutput:
		return "", lang.Errorf("it flooded its output with more than %d bytes", maxOutput)
	case err == nil:
		return printed.String(), nil
	case late:
		return "", lang.Errorf("it timed out after %v", p.Timeout)
	case cmd.ProcessState == nil:
		return "", lang.Errorf("it could not be started: %w", err)
	case complaints.lastLine() == "":
		return "", lang.Errorf("it crashed (%w)", err)
	}
	return "", lang.Errorf("it crashed (%w): %.200s", err, complaints.lastLine())
}

// runGroup runs cmd until it exits or ctx ends, and then ends its whole group.
func runGroup(ctx context.Context, cmd *exec.Cmd) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	end, err := startGroup(cmd)
	if err != nil {
		return err
	}
	end = sync.OnceFunc(end)
	defer end()
	defer context.AfterFunc(ctx, end)()
	return cmd.Wait()
}

// plumbing is a process's pipes. They are ours rather than exec's so that
// waiting for the process does not also wait for children that inherited them.
type plumbing struct {
	theirs, ours []*os.File
	draining     sync.WaitGroup
	err          error
}

func (p *plumbing) input(text io.Reader) *os.File {
	r, w, err := os.Pipe()
	if err != nil {
		p.err = err
		return nil
	}
	p.theirs, p.ours = append(p.theirs, r), append(p.ours, w)
	go func() {
		_, _ = io.Copy(w, text) // a bot need not read it all
		_ = w.Close()
	}()
	return r
}

func (p *plumbing) output(drain func(io.Reader)) *os.File {
	r, w, err := os.Pipe()
	if err != nil {
		p.err = err
		return nil
	}
	p.theirs, p.ours = append(p.theirs, w), append(p.ours, r)
	p.draining.Go(func() { drain(r) })
	return w
}

// close returns once the outputs have been read to their ends.
func (p *plumbing) close() {
	closeAll := func(files []*os.File) {
		for _, file := range files {
			_ = file.Close()
		}
	}
	closeAll(p.theirs)
	impatient := time.AfterFunc(drainTime, func() { closeAll(p.ours) })
	p.draining.Wait()
	impatient.Stop()
	closeAll(p.ours)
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
