package cluefile

import (
	"errors"
	"fmt"

	"github.com/numgames/numgames/pkg/ab"
)

// What can be wrong with a file, beside the errors of package ab.
var (
	ErrTooLarge       = errors.New("the file is over the size limit")
	ErrNoReply        = errors.New("a guess has no reply")
	ErrNoGuess        = errors.New("a reply has no guess")
	ErrSeveralGames   = errors.New("the file holds more than one game")
	ErrNumberOrSymbol = errors.New("the first number on each line may be a row number or part of the guess")
	ErrUnknownColumns = errors.New("the header does not say which column is which")
	ErrBadJSON        = errors.New("the file is not valid JSON")
	ErrNoClues        = errors.New("the file holds no clues")
)

// A LineError is a fault at one line of a file.
type LineError struct {
	Line Line
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line.Number, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

func (l Line) fault(err error) error {
	if bad, ok := errors.AsType[*ab.ParseError](err); ok {
		err = bad.Err
	}
	return &LineError{Line: l, Err: err}
}
