// Package referee plays secrets against a guessing program that the user wrote.
package referee

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync/atomic"
	"time"

	"github.com/numgames/numgames/cmd/internal/process"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

const (
	// MaxGuesses is the most guesses that a program may make in one game.
	MaxGuesses = 100
	// maxLine is the most bytes in a line from the program.
	maxLine = 1 << 10
	// exitTime is how long a program has to exit by itself, once its input or its output has ended.
	exitTime = time.Second
)

// What a program can do wrong, beside an illegal guess, which is an *ab.CodeError.
var (
	ErrLate     = errors.New("no guess came in time")
	ErrEndless  = errors.New("the game went past the limit on guesses")
	ErrLongLine = errors.New("a line is too long to be a guess")
)

// An ExitError reports a program that ended before the last game did.
type ExitError struct {
	Err     error  // nil for exit code 0
	Message string // the last line of its stderr
}

func (e *ExitError) Error() string { return "the program ended early" }

// A GameError is a fault of the program in one game.
type GameError struct {
	Game, Guess int // from 1
	Secret      ab.Code
	Err         error
}

func (e *GameError) Error() string { return fmt.Sprintf("game %d: %v", e.Game, e.Err) }

func (e *GameError) Unwrap() error { return e.Err }

// A Referee starts a program once, reads a guess from each line that it prints, and
// writes it each reply. After a winning reply, the next game begins.
type Referee struct {
	Command  string
	Rules    ab.Rules
	Timeout  time.Duration // for each guess
	Progress func(games int)
}

// Run plays each secret. A fault of the program is a *GameError.
func (r Referee) Run(ctx context.Context, secrets iter.Seq[ab.Code]) (ab.Distribution, error) {
	defer process.AdoptStrays()()
	running, err := process.Start(ctx, process.Command{Line: r.Command})
	if err != nil {
		return nil, err
	}
	defer running.Close()
	p := &program{Process: running, lines: bufio.NewScanner(running.Stdout)}
	p.lines.Buffer(nil, maxLine)
	p.timer = time.AfterFunc(r.Timeout, func() {
		p.late.Store(true)
		p.Kill()
	})
	defer p.timer.Stop()

	counts, games := make(ab.Distribution, MaxGuesses+1), 0
	for secret := range secrets {
		games++
		guesses, err := r.play(p, secret)
		if err != nil {
			return nil, cmp.Or[error](ctx.Err(), &GameError{Game: games, Guess: guesses, Secret: secret, Err: err})
		}
		counts[guesses]++
		r.Progress(games)
	}
	_ = p.Stdin.Close() // every reply was written already
	_, _ = p.awaitExit()
	return counts[:counts.Worst()+1], nil
}

// play returns the number of the guess that won, or that went wrong.
func (r Referee) play(p *program, secret ab.Code) (int, error) {
	for n := 1; n <= MaxGuesses; n++ {
		p.timer.Reset(r.Timeout)
		line, err := p.nextLine()
		if err != nil {
			return n, err
		}
		guess, err := r.Rules.ParseGuess(line)
		if err != nil {
			return n, err
		}
		// If the program has ended, the next read says so. If it never reads, the timer ends the write.
		_, _ = io.WriteString(p.Stdin, ab.Score(secret, guess).String()+"\n")
		if guess == secret {
			return n, nil
		}
	}
	return MaxGuesses, ErrEndless
}

type program struct {
	*process.Process
	lines *bufio.Scanner
	timer *time.Timer // it kills the program
	late  atomic.Bool // it has done so
}

// nextLine returns the next line that is not blank.
func (p *program) nextLine() (string, error) {
	for !p.late.Load() && p.lines.Scan() {
		if line := textio.Fold(p.lines.Text()); line != "" && !p.late.Load() {
			return line, nil
		}
	}
	switch {
	case p.late.Load():
		return "", ErrLate
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return "", ErrLongLine
	}
	message, err := p.awaitExit()
	return "", &ExitError{Err: err, Message: message}
}

func (p *program) awaitExit() (lastMessage string, err error) {
	p.timer.Reset(exitTime)
	return p.Wait()
}
