// Package sheet reads Golden Point entries from tables as spreadsheets, form
// services and people write them.
//
// Reading has four steps: find the separator (dialect.go), find the header
// (header.go), choose the columns (layout.go) and read the rows (rows.go).
// Where a step could go two ways it fails, and names the flag that decides.
package sheet

import (
	"io"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/cmd/internal/textio"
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
	Encoding   textio.Encoding
	ManyRounds bool
	Numbers    int // how many each player gives, or 0 if the table decides

	NameColumns   []string // joined with spaces, as for given and family names
	NumberColumns []string
	RoundColumn   string   // says which round a row belongs to
	RoundColumns  []string // each holds a round

	// Notef is told what was assumed or passed over.
	Notef func(format lang.Message, args ...any)
}

// A Table is the rounds that a file holds, in order. There is at least one.
type Table struct {
	Rounds []Round
	// Rules are those that the shape of the table implies.
	Rules golden.Rules
	// StatedRules are those that an export states, as flags.FormatRules wrote them.
	StatedRules string
	// Partial says that an entry may have one of two numbers, as in a contest.
	Partial bool
	// BareCommas says that commas part the numbers and no header counts them,
	// so that "22,5" might have been meant as one.
	BareCommas bool
}

// A Round is the rows of one round.
type Round struct {
	Rows   []Row
	Golden *golden.Number // as the file records it, if it does
}

// A Row is one entry, not yet checked against any rules.
type Row struct {
	golden.Entry
	Line int   // counted from 1
	Err  error // why its numbers cannot be read
}

// Read reads a whole table.
func Read(r io.Reader, opts Options) (*Table, error) {
	limit := maxRoundBytes
	if opts.ManyRounds {
		limit = maxImportBytes
	}
	text, err := table.ReadText(r, opts.Encoding, limit)
	if err != nil {
		return nil, err
	}
	if opts.ManyRounds && !opts.namesColumns() && isContest(text) {
		return readContest(text, opts)
	}
	return readTable(text, opts)
}

func (o Options) namesColumns() bool { return len(o.selectors()) > 0 }

func readTable(text string, opts Options) (*Table, error) {
	dialect := detectDialect(text)
	sample := dialect.sample(text)
	header, body := findHeader(sample, opts)
	if len(body) == 0 {
		for _, err := range dialect.records(text) { // a fault may have cut the sample short
			if err != nil {
				return nil, err
			}
		}
		return nil, &Error{Fault: Empty}
	}
	layout, err := chooseLayout(header, body, opts)
	if err != nil {
		return nil, err
	}
	reader := newRowReader(layout, dialect, header, body, opts)
	for r, err := range dialect.records(text) {
		if err == nil && r.Line >= body[0].Line {
			err = reader.add(r)
		}
		if err != nil {
			return nil, err
		}
	}
	return reader.table()
}
