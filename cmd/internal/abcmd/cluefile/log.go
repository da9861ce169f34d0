package cluefile

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/numgames/numgames/pkg/ab"
)

// usualLength is the length of a guess to look for when no clue has set one.
const usualLength = 4

// readLog reads rows both with and without a column of row numbers, and takes the reading that works.
func readLog(rows []row, rules ab.Rules) (Reading, error) {
	plain, numbered := &logReader{rules: rules, lastNumber: -1}, &logReader{rules: rules, lastNumber: -1, numbered: true}
	plainErr, numberedErr := plain.read(rows), numbered.read(rows)
	switch {
	case numbered.standsApart && numbered.lastNumber > 1:
		return numbered.Reading, numberedErr
	case plainErr == nil && numberedErr == nil && len(numbered.entries) > 1 && !slices.Equal(plain.Clues, numbered.Clues):
		return Reading{}, numbered.entries[0].fault(ErrNumberOrSymbol)
	case plainErr == nil:
		return plain.Reading, nil
	case numberedErr == nil && (len(numbered.entries) > 1 || !plain.wellFormed):
		return numbered.Reading, nil
	case numberedErr != nil && numbered.lastNumber > 0 && (numbered.wellFormed && !plain.wellFormed || lineOf(numberedErr) > lineOf(plainErr)):
		return Reading{}, numberedErr // the reading that went further knows best what is wrong
	}
	return Reading{}, plainErr
}

func lineOf(err error) int {
	if bad, ok := errors.AsType[*LineError](err); ok {
		return bad.Line.Number
	}
	return 0
}

// A logReader gives each row a role: a clue, a guess, a reply, or prose.
type logReader struct {
	Reading
	rules    ab.Rules
	numbered bool // rows start with a number, even where nothing marks it as one

	entries     []row // the clues, without labels
	waiting     *row  // a guess whose reply should be in the next row
	mayBeLast   bool  // that guess has a label, so a log may end with it
	prose       []row
	lastNumber  int
	standsApart bool // a row number is spaced unlike the symbols of its guess, so it is none of them
	wellFormed  bool // every row had a role, so any fault is a broken rule
}

func (r *logReader) read(rows []row) error {
	for _, row := range rows {
		if err := r.take(row); err != nil {
			return err
		}
	}
	if r.waiting != nil {
		if !r.mayBeLast || len(r.entries) == 0 || len(r.waiting.text) != r.length() {
			return r.waiting.fault(ErrNoReply)
		}
		r.Skipped = append(r.Skipped, r.waiting.Line)
	}
	if err := r.checkProse(); err != nil {
		return err
	}
	if len(r.entries) == 0 && len(r.Skipped) > 0 {
		return r.Skipped[0].fault(ab.ErrNotAClue)
	}
	r.wellFormed = true
	slices.SortFunc(r.Skipped, func(a, b Line) int { return a.Number - b.Number })
	return r.parse()
}

func (r *logReader) take(row row) error {
	if strings.HasPrefix(row.text, "# ") || strings.HasPrefix(row.text, "#") && !row.isData && !markedNumber().MatchString(row.text) {
		if !strings.HasPrefix(row.text, "# ") && strings.ContainsAny(row.text, ab.DecimalDigits) {
			r.Skipped = append(r.Skipped, row.Line) // "#0123=1A2B" may have been meant as a clue
		}
		return nil
	}
	// The reply to a waiting guess may start with a count, which is no row number.
	if r.waiting != nil && r.takeReply(row) {
		return nil
	}
	b := bareRow{text: row.text, number: -1}
	if !row.hasOnlyClue {
		b = stripLabels(row.text, r.rules, r.numbered)
	}
	guess, isGuess := loneGuess(b.text, r.rules)
	isClue := hasClueShape(b.text, r.rules) && mayStartWithGuess(b.text, r.rules)
	if r.waiting != nil && b.text != "" {
		return r.waiting.fault(ErrNoReply)
	}
	if row.isData && !isClue && !isGuess || row.needsLabels && (isGuess && !b.isReply || isClue && hasBareCounts(b.text, r.rules)) {
		return row.fault(ab.ErrNotAClue)
	}
	if isGuess && isClue { // "1 2 3 4" is a guess, or 12 with the reply 3A4B
		isClue = !b.labelled && isSound(b.text, r.rules) && len(guess) != r.length()
	}
	if !isClue && (!isGuess || b.isReply && len(r.entries) > 0 && b.number < 0) {
		if row.text = b.text; b.text != "" || len(r.entries) == 0 {
			r.prose = append(r.prose, row)
		}
		return nil
	}
	if err := r.count(b, row); err != nil {
		return err
	}
	if row.text = b.text; isClue {
		r.entries = append(r.entries, row)
	} else {
		row.text = guess
		r.waiting, r.mayBeLast = &row, b.labelled && !strings.Contains(b.text, "=")
	}
	return nil
}

