package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// A rowReader gathers the records of a table into rounds.
type rowReader struct {
	layout
	opts          Options
	header        record
	firstLine     int
	decimalCommas bool
	bareCommas    bool

	rounds  map[string]*labelledRound
	stated  *golden.Rules
	records int
}

type labelledRound struct {
	Round
	number int // read from its label, or -1
	seen   int // how many rounds came before it in the file
}

func newRowReader(l layout, d dialect, header record, body []record, opts Options) *rowReader {
	r := &rowReader{layout: l, opts: opts, header: header, firstLine: body[0].line, rounds: map[string]*labelledRound{}}
	r.decimalCommas = d == semicolons
	r.bareCommas = len(header.cells) == 0 && (d == typed || strings.Contains(string(d), ","))
	for _, c := range slices.Concat(l.entries...) {
		if at := slices.IndexFunc(body, func(b record) bool { return hasDecimalComma(b.cell(c.index)) }); at >= 0 {
			r.decimalCommas = true
			n, _ := parseCell(body[at].cell(c.index))
			opts.Notef("Reading commas in numbers as decimal points: %s is %v.", fold(body[at].cell(c.index)), n)
			break
		}
	}
	return r
}

func tooManyRows(limit int) error {
	return lang.Errorf("the table has more than the limit of %d entries", limit)
}

func (r *rowReader) add(rec record) error {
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
		if r.perRound && !slices.ContainsFunc(numberColumns, func(c column) bool { return rec.cell(c.index) != "" }) {
			continue // absent
		}
		if len(r.round) > 0 {
			if label = rec.cell(r.round[0].index); label == "" {
				return lang.Errorf("line %d does not say which round it belongs to; fill in column %v", rec.line, r.round)
			}
		}
		row := Row{Entry: golden.Entry{Name: name}, Line: rec.line}
		row.Numbers, row.Err = r.numbersIn(rec, numberColumns)
		round := r.roundFor(label)
		if r.exported {
			if err := r.readExported(rec, &row, round); err != nil {
				return lang.Errorf("line %d: %w", rec.line, err)
			}
		}
		if round.Rows = append(round.Rows, row); len(round.Rows) > maxRoundRows {
			return lang.Errorf("line %d: a round has more than the limit of %d entries", rec.line, maxRoundRows)
		}
	}
	return nil
}

func (r *rowReader) nameIn(rec record) string {
	name := rec.cell(r.name[0].index)
	for _, c := range r.name[1:] {
		name = strings.TrimSpace(name + " " + rec.cell(c.index))
	}
	return name
}

// isNoEntry reports the header over again, a row of units or of sums, or one
// that is filled only in other columns.
func (r *rowReader) isNoEntry(rec record, name string) bool {
	if slices.Equal(rec.cells, r.header.cells) {
		return true
	}
	if r.exported {
		return false
	}
	first := rec.cells[slices.IndexFunc(rec.cells, isFilled)]
	if !looksNumeric(first) && !endsInDigit(first) && newTitle(first).is(sums) {
		r.opts.Notef("Skipped line %d as a row of totals.", rec.line)
		return true
	}
	// Units stand straight under the header, in brackets if beside the name's title.
	units := len(r.header.cells) > 0 && rec.line == r.firstLine && rec.count(isNumeric) == 0
	if name != "" && (!units || !strings.ContainsAny(name[:1], "([")) {
		return false
	}
	return units || !slices.ContainsFunc(slices.Concat(r.entries...), func(c column) bool { return rec.cell(c.index) != "" })
}

func (r *rowReader) numbersIn(rec record, numberColumns columns) ([]golden.Number, error) {
	if err := r.checkSpill(rec); err != nil {
		return nil, err
	}
	numbers := make([]golden.Number, 0, len(numberColumns))
	for i, c := range numberColumns {
		cell := rec.cell(c.index)
		if cell == "" && i > 0 && r.exported {
			break
		}
		n, err := readNumber(cell, r.decimalCommas)
		switch {
		case err == nil:
			numbers = append(numbers, n)
		case r.perRound:
			return nil, lang.Errorf("column %v: %w", c, err)
		case len(r.header.cells) == 0 && rec.line == r.firstLine && cell != "" && rec.count(looksNumeric) == 0:
			return nil, lang.Errorf("%w, or if this is the header, give its titles to --name-column and --number-columns", err)
		default:
			return nil, err
		}
	}
	return numbers, nil
}

// checkSpill refuses a row that an unquoted comma has made too long, where
// "Ann,22,5" would otherwise be read as 22.
func (r *rowReader) checkSpill(rec record) error {
	spilt := slices.ContainsFunc(r.spare, func(c column) bool { return isNumeric(rec.cell(c.index)) })
	if r.width > 0 && len(rec.cells) > r.width {
		last := slices.MaxFunc(r.entries[len(r.entries)-1], func(a, b column) int { return a.index - b.index })
		spilt = spilt || isNumeric(rec.cell(last.index+1))
	}
	if spilt {
		return lang.Errorf("the row has a number too many; write decimals with a point, as in 22.5, or name the columns with --number-columns")
	}
	return nil
}

func (r *rowReader) readExported(rec record, row *Row, round *labelledRound) error {
	row.Name, row.AI = unguard(row.Name), strings.EqualFold(rec.cell(r.ai), "true")
	if round.Golden == nil {
		if recorded, err := parseCell(rec.cell(r.point)); err == nil {
			round.Golden = &recorded
		}
	}
	if line := rec.cell(r.rules); line != "" && r.stated == nil {
		rules, err := flags.ParseRules(line)
		r.stated = &rules
		return err
	}
	return nil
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
		return nil, ErrEmpty
	case len(rounds) > 1 && !r.opts.ManyRounds:
		return nil, lang.Errorf("column %v names %d different rounds; add them with 'numgames golden import'", r.round, len(rounds))
	case !slices.ContainsFunc(rounds, func(round *labelledRound) bool { return round.number < 0 }):
		slices.SortFunc(rounds, func(a, b *labelledRound) int { return cmp.Compare(a.number, b.number) })
	}
	table := &Table{Rules: golden.DefaultRules(), Partial: r.exported, BareCommas: r.bareCommas}
	table.Rules.Numbers = min(len(r.entries[0]), golden.MaxNumbers)
	if r.stated != nil {
		table.Rules = *r.stated
	}
	for _, round := range rounds {
		table.Rounds = append(table.Rounds, round.Round)
	}
	return table, nil
}
