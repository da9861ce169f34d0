package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Errors for taking back or restoring a round when there is none.
var (
	ErrNothingToUndo = errors.New("there is no round to undo")
	ErrNothingToRedo = errors.New("there is no round to redo")
)

// A Fault is a reason why the games file cannot be used.
type Fault int

// The faults of a [FileError].
const (
	Unusable Fault = iota // for the reason in Err
	Foreign
	Newer
	Damaged
	ReadOnly
	DiskFull
	Busy
	Moved // or deleted, while it was open
)

// A FileError reports a failure of the games file itself.
type FileError struct {
	Path  string
	Fault Fault
	Err   error
}

func (e *FileError) Error() string {
	reason := [...]string{
		Unusable: "cannot be used", Foreign: "is not a games file", Newer: "is of a newer version",
		Damaged: "is damaged", ReadOnly: "is read-only", DiskFull: "is on a full disk", Busy: "is locked",
		Moved: "was moved",
	}[e.Fault]
	if e.Err == nil {
		return e.Path + " " + reason
	}
	return fmt.Sprintf("%s %s: %v", e.Path, reason, e.Err)
}

func (e *FileError) Unwrap() error { return e.Err }

func faultOf(err error) Fault {
	if fileErr, ok := errors.AsType[*FileError](err); ok {
		return fileErr.Fault
	}
	code := 0
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		code = sqliteErr.Code()
	}
	switch primary := code & 0xff; {
	case primary == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC),
		// SQLite reports a spent quota, or no room for a log's index, only as these.
		code == sqlite3.SQLITE_IOERR_WRITE, code == sqlite3.SQLITE_IOERR_SHMSIZE, code == sqlite3.SQLITE_IOERR_SHMOPEN:
		return DiskFull
	case code == sqlite3.SQLITE_READONLY_DBMOVED:
		return Moved
	case primary == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	case primary == sqlite3.SQLITE_CORRUPT, primary == sqlite3.SQLITE_NOTADB:
		return Damaged
	case primary == sqlite3.SQLITE_BUSY:
		return Busy
	}
	return Unusable
}

// explain turns SQLite's errors into a FileError and lets the caller's own pass.
func (s *Store) explain(ctx context.Context, err error) error {
	_, ours := errors.AsType[*FileError](err)
	_, sqlites := errors.AsType[*sqlite.Error](err)
	if ours || sqlites || err != nil && ctx.Err() != nil {
		return s.explainOpening(ctx, err)
	}
	return err
}

// explainOpening is for an error that can only be the file's, or an interruption.
func (s *Store) explainOpening(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if fileErr, ok := errors.AsType[*FileError](err); ok {
		return &FileError{Path: s.path, Fault: fileErr.Fault, Err: fileErr.Err}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == s.path {
		err = pathErr.Err // so that the path is said once
	}
	return &FileError{Path: s.path, Fault: faultOf(err), Err: err}
}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return &FileError{Fault: Damaged, Err: err}
}

// An UnknownGameError reports a name that no game has.
type UnknownGameError struct {
	Name  string
	Known []string
}

func (e *UnknownGameError) Error() string { return fmt.Sprintf("there is no game %q", e.Name) }

// A GameExistsError reports a name that a game already has.
type GameExistsError struct{ Name string }

func (e *GameExistsError) Error() string { return fmt.Sprintf("there is already a game %q", e.Name) }

// An UnknownRoundError reports a round that has not been played.
type UnknownRoundError struct {
	Game          string
	Round, Rounds int
}

func (e *UnknownRoundError) Error() string {
	return fmt.Sprintf("game %q has no round %d", e.Game, e.Round)
}

// A PendingError reports a change that would strand submissions to the open round.
type PendingError struct {
	Game         string
	Round, Count int
}

func (e *PendingError) Error() string {
	return fmt.Sprintf("round %d of game %q has %d pending submissions", e.Round, e.Game, e.Count)
}