// length returns that of the first guess, or 0.
func (r *logReader) length() int {
	if len(r.entries) == 0 {
		return r.rules.Digits
	}
	clues, _, _ := r.rules.ParseClues([]string{r.entries[0].text})
	if len(clues) == 0 {
		word, _ := cutFirstWord(r.entries[0].text)
		return len(word)
	}
	return len(clues[0].Guess)
}

// takeReply joins a row to the waiting guess, if the row is a reply and nothing else.
func (r *logReader) takeReply(row row) bool {
	b := stripLabels(row.text, r.rules, false)
	entry := *r.waiting
	// Two symbols under a guess of two are more likely the next guess than two counts.
	if next, ok := loneGuess(b.text, r.rules); ok && len(next) == len(entry.text) && !b.isReply {
		return false
	}
	entry.text += " = " + strings.TrimLeft(b.text, "=>→ ")
	clues, _, err := r.rules.ParseClues([]string{entry.text})
	if errors.Is(err, ab.ErrNotAClue) || len(clues) > 1 {
		return false
	}
	r.entries, r.waiting = append(r.entries, entry), nil
	return true
}

// count checks a row's number. Numbers that start again, or several clues under one
// number, are the mark of a second game.
func (r *logReader) count(b bareRow, row row) error {
	if b.number < 0 {
		return nil
	}
	if b.unmarked && b.number > max(r.lastNumber+1, 1) {
		return row.fault(ab.ErrNotAClue)
	}
	if clues, _, _ := r.rules.ParseClues([]string{b.text}); b.number <= r.lastNumber || len(clues) > 1 {
		return row.fault(ErrSeveralGames)
	}
	r.lastNumber = b.number
	word, _ := cutFirstWord(b.text)
	r.standsApart = r.standsApart || len(word) > 1 || numberApart().MatchString(row.Text)
	return nil
}

// checkProse lets titles stand above the clues and footers below them, unless they might be clues.
func (r *logReader) checkProse() error {
	length := r.length()
	for _, row := range r.prose {
		if len(r.entries) == 0 {
			return r.likeliestClue().fault(ab.ErrNotAClue)
		}
		isTitle, isFooter := row.Number < r.entries[0].Number, row.Number > r.entries[len(r.entries)-1].Number
		guess, _ := cutFirstWord(r.entries[0].text)
		switch {
		case !isTitle && isSound(guess+" = "+row.text, r.rules):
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

func (r *logReader) parse() (err error) {
	texts := make([]string, len(r.entries))
	for i, entry := range r.entries {
		texts[i] = entry.text
	}
	r.Clues, r.Written, err = r.rules.ParseClues(texts)
	if bad, ok := errors.AsType[*ab.ParseError](err); ok {
		return r.entries[bad.Line].fault(err)
	}
	for _, entry := range r.entries {
		if entry.unknownHeader != nil && hasBareCounts(entry.text, r.rules) {
			return entry.unknownHeader.fault(ErrUnknownColumns)
		}
	}
	return err
}

var (
	numberApart   = lazyRegexp(`^\s*\d+(?:(?:\t|  +|[、:.] ?)\w[ ,]| \w,)\w`)
	bareCounts    = lazyRegexp(`=\d+[ -]*\d+$`)
	date          = lazyRegexp(`\d{4} ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d`)
	gameName      = lazyRegexp(`(?i)\b1A2B\b`)
	labelledCount = lazyRegexp(`(?i)\b\d ?(?:[ahs] ?\d ?b|b ?\d ?[acw]|bulls?|cows?|blacks?|whites?)\b|[●○⚫⚪]`)
)

// hasBareCounts reports a reply such as "1 2", in which only the order says which count is which.
func hasBareCounts(text string, rules ab.Rules) bool {
	_, written, _ := rules.ParseClues([]string{text})
	return slices.ContainsFunc(written, bareCounts().MatchString)
}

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
	fields := strings.FieldsFunc(strings.ToUpper(gameName().ReplaceAllString(text, "")), isNotSymbol)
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
	return labelledCount().MatchString(gameName().ReplaceAllString(text, ""))
}
