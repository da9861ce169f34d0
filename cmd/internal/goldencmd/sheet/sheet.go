// Package sheet reads Golden Point entries from tables as spreadsheets, form
// services and people write them, and exports games as CSV.
//
// Reading has four steps: find the separator (records.go), find the header
// (header.go), choose the columns (layout.go) and read the rows (rows.go).
// Where a step could go two ways it fails, and names the flag that decides.
package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/golden"
)

// Limits on a table of one round, and on one of many.
const (
	maxRoundBytes  = 16 << 20
	maxRoundRows   = 100_000
	maxImportBytes = 256 << 20
	maxImportRows  = 2_000_000
	maxColumns     = 16_384    // as in Excel
	maxCellBytes   = 128 << 10 // more than Excel holds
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
	// Rules are those that the file states or its shape implies.
	Rules golden.Rules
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

// ErrEmpty reports a table with no entries.
var ErrEmpty = lang.Errorf("there are no entries; give a row for each player, with a name and a number")

// Read reads a whole table.
func Read(r io.Reader, opts Options) (*Table, error) {
	text, err := readText(r, opts)
	if err != nil {
		return nil, err
	}
	if opts.ManyRounds && !opts.namesColumns() && isContest(text) {
		return readContest(text, opts)
	}
	return readTable(text, opts)
}

func (o Options) namesColumns() bool { return len(o.selectors()) > 0 }

func readText(r io.Reader, opts Options) (string, error) {
	// The start is enough to refuse what is not text, however much of it there is.
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(buffered.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	if isWorkbook(head) {
		return "", lang.Errorf("this is a workbook such as .xlsx, not a text table; in Excel choose File, Save As, CSV UTF-8, and give that file")
	}
	if _, err := textio.Decode(head, opts.Encoding); errors.Is(err, textio.ErrBinary) {
		return "", err
	}
	if err != nil { // that was all, and a terminal would wait to be told so again
		return textio.Decode(head, opts.Encoding)
	}
	limit := maxRoundBytes
	if opts.ManyRounds {
		limit = maxImportBytes
	}
	data, err := textio.ReadLimited(buffered, limit)
	if err != nil {
		return "", err
	}
	return textio.Decode(data, opts.Encoding)
}

// isWorkbook knows the containers of .xlsx and .ods files, and of .xls files.
func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}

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
		return nil, ErrEmpty
	}
	layout, err := chooseLayout(header, body, opts)
	if err != nil {
		return nil, err
	}
	reader := newRowReader(layout, dialect, header, body, opts)
	for r, err := range dialect.records(text) {
		if err == nil && r.line >= body[0].line {
			err = reader.add(r)
		}
		if err != nil {
			return nil, err
		}
	}
	return reader.table()
}
