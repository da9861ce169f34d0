package table

import "github.com/numgames/numgames/cmd/internal/lang"

// Limits on one row.
const (
	maxColumns   = 16_384    // as in Excel
	maxCellBytes = 128 << 10 // more than Excel holds
)

// What can be wrong with a table, whichever game it is for.
var (
	ErrOpenQuote = lang.Errorf("a quotation mark is never closed; close it or remove it")
	ErrTooWide   = lang.Errorf("the row is past the limit of %d cells of %d KiB each", maxColumns, maxCellBytes>>10)
	ErrWorkbook  = lang.Errorf("this is a workbook such as .xlsx, not a text table; in Excel choose File, Save As, CSV UTF-8, and give that file")
)

func atLine(line int, err error) error { return lang.Errorf("line %d: %w", line, err) }
