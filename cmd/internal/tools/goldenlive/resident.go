package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
)

// A resident is a program that stays running from round to round.
type resident struct {
	name, command string
	cmd           *exec.Cmd
	histories     io.WriteCloser
	answers       *bufio.Reader
}

func newResident(text string) (*resident, error) {
	name, command, found := strings.Cut(text, "=")
	if !found {
		return nil, errors.New("give NAME=COMMAND")
	}
	return &resident{name: name, command: command}, nil
}

func (r *resident) start(ctx context.Context) (err error) {
	r.cmd = exec.CommandContext(ctx, "sh", "-c", r.command)
	r.cmd.Stderr = os.Stderr
	if r.histories, err = r.cmd.StdinPipe(); err != nil {
		return err
	}
	answers, err := r.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	r.answers = bufio.NewReader(answers)
	return r.cmd.Start()
}

func (r *resident) stop() {
	_ = r.histories.Close()
	_ = r.cmd.Wait() // its failures have been counted as rounds sat out
}

func (r *resident) Run(_ context.Context, history io.Reader) (string, error) {
	if _, err := io.Copy(r.histories, history); err != nil {
		return "", err
	}
	return r.answers.ReadString('\n')
}
