package store

import (
	"errors"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// encodeResults writes a line for each player, with tabs between the fields:
// the name quoted as in Go, points, total, marks (A for an AI, W won, L lost)
// and the numbers.
func encodeResults(results []golden.Result) string {
	buf := make([]byte, 0, 64*len(results))
	for _, r := range results {
		buf = append(strconv.AppendQuote(buf, r.Name), '\t')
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
	next := func() (field string) {
		field, line, _ = strings.Cut(line, "\t")
		return field
	}
	var nameErr, pointsErr, totalErr error
	r.Name, nameErr = strconv.Unquote(next())
	r.Points, pointsErr = strconv.Atoi(next())
	r.Total, totalErr = strconv.Atoi(next())
	marks := next()
	r.AI, r.Won, r.Lost = strings.Contains(marks, "A"), strings.Contains(marks, "W"), strings.Contains(marks, "L")
	r.Numbers, err = decodeNumbers(line)
	return r, errors.Join(nameErr, pointsErr, totalErr, err)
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
	for i := range numbers {
		var field string
		field, text, _ = strings.Cut(text, "\t")
		if err := numbers[i].UnmarshalText([]byte(field)); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}
