package sheet

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/fullwidth"
	"github.com/numgames/numgames/pkg/golden"
)

var (
	thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`) })
	timestamp = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d[-/.年]\d+[-/.月]\d|\d:\d\d`) })
)

// ParseNumbers reads "X" or "X,Y" as typed in an argument or at the prompt,
// where a comma separates numbers.
func ParseNumbers(text string) ([]golden.Number, error) {
	fields := splitNumbers(text)
	numbers := make([]golden.Number, len(fields))
	for i, field := range fields {
		var err error
		if numbers[i], err = golden.ParseNumber(field); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// splitNumbers cuts at commas and spaces, and keeps a blank where a number is missing.
func splitNumbers(text string) (fields []string) {
	for part := range strings.SplitSeq(strings.ReplaceAll(textio.Fold(text), "、", ","), ",") {
		fields = append(fields, strings.Split(strings.TrimSpace(part), " ")...)
	}
	return fields
}

func parseCell(cell string) (golden.Number, error) {
	return golden.ParseNumber(strings.Replace(fullwidth.Fold(cell), ",", ".", 1))
}

// isNumeric reports whether a cell is written as a number, of whatever size.
func isNumeric(cell string) bool {
	_, err := parseCell(cell)
	fault, refused := errors.AsType[*golden.NumberError](err)
	return !refused || fault.Fault != golden.Blank && fault.Fault != golden.NotDecimal
}

// looksNumeric also takes in failed attempts at a number, which must be
// refused as such and never become part of a name or a title.
func looksNumeric(cell string) bool {
	text := strings.ToLower(strings.TrimLeft(fullwidth.Fold(cell), "+-."))
	return text != "" && '0' <= text[0] && text[0] <= '9' || slices.Contains([]string{"nan", "inf", "infinity"}, text)
}

func isTimestamp(cell string) bool { return timestamp().MatchString(cell) }

// hasDecimalComma reports a number whose comma cannot be a mark of thousands.
func hasDecimalComma(cell string) bool {
	return strings.Contains(fullwidth.Fold(cell), ",") && isNumeric(cell) && !thousands().MatchString(fullwidth.Fold(cell))
}

// readNumber reads a cell, in a table that is or is not known to have decimal commas.
func readNumber(cell string, decimalCommas bool) (golden.Number, error) {
	n, err := parseCell(cell)
	if fault, ok := errors.AsType[*golden.NumberError](err); ok {
		fault.Text = cell
		return n, fault
	}
	if text := fullwidth.Fold(cell); !decimalCommas && strings.Contains(text, ",") && thousands().MatchString(text) {
		return n, &Error{Fault: UnclearComma, Text: text}
	}
	return n, nil
}
