package store

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// encodeSummary writes a line for each field of s. The mean is last, because
// rounds stored by version 1 lack it.
func encodeSummary(s Summary) string {
	return fmt.Sprintf("%d\n%v\n%s\n%s\n%d\n%s\n%d\n%s\n%d\n%v", s.Number, s.Golden, encodeNumbers(s.Winning), encodeNumbers(s.Losing),
		s.Players, appendIdentity(nil, s.Winners.First), s.Winners.Count, appendIdentity(nil, s.Losers.First), s.Losers.Count, s.Mean)
}

func decodeSummary(text string) (s Summary, err error) {
	f := fields{rest: text, separator: "\n"}
	s = Summary{
		Number: f.integer(), Golden: f.number(), Winning: f.numbers(), Losing: f.numbers(), Players: f.integer(),
		Winners: Holders{f.identity(), f.integer()}, Losers: Holders{f.identity(), f.integer()},
	}
	if f.rest != "" {
		s.Mean = f.number()
	}
	return s, f.err
}

// appendIdentity writes the name and then any id, each quoted as in Go: "Ann""007".
func appendIdentity(buf []byte, who golden.Identity) []byte {
	if buf = strconv.AppendQuote(buf, who.Name); who.ID != "" {
		buf = strconv.AppendQuote(buf, who.ID)
	}
	return buf
}

func decodeIdentity(text string) (who golden.Identity, err error) {
	if who.Name, err = strconv.Unquote(text); err == nil {
		return who, nil
	}
	name, err := strconv.QuotedPrefix(text)
	if err != nil {
		return who, err
	}
	who.Name, _ = strconv.Unquote(name) // QuotedPrefix has checked it
	who.ID, err = strconv.Unquote(text[len(name):])
	return who, err
}

// fields reads the parts of a text in order, and remembers what went wrong.
type fields struct {
	rest, separator string
	err             error
}

func (f *fields) next() (field string) {
	field, f.rest, _ = strings.Cut(f.rest, f.separator)
	return field
}

func parseField[T any](f *fields, parse func(string) (T, error)) T {
	value, err := parse(f.next())
	f.err = cmp.Or(f.err, err)
	return value
}

func (f *fields) integer() int              { return parseField(f, strconv.Atoi) }
func (f *fields) identity() golden.Identity { return parseField(f, decodeIdentity) }
func (f *fields) number() golden.Number     { return parseField(f, decodeNumber) }
func (f *fields) numbers() []golden.Number  { return parseField(f, decodeNumbers) }

// encodeResults writes a line for each player, with tabs between the fields:
// the identity, points, total, marks (A for an AI, W won, L lost)
// and the numbers.
func encodeResults(results []golden.Result) string {
	buf := make([]byte, 0, 64*len(results))
	for _, r := range results {
		buf = append(appendIdentity(buf, r.Identity()), '\t')
		buf = append(strconv.AppendInt(buf, int64(r.Points), 10), '\t')
		buf = append(strconv.AppendInt(buf, int64(r.Total), 10), '\t')
		buf = appendMark(appendMark(appendMark(buf, 'A', r.AI), 'W', r.Won), 'L', r.Lost)
		buf = append(appendNumbers(append(buf, '\t'), r.Numbers), '\n')
	}
	return string(buf)
}

func appendMark(buf []byte, mark byte, set bool) []byte {
	if set {
		return append(buf, mark)
	}
	return buf
}

func decodeResults(lines string) ([]golden.Result, error) {
	results := make([]golden.Result, 0, strings.Count(lines, "\n"))
	for line := range strings.Lines(lines) {
		r, err := decodeResult(strings.TrimSuffix(line, "\n"))
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}

func decodeResult(line string) (r golden.Result, err error) {
	f := fields{rest: line, separator: "\t"}
	who := f.identity()
	r.Name, r.ID, r.Points, r.Total = who.Name, who.ID, f.integer(), f.integer()
	marks := f.next()
	r.AI, r.Won, r.Lost = strings.Contains(marks, "A"), strings.Contains(marks, "W"), strings.Contains(marks, "L")
	r.Numbers, err = decodeNumbers(f.rest)
	return r, cmp.Or(f.err, err)
}

func encodeNumbers(numbers []golden.Number) string {
	var buf [64]byte
	return string(appendNumbers(buf[:0], numbers))
}

func appendNumbers(buf []byte, numbers []golden.Number) []byte {
	for i, n := range numbers {
		if i > 0 {
			buf = append(buf, '\t')
		}
		buf, _ = n.AppendText(buf) // never fails
	}
	return buf
}

func decodeNumbers(text string) ([]golden.Number, error) {
	if text == "" {
		return []golden.Number{}, nil
	}
	numbers := make([]golden.Number, strings.Count(text, "\t")+1)
	f := fields{rest: text, separator: "\t"}
	for i := range numbers {
		numbers[i] = f.number()
	}
	return numbers, f.err
}

func decodeNumber(text string) (n golden.Number, err error) {
	err = n.UnmarshalText([]byte(text))
	return n, err
}
