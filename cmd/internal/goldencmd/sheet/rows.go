package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/fullwidth"
	"github.com/numgames/numgames/pkg/golden"
)

// A rowReader gives each row of a table its role, and gathers the entries into rounds.
type rowReader struct {
	layout
	top
	opts   Options
	result *Table
	rounds roundSet

	names         nameCheck
	numberedNames bool // "1. Ann" in a column of names
	decimalCommas bool
	guarded       bool // an export as text, whose cells table.Guard wrote

	label    string // of the round that the last row belonged to
	refills  bool   // a round's label is on more rows than its first
	gap      int    // the first line with an empty round cell
	cells    int    // entries so far, absences included
	remarks  int    // below the first entry
	footers  footerFinder
	doubtful []Row // above the entries, and like them
}

func newRowReader(c cut, t top, l layout, opts Options) (*rowReader, error) {
	r := &rowReader{
		layout: l, top: t, opts: opts, names: newNameCheck(t.body, opts),
		rounds:        roundSet{roster: newRoster(), byLabel: map[string]*labelledRound{}},
		guarded:       c.separator != "",
		decimalCommas: c.separator == table.Semicolon,
		footers:       footerFinder{opts: opts, statistics: map[string]statistic{}},
	}
	r.result = &Table{
		Rules: golden.DefaultRules(), Partial: l.exported,
		BareCommas: !t.hasHeader() && (c.list || strings.Contains(string(c.separator), ",")),
		Reading:    Reading{Names: l.name, IDs: l.id, Numbers: slices.Concat(l.entries...), Rounds: l.round, Unused: l.unused, List: c.list},
	}
	for _, group := range l.entries {
		if len(group.filled()) > 0 || len(l.entries) == 1 {
			r.result.Rules.Numbers = min(len(group), golden.MaxNumbers)
		}
	}
	if len(l.name) > 0 && !l.exported {
		r.numberedNames = 2*count(t.body, func(b row) bool { return isNumbered(b.Cell(l.name[0].Index)) }) > len(t.body)
	}
	for _, title := range t.titles {
		r.result.Reading.Titles.add(title.Line, title.text())
		r.readHeading(title)
	}
	return r, r.findDecimalCommas()
}

func (r *rowReader) findDecimalCommas() error {
	numeric, commas := 0, 0
	for _, b := range r.body {
		for _, c := range r.result.Reading.Numbers {
			cell := b.Cell(c.Index)
			if isNumeric(cell) {
				numeric++
			}
			if hasDecimalComma(cell) {
				commas++
				r.decimalCommas, r.result.Reading.DecimalComma = true, cmp.Or(r.result.Reading.DecimalComma, fullwidth.Fold(cell))
			}
		}
	}
	if r.list && !r.hasHeader() && r.opts.Rules.Numbers == 0 && r.result.Rules.Numbers == 1 && 2*commas > numeric {
		return &Error{Fault: PairOrDecimal, Text: r.result.Reading.DecimalComma}
	}
	return nil
}

func (r *rowReader) add(rec row) error {
	if rec.Line < r.body[0].Line {
		if slices.ContainsFunc(r.unclear, func(u row) bool { return u.Line == rec.Line }) {
			r.doubtful = append(r.doubtful, Row{Entry: golden.Entry{Name: rec.text()}, Line: rec.Line, Err: &Error{Fault: TitleOrEntry}})
		}
		return nil
	}
	limit := maxRoundRows
	if r.opts.ManyRounds {
		limit = maxImportRows
	}
	if r.cells += len(r.entries); r.cells > limit {
		return &Error{Fault: TooManyEntries, Count: limit}
	}
	name := r.nameIn(rec)
	stat := noStat
	if !r.exported {
		if stat = r.footers.statisticOf(r.footerLabel(rec, name)); stat != noStat {
			name = r.footerLabel(rec, name)
		}
	}
	if r.skip(rec, name, stat) {
		return nil
	}
	if err := r.readLabel(rec, stat); err != nil {
		return err
	}
	for i, columns := range r.entries {
		label := r.label
		if r.perRound {
			label = strconv.Itoa(i)
		}
		if err := r.addEntry(rec, name, stat, columns, r.rounds.find(label)); err != nil {
			return err
		}
	}
	return nil
}

func (r *rowReader) nameIn(rec row) (name string) {
	for _, c := range r.name {
		name = strings.TrimSpace(name + " " + rec.Cell(c.Index))
	}
	if r.numberedNames {
		_, name, _ = cutMarker(name)
	}
	return name
}

