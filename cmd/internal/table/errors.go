package table

import "github.com/numgames/numgames/cmd/internal/lang"

// Limits on one row.
const (
	maxColumns   = 16_384    // as in Excel
	maxCellBytes = 128 << 10 // more than Excel holds
)

// What can be wrong with a table, whichever game it is for.
var (
	ErrOpenQuote       = lang.Errorf("a quotation mark is never closed; close it or remove it")
	ErrTooWide         = lang.Errorf("the row is past the limit of %d cells of %d KiB each", maxColumns, maxCellBytes>>10)
	ErrOtherWorkbook   = lang.Errorf("this is not an .xlsx workbook, or it has a password; open it in your spreadsheet and save it as .xlsx or CSV")
	ErrDamagedWorkbook = lang.Errorf("the workbook is damaged; open it in your spreadsheet and save it again")
)

func expandsTooFar(limit int) error {
	return lang.Errorf("the workbook expands past the limit of %d MiB; save the sheet with the entries as CSV", limit>>20)
}

func atLine(line int, err error) error { return lang.Errorf("line %d: %w", line, err) }
