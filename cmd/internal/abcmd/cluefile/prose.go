package cluefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/numgames/numgames/pkg/ab"
)

// usualLength is the length of a guess to look for when no clue has set one.
const usualLength = 4

// checkProse lets titles stand above the clues and footers below them, unless they might be clues.
func (r *logReader) checkProse() error {
	length := r.length()
	for _, row := range r.prose {
		if len(r.entries) == 0 {
			return r.likeliestClue().fault(ab.ErrNotAClue)
		}
		isTitle, isFooter := row.Number < r.entries[0].Number, row.Number > r.entries[len(r.entries)-1].Number
		guess, _ := cutFirstWord(r.entries[0].text)
		if isTitle {
			row.text = gameName().ReplaceAllString(row.text, "")
		}
		switch {
		// A reply above the first guess, with a guess left over at the end, puts every reply one row off.
		case (!isTitle || r.waiting != nil) && isSound(guess+" = "+row.text, r.rules):
			return row.fault(ErrNoGuess)
		case !isTitle && !isFooter, mayBeClue(row, r.rules, length):
			return row.fault(ab.ErrNotAClue)
		}
		r.Skipped = append(r.Skipped, row.Line)
	}
	return nil
}

// likeliestClue picks the row to blame in a file with no clues.
func (r *logReader) likeliestClue() Line {
	at := slices.IndexFunc(r.prose, func(row row) bool { return mayBeClue(row, r.rules, cmp.Or(r.rules.Digits, usualLength)) })
	return r.prose[max(at, 0)].Line
}

var (
	date          = lazyRegexp(`\d{4} ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d`)
	gameName      = lazyRegexp(`(?i)\b1A2B\b`)
	labelledCount = lazyRegexp(`(?i)\b\d ?(?:[ahs] ?\d ?b|b ?\d ?[acw]|bulls?|cows?|blacks?|whites?)\b|[●○⚫⚪]`)
)

// mayStartWithGuess tells a mistyped clue, "O123 1 2", from the title "Game 12".
func mayStartWithGuess(text string, rules ab.Rules) bool {
	word, _ := cutFirstWord(text)
	return word != "" && foreignSymbols(word, rules) <= (len(word)-1)/2
}

func foreignSymbols(word string, rules ab.Rules) (n int) {
	alphabet := rules.Alphabet()
	for _, symbol := range word {
		if !strings.ContainsRune(alphabet, symbol) {
			n++
		}
	}
	return n
}

// mayBeClue reports whether a row that is no clue has part of one: a reply, or a
// word that is within one typo of a guess of the given length.
func mayBeClue(row row, rules ab.Rules, length int) bool {
	text := date().ReplaceAllString(row.text, "")
	if !strings.ContainsFunc(row.Text, unicode.IsLetter) {
		return strings.TrimSpace(text) != ""
	}
	fields := strings.FieldsFunc(strings.ToUpper(text), isNotSymbol)
	spaced := 0
	for i, word := range fields {
		if spaced++; len(word) > 1 || foreignSymbols(word, rules) > 0 {
			spaced = 0
		}
		typos := foreignSymbols(word, rules) + max(len(word)-length, length-len(word))
		afterNumber := i == 1 && foreignSymbols(word, rules) == 0 && strings.Trim(fields[0], ab.DecimalDigits) == ""
		if typos == 0 || afterNumber || typos == 1 && length > 2 && (i == 0 || foreignSymbols(word, rules) == 1) || spaced == length {
			return i < len(fields)-1 || !secretWord().MatchString(row.Text)
		}
	}
	return labelledCount().MatchString(text)
}
