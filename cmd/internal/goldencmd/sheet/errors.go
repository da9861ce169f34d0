package sheet

import "fmt"

// A Fault is what is wrong with a table or a row.
type Fault string

// The faults of a whole table. A comment names the fields of Error that tell more.
const (
	Empty          Fault = "no entries"
	TooManyEntries Fault = "too many entries"            // Count is the limit
	RoundTooLarge  Fault = "too many entries in a round" // Line; Count is the limit
	TooManyTitles  Fault = "too many title rows"         // Count is the limit
	SeveralRounds  Fault = "several rounds"              // Count
	RoundMissing   Fault = "no round"                    // Line, Columns
	Standings      Fault = "standings, not entries"
	NotAWorkbook   Fault = "not a workbook"
	NoSuchSheet    Fault = "no such sheet"         // Text, Sheets
	NoSuchColumn   Fault = "no such column"        // Flag, Text, Columns
	SeveralColumns Fault = "several columns match" // Flag, Text, Columns
	ColumnTwice    Fault = "column named twice"    // Flag, Columns
	PairOrDecimal  Fault = "a pair or a decimal"   // Text
)

// The faults that a flag settles. Each has Choices, and all but the first have Columns.
const (
	UnclearSheet   Fault = "unclear sheet" // Sheets
	NoNames        Fault = "no name column"
	NoNumbers      Fault = "no number column"
	UnclearNames   Fault = "unclear name column"
	UnclearID      Fault = "unclear id column"
	UnclearRound   Fault = "unclear round column"
	UnclearNumbers Fault = "unclear number columns"
	UnclearShape   Fault = "rounds or numbers"
)

// The faults of one row.
const (
	ExtraNumber   Fault = "a number too many"
	NumberInName  Fault = "a number in the name"
	WordInName    Fault = "a stray word in the name" // Text
	UnclearComma  Fault = "unclear comma"            // Text
	RoundedID     Fault = "rounded id"               // Text
	Uncalculated  Fault = "formula with no value"
	TitleOrEntry  Fault = "title or entry"
	FooterOrEntry Fault = "footer or entry"
	HeaderOrEntry Fault = "header or entry" // Err
	BadCell       Fault = "bad cell"        // Columns, Err
)

// An Error says why a table or a row cannot be read. Package view puts it into words.
type Error struct {
	Fault   Fault
	Line    int
	Count   int
	Text    string
	Flag    Flag
	Columns Columns
	Sheets  []string
	Choices []Choice // the likeliest first
	Err     error
}

func (e *Error) Error() string {
	if e.Err != nil {
		return fmt.Sprintf("%s: %v", e.Fault, e.Err)
	}
	return string(e.Fault)
}

// A Flag is the name of an option on the command line.
type Flag string

// The flags that say how to read a table.
const (
	SheetFlag     Flag = "sheet"
	AnonymousFlag Flag = "anonymous"
	NameFlag      Flag = "name-column"
	IDFlag        Flag = "id-column"
	NumbersFlag   Flag = "number-columns"
	RoundFlag     Flag = "round-column"
	RoundsFlag    Flag = "round-columns"
)

// A Choice is one way to settle what is unclear.
type Choice struct {
	Flag    Flag
	Values  []string
	Columns Columns // those that Values name
}

// With returns the options as they would be with the choice's flag.
func (o Options) With(c Choice) Options {
	switch c.Flag {
	case SheetFlag:
		o.Sheet = c.Values[0]
	case AnonymousFlag:
		o.Anonymous = true
	case NameFlag:
		o.NameColumns = c.Values
	case IDFlag:
		o.IDColumn = c.Values[0]
	case NumbersFlag:
		o.NumberColumns = c.Values
	case RoundFlag:
		o.RoundColumn = c.Values[0]
	case RoundsFlag:
		o.RoundColumns = c.Values
	}
	return o
}
