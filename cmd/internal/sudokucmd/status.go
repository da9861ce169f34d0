package sudokucmd

import "github.com/numgames/numgames/pkg/sudoku"

// A status is the word by which the machine formats sum up an answer.
type status string

// The statuses beside those of statusOf.
const (
	statusInvalid    status = "invalid"    // the puzzle could not be read
	statusUnknown    status = "unknown"    // --budget ran out
	statusStep       status = "step"       // a hint
	statusBeyond     status = "beyond"     // no technique of ours gives a hint
	statusComplete   status = "complete"   // every cell is filled, and right
	statusIncomplete status = "incomplete" // but right so far
	statusWrong      status = "wrong"
	statusMinimal    status = "minimal"   // every given is needed
	statusReducible  status = "reducible" // some given is not
)

// statusOf returns "none", "unique", "multiple" or "solved".
func statusOf(s sudoku.Status) status { return status(s.String()) }
