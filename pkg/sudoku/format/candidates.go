package format

import (
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

func candidateFields(text string) []string {
	return strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" \t|", char) })
}

// candidateRow reads a row of .sdx or of a pencil-mark grid: a lone digit is
// a given, several in rising order are a blank, and u5 is an entry.
func candidateRow(text string) (row, bool) {
	fields := candidateFields(text)
	if len(fields) != side {
		return row{}, false
	}
	var r row
	bordered := strings.Contains(text, "|")
	for i, field := range fields {
		if bordered && isMarkedCandidates(field) {
			continue
		}
		digits, entered := strings.CutPrefix(strings.ToLower(field), "u")
		if bordered && !entered {
			digits, entered = strings.CutSuffix(strings.Trim(digits, "[]"), "'")
		}
		if !isRising(digits) || entered && len(digits) > 1 {
			return row{}, false
		}
		if len(digits) == 1 {
			r.digits[i], r.entered[i] = sudoku.Digit(digits[0]-'0'), entered
		}
	}
	return r, true
}

// isMarkedCandidates reports whether field is a blank cell as hints draw it:
// *23 in a pattern, 23-7 with an elimination, or (2) with one candidate.
func isMarkedCandidates(field string) bool {
	unstarred := strings.TrimPrefix(field, "*")
	kept, removed, eliminates := strings.Cut(unstarred, "-")
	if eliminates {
		return isRising(kept) && isRising(removed)
	}
	if digit := strings.Trim(kept, "()"); len(kept) == len("(2)") && len(digit) == 1 {
		return isRising(digit)
	}
	return unstarred != field && len(kept) > 1 && isRising(kept)
}

// isCandidateRow reports whether text resembles a row of candidates, which
// can have as many digits as a damaged one-line puzzle.
func isCandidateRow(text string) bool {
	fields := candidateFields(text)
	rising := 0
	for _, field := range fields {
		if isRising(field) || isMarkedCandidates(field) {
			rising++
		}
	}
	return len(fields) < 2*side && rising >= fewestRowCells
}

func isRising(digits string) bool {
	last := '0'
	for _, char := range digits {
		if char <= last || char > '9' {
			return false
		}
		last = char
	}
	return digits != ""
}
