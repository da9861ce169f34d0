package contest

import "fmt"

// A Fault is what is wrong with a history.
type Fault string

// The faults. A comment names the fields of Error that tell more.
const (
	NoHistory     Fault = "no history"
	BadHeader     Fault = "bad first line" // Text
	TooLarge      Fault = "too many rounds or players"
	WrongWidth    Fault = "wrong count of columns"     // Got, Want
	BadNumber     Fault = "not a number"               // Column, Text
	TooManyRounds Fault = "more rounds than promised"  // Want
	TooFewRounds  Fault = "fewer rounds than promised" // Got, Want
	TooManyBlanks Fault = "too many blank lines"
	LongLine      Fault = "line too long" // Want is the limit in bytes
)

// An Error says why a history cannot be read. Package view puts it into words.
type Error struct {
	Fault        Fault
	Line, Column int // counted from 1
	Got, Want    int
	Text         string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Fault) }
