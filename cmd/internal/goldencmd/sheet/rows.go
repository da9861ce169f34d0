package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/fullwidth"
	"github.com/numgames/numgames/pkg/golden"
)

// A rowReader gathers the records of a table into rounds.
type rowReader struct {
	layout
	opts          Options
	header        table.Row
	firstLine     int
	decimalCommas bool
	bareCommas    bool

	rounds  map[string]*labelledRound
	stated  string
	records int
}

type labelledRound struct {
	Round
	number int // read from its label, or -1
	seen   int // how many rounds came before it in the file
}

func newRowReader(l layout, d dialect, header table.Row, body []table.Row, opts Options) *rowReader {
	r := &rowReader{layout: l, opts: opts, header: header, firstLine: body[0].Line, rounds: map[string]*labelledRound{}}
	r.decimalCommas = d == semicolons
	r.bareCommas = len(header.Cells) == 0 && (d == typed || strings.Contains(string(d), ","))
	for _, c := range slices.Concat(l.entries...) {
		if at := slices.IndexFunc(body, func(b table.Row) bool { return hasDecimalComma(b.Cell(c.index)) }); at >= 0 {
			r.decimalCommas = true
			n, _ := parseCell(body[at].Cell(c.index))
			opts.Notef("Reading commas in numbers as decimal points: %s is %v.", fullwidth.Fold(body[at].Cell(c.index)), n)
			break
		}
	}
	return r
}

func tooManyRows(limit int) error {
	return &Error{Fault: TooManyEntries, Count: limit}
}

func (r *rowReader) add(rec table.Row) error {
	limit := maxRoundRows
	if r.opts.ManyRounds {
		limit = maxImportRows
	}
	if r.records++; r.records*len(r.entries) > limit {
		return tooManyRows(limit)
	}
	name := r.nameIn(rec)
	if r.isNoEntry(rec, name) {
		return nil
	}
	for i, numberColumns := range r.entries {
		label := strconv.Itoa(i)
		if r.perRound && !slices.ContainsFunc(numberColumns, func(c column) bool { return rec.Cell(c.index) != "" }) {
			continue // absent
		}
		if len(r.round) > 0 {
			if label = rec.Cell(r.round[0].index); label == "" {
				return &Error{Fault: RoundMissing, Line: rec.Line, Columns: r.round}
			}
		}
		row := Row{Entry: golden.Entry{Name: name}, Line: rec.Line}
		row.Numbers, row.Err = r.numbersIn(rec, numberColumns)
		round := r.roundFor(label)
		if r.exported {
			r.readExported(rec, &row, round)
		}
		if round.Rows = append(round.Rows, row); len(round.Rows) > maxRoundRows {
			return &Error{Fault: RoundTooLarge, Line: rec.Line, Count: maxRoundRows}
		}
	}
	return nil
}

func (r *rowReader) nameIn(rec table.Row) string {
	name := rec.Cell(r.name[0].index)
	for _, c := range r.name[1:] {
		name = strings.TrimSpace(name + " " + rec.Cell(c.index))
	}
	return name
}

// isNoEntry reports the header over again, a row of units or of sums, or one
// that is filled only in other columns.
func (r *rowReader) isNoEntry(rec table.Row, name string) bool {
	if slices.Equal(rec.Cells, r.header.Cells) {
		return true
	}
	if r.exported {
		return false
	}
	first := rec.Cells[slices.IndexFunc(rec.Cells, isFilled)]
	if !looksNumeric(first) && !endsInDigit(first) && newTitle(first).is(sums) {
		r.opts.Notef("Skipped line %d as a row of totals.", rec.Line)
		return true
	}
	// Units stand straight under the header, in brackets if beside the name's title.
	units := len(r.header.Cells) > 0 && rec.Line == r.firstLine && rec.Count(isNumeric) == 0
	if name != "" && (!units || !strings.ContainsAny(name[:1], "([")) {
		return false
	}
	return units || !slices.ContainsFunc(slices.Concat(r.entries...), func(c column) bool { return rec.Cell(c.index) != "" })
}

