// Package sheet finds Golden Point entries in tables and lists, as spreadsheets,
// form services and people write them.
//
// Reading has five stages:
//
//  1. Choose the sheet (workbook.go), or the separator that cuts the text best (cuts.go, list.go, numbering.go).
//  2. Find the header and the titles above it (header.go, remarks.go).
//  3. Give each column a role, by its title and its values (titles.go, columns.go, layout*.go).
//  4. Give each row a role, and gather the entries into rounds (rows.go, cells.go, names.go, rounds.go).
//  5. Tell footers from players, by their place and their values (footers*.go, statistics.go).
//
// The words that it knows are in vocabulary.go. Where a stage could go two ways,
// it returns an [*Error] with the choices. Where one row is in doubt, that row
// carries the error. All that is skipped is listed in the [Reading].
package sheet

import (
	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/golden"
)

// Limits on a table of one round, and on one of many.
const (
	maxRoundBytes  = 16 << 20
	maxRoundRows   = 100_000
	maxImportBytes = 256 << 20
	maxImportRows  = 2_000_000
)

// The columns that only our export has, and by which it is recognised.
const (
	AITitle    = "ai"
	RulesTitle = "rules"
)

// Options say what is known about a table. A column is given by its title, its
// position from 1, its spreadsheet letter or a part of its title.
type Options struct {
	// Rules are the game's. Numbers is 0 if the table decides.
	Rules      golden.Rules
	ManyRounds bool
	Anonymous  bool   // number the players by row
	Sheet      string // the name or position of a workbook's sheet
	// Players are the game's, by golden.NameKey. They are not taken for footers because of their numbers.
	Players map[string]bool

	NameColumns   []string // joined with spaces, as for given and family names
	IDColumn      string
	NumberColumns []string
	RoundColumn   string   // says which round a row belongs to
	RoundColumns  []string // each holds a round
}

// A Table is the rounds that a file holds, in order. There is at least one.
type Table struct {
	Rounds []*Round
	// Rules are those that the shape of the table implies.
	Rules golden.Rules
	// StatedRules are those that an export states, as flags.FormatRules wrote them.
	StatedRules string
	// Partial says that an entry may have one of two numbers, as in a contest.
	Partial bool
	// BareCommas says that commas part the numbers and no header counts them,
	// so that "22,5" might have been meant as one.
	BareCommas bool
	Reading    Reading
}

// A Reading is what was chosen and what was skipped, to be shown to the user.
type Reading struct {
	Sheet                       string // empty unless there was a choice
	Names, IDs, Numbers, Rounds Columns
	Unused                      Columns // filled, but not read
	EmptyRounds                 Columns
	List                        bool   // the lines were read as a list, not as columns
	First                       Row    // the first entry
	DecimalComma                string // the first number with a comma for its point

	Titles, Footers, Absences, Unplayed Lines
	// Lookalikes were read as players, although their names or numbers are like those of footers.
	Lookalikes Lines
}

// Lines counts lines of one kind, and keeps the first few.
type Lines struct {
	Count int
	First []Line
}

// A Line is the number of a line, and its text or the part that matters.
type Line struct {
	Number int
	Text   string
}

func (l *Lines) add(number int, text string) {
	const kept = 4
	if n := len(l.First); n > 0 && l.First[n-1].Number == number {
		return // in a table with a column per round, a line is met once for each
	}
	if l.Count++; l.Count <= kept {
		l.First = append(l.First, Line{number, text})
	}
}

// MaxBytes returns the size limit of the table.
func (o Options) MaxBytes() int {
	if o.ManyRounds {
		return maxImportBytes
	}
	return maxRoundBytes
}

// Read finds the entries in a file. An error is an [*Error], or one of package table.
func Read(file table.File, opts Options) (*Table, error) {
	switch {
	case len(file.Sheets) > 0:
		return readWorkbook(file.Sheets, opts)
	case opts.Sheet != "":
		return nil, &Error{Fault: NotAWorkbook}
	case opts.ManyRounds && !opts.Anonymous && len(opts.selectors()) == 0 && isContest(file.Text):
		return readContest(file.Text)
	}
	return readCut(bestCut(file.Text, opts), opts)
}

func readCut(c cut, opts Options) (*Table, error) {
	top, err := findTop(c, opts)
	if err != nil {
		return nil, err
	}
	layout, err := chooseLayout(top, opts)
	if err != nil {
		return nil, err
	}
	reader, err := newRowReader(c, top, layout, opts)
	if err != nil {
		return nil, err
	}
	for r, err := range c.rows {
		if err == nil {
			err = reader.add(r)
		}
		if err != nil {
			return nil, err
		}
	}
	return reader.finish()
}
