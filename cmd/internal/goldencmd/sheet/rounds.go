package sheet

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// A Row is one entry, not yet checked against any rules.
type Row struct {
	golden.Entry
	Line int   // counted from 1
	Err  error // why it cannot be read
}

// A Round is the rows of one round. They are packed, since an import may hold
// millions: a row takes 12 bytes and the text of its numbers.
type Round struct {
	Golden *golden.Number // as the file records it, if it does

	roster  *roster
	rows    []packedRow
	numbers []byte        // as text, a line for each row
	errs    map[int]error // by index in rows
}

type packedRow struct {
	player, line int32
	skipped      bool
	likeness     likeness
	stat         statistic // what its name says, if that is a footer's label
}

// A roster holds each spelling of a player once, for all the rounds of a table.
type roster struct {
	players []player
	index   map[player]int32
}

type player struct {
	name, id string
	ai       bool
}

func newRoster() *roster { return &roster{index: map[player]int32{}} }

func (r *roster) find(p player) int32 {
	index, known := r.index[p]
	if !known {
		p.name, p.id = strings.Clone(p.name), strings.Clone(p.id) // or they would keep the whole file in memory
		index = int32(len(r.players))
		r.players, r.index[p] = append(r.players, p), index
	}
	return index
}

// NewRound returns a round of rows that were typed.
func NewRound(rows []Row) *Round {
	round := &Round{roster: newRoster()}
	for _, row := range rows {
		round.add(row)
	}
	return round
}

func (r *Round) add(row Row) {
	if row.Err != nil {
		r.fail(len(r.rows), row.Err)
	}
	r.rows = append(r.rows, packedRow{player: r.roster.find(player{row.Name, row.ID, row.AI}), line: int32(row.Line)})
	for _, n := range row.Numbers {
		r.numbers = append(append(r.numbers, n.String()...), ' ')
	}
	r.numbers = append(r.numbers, '\n')
}

func (r *Round) fail(index int, err error) {
	if r.errs == nil {
		r.errs = map[int]error{}
	}
	r.errs[index] = err
}

// Len returns the count of rows, skipped footers included.
func (r *Round) Len() int { return len(r.rows) }

// Rows yields the rows in the order of the file.
func (r *Round) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, row := range r.indexed() {
			if !yield(row) {
				return
			}
		}
	}
}

func (r *Round) indexed() iter.Seq2[int, Row] {
	return func(yield func(int, Row) bool) {
		rest := r.numbers
		for i, packed := range r.rows {
			p := r.roster.players[packed.player]
			row := Row{golden.Entry{Name: p.name, ID: p.id, AI: p.ai}, int(packed.line), r.errs[i]}
			var line []byte
			line, rest, _ = bytes.Cut(rest, []byte{'\n'})
			for text := range bytes.FieldsSeq(line) {
				var n golden.Number
				_ = n.UnmarshalText(text) // add wrote it
				row.Numbers = append(row.Numbers, n)
			}
			if !packed.skipped && !yield(i, row) {
				return
			}
		}
	}
}

func (r *Round) isEmpty() bool {
	return !slices.ContainsFunc(r.rows, func(row packedRow) bool { return !row.skipped })
}

// A labelledRound is a round under the label that the table gives it.
type labelledRound struct {
	*Round
	number int // read from its label, or noRound
	seats  int // rows so far, absences included, which is how anonymous players are numbered
}

// roundSet gathers rounds by their labels. "2", "2.0" and "Round 2" are the same.
type roundSet struct {
	roster  *roster
	byLabel map[string]*labelledRound
	inOrder []*labelledRound // of their first rows
}

func (s *roundSet) find(label string) *labelledRound {
	if round, ok := s.byLabel[label]; ok {
		return round
	}
	key := golden.NameKey(label)
	if n, err := parseCell(label); err == nil {
		key = n.String()
	}
	number, err := strconv.Atoi(key)
	if err != nil || number < 0 {
		number = roundOf(key)
	}
	if number != noRound {
		key = strconv.Itoa(number)
	}
	round, ok := s.byLabel[key]
	if !ok {
		round = &labelledRound{Round: &Round{roster: s.roster}, number: number}
		s.inOrder = append(s.inOrder, round)
	}
	s.byLabel[key], s.byLabel[label] = round, round
	return round
}

// sorted returns the rounds that have rows: in order of their numbers, or as they came if any has none.
func (s *roundSet) sorted() []*Round {
	played := slices.DeleteFunc(s.inOrder, func(r *labelledRound) bool { return r.isEmpty() })
	if !slices.ContainsFunc(played, func(r *labelledRound) bool { return r.number == noRound }) {
		slices.SortFunc(played, func(a, b *labelledRound) int { return cmp.Compare(a.number, b.number) })
	}
	rounds := make([]*Round, len(played))
	for i, r := range played {
		rounds[i] = r.Round
	}
	return rounds
}

// AnonymousName is the name of the player in a row, counted from 1, of a round without names.
func AnonymousName(row int) string { return "P" + strconv.Itoa(row) }