// footerLabel returns the name, or the first words of a row that has none, as in "Total,,90".
func (r *rowReader) footerLabel(rec row, name string) string {
	if rec.numbered || r.id != nil && hasDigit(rec.Cell(r.id[0].Index)) && isWord(name) { // only players have these
		return ""
	}
	if name == "" || isNumeric(name) {
		return labelOf(rec)
	}
	return name
}

// skip passes over a row that is not an entry: the header again, a row of units,
// a remark, or a row that is filled only in other columns.
func (r *rowReader) skip(rec row, name string, stat statistic) bool {
	switch {
	case slices.Equal(rec.Cells, r.header.Cells):
		return true
	case r.exported:
		return false
	}
	numbers := r.result.Reading.Numbers
	hasNumber := slices.ContainsFunc(numbers, func(c *Column) bool { return isNumeric(rec.Cell(c.Index)) })
	blank := !hasNumber && !slices.ContainsFunc(numbers, func(c *Column) bool { return rec.Cell(c.Index) != "" })
	units := !hasNumber && r.hasHeader() && rec.Line == r.body[0].Line && rec.Count(isNumeric) == 0 &&
		(name == "" && !r.opts.Anonymous || strings.IndexAny(fullwidth.Fold(rec.text()), "([{") == 0)
	// Under a header, a row with a number in its place is an entry, whatever its name.
	mayBeRemark := r.list && !r.hasHeader() || blank && rec.filled() == 1 || !hasNumber && strings.HasPrefix(rec.Cell(0), "# ")
	remark := mayBeRemark && (stat == noStat || !hasNumber) && isRemark(rec)
	switch {
	case remark:
		r.readHeading(rec)
		r.remarks++
	case units:
	case blank && name == "" && (r.hasHeader() || rec.Count(isWord) == 0) && (rec.Padded || len(rec.Cells) > 1) && !r.opts.Anonymous && !slices.ContainsFunc(r.id, func(c *Column) bool { return rec.Cell(c.Index) != "" }):
		if r.round != nil && rec.Cell(r.round[0].Index) != "" {
			r.label = rec.Cell(r.round[0].Index)
		}
		if rec.filled() == 1 && rec.Count(isNumeric) == 1 { // a numbered row that was left empty
			return true
		}
	default:
		return false
	}
	r.result.Reading.Titles.add(rec.Line, rec.text())
	return true
}

// readHeading starts a round at a remark such as "Round 2".
func (r *rowReader) readHeading(rec row) {
	if number := roundOf(rec.text()); number != noRound && !r.perRound && (r.round == nil || rec.Line > r.header.Line) {
		r.label = strconv.Itoa(number)
		if above := r.rounds.byLabel[""]; above != nil && number <= 1 { // no round comes before the first
			for i := range above.rows {
				above.fail(i, &Error{Fault: TitleOrEntry})
			}
		}
	}
}

// readLabel follows the round column. An empty cell continues the round above it,
// provided that every round is labelled on its first row only.
func (r *rowReader) readLabel(rec row, stat statistic) error {
	if r.round == nil {
		return nil
	}
	switch cell := rec.Cell(r.round[0].Index); {
	case stat != noStat && r.label != "" && (cell == "" || r.footers.statisticOf(cell) != noStat):
		return nil
	case cell == "":
		r.gap = cmp.Or(r.gap, rec.Line)
	default:
		r.refills = r.refills || r.rounds.find(cell).seats > 0
		r.label = cell
	}
	if r.gap > 0 && (r.refills || r.label == "") {
		return &Error{Fault: RoundMissing, Line: r.gap, Columns: r.round}
	}
	return nil
}

func (r *rowReader) addEntry(rec row, name string, stat statistic, columns Columns, round *labelledRound) error {
	if round.seats++; round.seats > maxRoundRows {
		return &Error{Fault: RoundTooLarge, Line: rec.Line, Count: maxRoundRows}
	}
	if r.opts.Anonymous && stat == noStat {
		name = AnonymousName(round.seats)
	}
	empty := count(columns, func(c *Column) bool { return rec.Cell(c.Index) == "" })
	absent := count(columns, func(c *Column) bool { return isAbsence(rec.Cell(c.Index)) })
	if empty+absent == len(columns) && (absent > 0 || r.perRound) && !r.spills(rec) {
		if !r.perRound && stat == noStat {
			r.result.Reading.Absences.add(rec.Line, name)
		}
		return nil
	}
	entry := Row{Entry: golden.Entry{Name: name}, Line: rec.Line}
	entry.Err = r.readEntry(rec, columns, &entry.Entry)
	if r.exported {
		r.readExported(rec, &entry.Entry, round.Round)
	}
	r.footers.see(round.Round, rec.Line, rec.setApart, stat)
	round.add(entry)
	return nil
}

