package sheet

import "fmt"

// A Fault is what is wrong with a table or a row.
type Fault string

// The faults. A comment names the fields of Error that tell more.
const (
	Empty          Fault = "no entries"
	TooManyEntries Fault = "too many entries"            // Count is the limit
	RoundTooLarge  Fault = "too many entries in a round" // Line; Count is the limit
	SeveralRounds  Fault = "several rounds"              // Columns, Count
	RoundMissing   Fault = "no round"                    // Line, Columns
	ExtraNumber    Fault = "a number too many"
	UnclearComma   Fault = "unclear comma"   // Text
	BadCell        Fault = "bad cell"        // Columns, Err
	MaybeHeader    Fault = "header or entry" // Err

	NoSuchColumn   Fault = "no such column"         // Flag, Text, Columns
	SeveralColumns Fault = "several columns match"  // Flag, Text, Columns
	ColumnTwice    Fault = "column named twice"     // Flag, Columns
	UnclearNames   Fault = "unclear name column"    // Columns
	UnclearRound   Fault = "unclear round column"   // Columns
	UnclearNumbers Fault = "unclear number columns" // Columns
	UnclearShape   Fault = "rounds or numbers"      // Columns
	NoNumbers      Fault = "no number column"       // Columns
)

// An Error says why a table or a row cannot be read. Package view puts it into words.
type Error struct {
	Fault   Fault
	Line    int
	Count   int
	Text    string
	Flag    string
	Columns fmt.Stringer
	Err     error
}

func (e *Error) Error() string {
	if e.Err != nil {
		return fmt.Sprintf("%s: %v", e.Fault, e.Err)
	}
	return string(e.Fault)
}
