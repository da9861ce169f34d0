package sheet

import (
	"errors"
	"slices"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/golden"
)

// readWorkbook reads the sheet asked for, or else the only one that holds entries.
func readWorkbook(sheets []table.Sheet, opts Options) (*Table, error) {
	if opts.Sheet != "" {
		at := slices.IndexFunc(sheets, func(s table.Sheet) bool { return golden.NameKey(s.Name) == golden.NameKey(opts.Sheet) })
		if position, err := strconv.Atoi(opts.Sheet); at < 0 && err == nil {
			at = position - 1
		}
		if at < 0 || at >= len(sheets) {
			return nil, &Error{Fault: NoSuchSheet, Text: opts.Sheet, Sheets: sheetNames(sheets)}
		}
		return readCut(sheetCut(sheets[at], opts), opts)
	}
	likely := likeliestSheets(sheets, opts)
	if len(likely) == 0 {
		return nil, &Error{Fault: Empty}
	}
	if len(likely) > 1 {
		err := &Error{Fault: UnclearSheet, Sheets: sheetNames(likely)}
		for _, name := range err.Sheets {
			err.Choices = append(err.Choices, Choice{Flag: SheetFlag, Values: []string{name}})
		}
		return nil, err
	}
	t, err := readCut(sheetCut(likely[0], opts), opts)
	if err == nil && len(sheets) > 1 {
		t.Reading.Sheet = likely[0].Name
	}
	return t, err
}

// likeliestSheets returns the visible sheets that could hold entries. Failing
// that, it returns the first that holds anything, whose fault is worth telling.
func likeliestSheets(sheets []table.Sheet, opts Options) (likely []table.Sheet) {
	var filled []table.Sheet
	for _, s := range sheets {
		if s.Hidden {
			continue
		}
		c := sheetCut(s, opts)
		if len(c.sample) > 0 || c.err != nil {
			filled = append(filled, s)
		}
		if mayHoldEntries(c, opts) {
			likely = append(likely, s)
		}
	}
	if len(likely) == 0 {
		return filled[:min(len(filled), 1)]
	}
	return likely
}

// mayHoldEntries tells a sheet of entries from notes, a roster and standings.
func mayHoldEntries(c cut, opts Options) bool {
	top, err := findTop(c, opts)
	if err == nil {
		_, err = chooseLayout(top, opts)
	}
	if fault, ok := errors.AsType[*Error](err); ok && slices.Contains([]Fault{Empty, Standings, NoNumbers, NoSuchColumn}, fault.Fault) {
		return false
	}
	numeric := count(c.sample, func(r row) bool { return r.Count(isNumeric) > 0 })
	return c.err != nil || numeric > 1 || numeric == 1 && !c.list // a line of instructions may mention a number
}

func sheetNames(sheets []table.Sheet) []string {
	names := make([]string, len(sheets))
	for i, s := range sheets {
		names[i] = s.Name
	}
	return names
}