func (r *rowReader) readEntry(rec row, columns Columns, entry *golden.Entry) (err error) {
	switch {
	case entry.Name == table.Uncalculated:
		return &Error{Fault: Uncalculated}
	case r.spills(rec):
		return &Error{Fault: ExtraNumber}
	}
	if (r.list || !r.hasHeader()) && len(r.opts.NameColumns) == 0 {
		if err := r.names.check(entry.Name); err != nil {
			return err
		}
	}
	if r.id != nil && !r.exported {
		if entry.ID, err = readID(rec.Cell(r.id[0].Index)); err != nil {
			return err
		}
	}
	for i, c := range columns {
		cell := rec.Cell(c.Index)
		if cell == "" && i > 0 && r.exported {
			break
		}
		n, err := readNumber(cell, r.decimalCommas)
		switch {
		case err == nil:
			entry.Numbers = append(entry.Numbers, n)
		case r.perRound:
			return &Error{Fault: BadCell, Columns: Columns{c}, Err: err}
		case !r.hasHeader() && !rec.numbered && rec.Line == r.body[0].Line && cell != "" && rec.Count(looksNumeric) == 0:
			return &Error{Fault: HeaderOrEntry, Err: err}
		default:
			return err
		}
	}
	return nil
}

// spills reports a number that has no role, where "Ann,22,5" would otherwise be read as 22.
func (r *rowReader) spills(rec row) bool {
	if r.width == 0 {
		return false
	}
	if slices.ContainsFunc(r.spill, func(c *Column) bool { return isNumeric(rec.Cell(c.Index)) }) {
		return true
	}
	end := 0
	for _, c := range r.entries[len(r.entries)-1] {
		end = max(end, c.Index+1)
	}
	if len(rec.Cells) > r.width && isNumeric(rec.Cell(end)) {
		return true
	}
	// With no header to say what follows the entry, it may be a correction or a second entry.
	if r.hasHeader() || len(r.name) > 0 && r.name[0].Index >= end || end >= len(rec.Cells) {
		return false
	}
	return slices.ContainsFunc(rec.Cells[end:], func(cell string) bool {
		return hasDigit(cell) && !isTimestamp(cell) && (r.list && !isNumeric(cell) || r.opts.inRange(cell))
	})
}

func (r *rowReader) readExported(rec row, entry *golden.Entry, round *Round) {
	entry.AI = strings.EqualFold(rec.Cell(r.ai), "true")
	if r.id != nil {
		entry.ID = rec.Cell(r.id[0].Index)
	}
	if r.guarded {
		entry.Name, entry.ID = table.Unguard(entry.Name), table.Unguard(entry.ID)
	}
	if round.Golden == nil {
		if recorded, err := parseCell(strings.Clone(rec.Cell(r.point))); err == nil {
			round.Golden = &recorded
		}
	}
	r.result.StatedRules = cmp.Or(r.result.StatedRules, rec.Cell(r.rules))
}

func (r *rowReader) finish() (*Table, error) {
	t := r.result
	if !r.exported {
		r.footers.settle(r.rounds.inOrder, r.perRound, &t.Reading)
	}
	if r.perRound {
		for i, columns := range r.entries {
			if r.rounds.find(strconv.Itoa(i)).isEmpty() {
				t.Reading.EmptyRounds = append(t.Reading.EmptyRounds, columns...)
			}
		}
	}
	switch t.Rounds = r.rounds.sorted(); {
	case len(t.Rounds) == 0, 2*r.remarks > r.cells/len(r.entries): // if most lines are skipped, the rest are in doubt too
		return nil, &Error{Fault: Empty}
	case len(t.Rounds) > 1 && !r.opts.ManyRounds:
		return nil, &Error{Fault: SeveralRounds, Count: len(t.Rounds)}
	}
	for row := range t.Rounds[0].Rows() {
		if row.Err == nil {
			t.Reading.First = row
			break
		}
	}
	for _, row := range r.doubtful {
		t.Rounds[0].add(row)
	}
	return t, nil
}
