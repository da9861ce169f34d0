package arena

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/process"
)

// maxOutput is the most bytes that a bot may print on stdout in a round.
const maxOutput = 64 << 10

// A shellProgram is a command that is started afresh for each answer.
type shellProgram struct {
	command process.Command
	timeout time.Duration
}

// Run starts the program and returns what it printed.
func (s shellProgram) Run(ctx context.Context, history io.Reader) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	p, err := process.Start(ctx, s.command)
	if err != nil {
		return "", lang.Errorf("it could not be started: %w", err)
	}
	defer p.Close()
	go func() {
		_, _ = io.Copy(p.Stdin, history) // a bot need not read it all
		_ = p.Stdin.Close()
	}()
	printed, _ := io.ReadAll(io.LimitReader(p.Stdout, maxOutput+1)) // Wait tells why it stopped
	if len(printed) > maxOutput {
		return "", lang.Errorf("it flooded its output with more than %d bytes", maxOutput)
	}
	switch message, err := p.Wait(); {
	case err == nil:
		return string(printed), nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return "", lang.Errorf("it timed out after %v", s.timeout)
	case message == "":
		return "", lang.Errorf("it crashed (%w)", err)
	default:
		return "", lang.Errorf("it crashed (%w): %.200s", err, message)
	}
}
