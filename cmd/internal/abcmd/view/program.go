package view

import (
	"errors"
	"time"

	"github.com/numgames/numgames/cmd/internal/abcmd/referee"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

// ProgramError puts a fault of the program behind --exec into the user's language.
func ProgramError(err error, timeout time.Duration) error {
	bad, ok := errors.AsType[*referee.GameError](err)
	if !ok {
		return err
	}
	return lang.Errorf("game %d (secret %s), guess %d: %w", bad.Game, bad.Secret, bad.Guess, explainProgram(bad.Err, timeout))
}

func explainProgram(err error, timeout time.Duration) error {
	exit, exited := errors.AsType[*referee.ExitError](err)
	code, illegal := errors.AsType[*ab.CodeError](err)
	switch {
	case errors.Is(err, referee.ErrLate):
		return lang.Errorf("no guess came within %v; make the program read each reply and flush each guess, or raise --timeout", timeout)
	case errors.Is(err, referee.ErrEndless):
		return lang.Errorf("the program has not found the code, and a game may take at most %d guesses", referee.MaxGuesses)
	case illegal:
		return lang.Errorf("the program printed an illegal guess: %w", explainCode(code))
	case !exited:
		return lang.Errorf("the program printed a line that is too long to be a guess")
	case exit.Err == nil:
		return lang.Errorf("the program ended early; after a winning reply it must start the next game, until its input ends")
	case exit.Message == "":
		return lang.Errorf("the program failed (%w)", exit.Err)
	}
	return lang.Errorf("the program failed (%w): %.200s", exit.Err, exit.Message)
}