func (r *rowReader) numbersIn(rec table.Row, numberColumns columns) ([]golden.Number, error) {
	if err := r.checkSpill(rec); err != nil {
		return nil, err
	}
	numbers := make([]golden.Number, 0, len(numberColumns))
	for i, c := range numberColumns {
		cell := rec.Cell(c.index)
		if cell == "" && i > 0 && r.exported {
			break
		}
		n, err := readNumber(cell, r.decimalCommas)
		switch {
		case err == nil:
			numbers = append(numbers, n)
		case r.perRound:
			return nil, &Error{Fault: BadCell, Columns: c, Err: err}
		case len(r.header.Cells) == 0 && rec.Line == r.firstLine && cell != "" && rec.Count(looksNumeric) == 0:
			return nil, &Error{Fault: MaybeHeader, Err: err}
		default:
			return nil, err
		}
	}
	return numbers, nil
}

// checkSpill refuses a row that an unquoted comma has made too long, where
// "Ann,22,5" would otherwise be read as 22.
func (r *rowReader) checkSpill(rec table.Row) error {
	spilt := slices.ContainsFunc(r.spare, func(c column) bool { return isNumeric(rec.Cell(c.index)) })
	if r.width > 0 && len(rec.Cells) > r.width {
		last := slices.MaxFunc(r.entries[len(r.entries)-1], func(a, b column) int { return a.index - b.index })
		spilt = spilt || isNumeric(rec.Cell(last.index+1))
	}
	if spilt {
		return &Error{Fault: ExtraNumber}
	}
	return nil
}

func (r *rowReader) readExported(rec table.Row, row *Row, round *labelledRound) {
	row.Name, row.AI = table.Unguard(row.Name), strings.EqualFold(rec.Cell(r.ai), "true")
	if round.Golden == nil {
		if recorded, err := parseCell(rec.Cell(r.point)); err == nil {
			round.Golden = &recorded
		}
	}
	r.stated = cmp.Or(r.stated, rec.Cell(r.rules))
}

// roundFor finds the round with a label. "2", "2.0" and "Round 2" are the same.
func (r *rowReader) roundFor(label string) *labelledRound {
	number, err := strconv.Atoi(label)
	key := label
	if err != nil {
		key = golden.NameKey(label)
		if n, err := parseCell(label); err == nil {
			key = n.String()
		}
		if number, err = strconv.Atoi(roundOf(key)); err != nil {
			number = -1
		}
	}
	if number >= 0 {
		key = strconv.Itoa(number)
	}
	round, known := r.rounds[key]
	if !known {
		round = &labelledRound{number: number, seen: len(r.rounds)}
		r.rounds[key] = round
	}
	return round
}

// table puts the rounds in order of their numbers, or as they came if any has none.
func (r *rowReader) table() (*Table, error) {
	rounds := slices.SortedFunc(maps.Values(r.rounds), func(a, b *labelledRound) int { return cmp.Compare(a.seen, b.seen) })
	switch {
	case len(rounds) == 0:
		return nil, &Error{Fault: Empty}
	case len(rounds) > 1 && !r.opts.ManyRounds:
		return nil, &Error{Fault: SeveralRounds, Columns: r.round, Count: len(rounds)}
	case !slices.ContainsFunc(rounds, func(round *labelledRound) bool { return round.number < 0 }):
		slices.SortFunc(rounds, func(a, b *labelledRound) int { return cmp.Compare(a.number, b.number) })
	}
	table := &Table{Rules: golden.DefaultRules(), Partial: r.exported, BareCommas: r.bareCommas, StatedRules: r.stated}
	table.Rules.Numbers = min(len(r.entries[0]), golden.MaxNumbers)
	for _, round := range rounds {
		table.Rounds = append(table.Rounds, round.Round)
	}
	return table, nil
}
