package cluefile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/numgames/numgames/pkg/ab"
)

const chineseNumerals = "一二三四五六七八九十"

var (
	// A time stamp, or a bullet such as "-" or "B)". A stamp needs brackets or seconds, since 12:10 is also a clue.
	margin = lazyRegexp(`^(?:\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d:\d\d(?:[.,]\d+)?\]? ?|\[\d\d?:\d\d\] ?|(?:[-*•·]|[A-Ha-h][.)]) \b|>+ ?|[①-⑳])`)

	label = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(` + replyLabels.pattern() + `)|(?:` + guessLabels.pattern() + ` ?)+` + codeLabels.pattern() + `?|` +
			codeLabels.pattern() + `)[ :=,?]*`)
	})
	innerLabel = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?: [-–—]+ |->|[ .,;:=>|→(])*(?:(?i:you|and) )*` + replyLabels.pattern() + `[ :=]*`)
	})
	gameWord   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(gameTitles.pattern()) })
	secretWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(secretWords.pattern()) })

	// A lock puzzle may give the guess last: "Nothing is correct: 738".
	sentenceFirst = lazyRegexp(`^(\p{Han}{2}\D*?|\pL+ \pL\D*?)[ :,.→-]+(\d{3,}|\d(?: \d){2,})$`)

	// A number that can only count rows: "2.", "2)", "(2)", "[2]", "#2", "2nd", "2/10:" or "第2次".
	markedNumber = lazyRegexp(`^(?:(\d{1,3})(?:\. |\)|(?i:st|nd|rd|th)\b|(?:/| of )\d+:| ?\(of \d+\))|\((\d{1,2})\) |\[(\d{1,2})\] \b|# ?(\d{1,3})[ .):]|` +
		`第? ?(\d{1,3}|[` + chineseNumerals + `]) ?(?:次|輪|轮|回合|步)|([` + chineseNumerals + `])[:、.)])[ :,]*`)
	// Words that are not in the vocabulary, around a number: "Q2", "Versuch 2:" or "第 2 回".
	otherLabel = lazyRegexp(`^(\D+)(\d{1,2})(\W+)`)
	// A number that may also be a guess, or the start of one.
	bareNumber = lazyRegexp(`^[|\[]? ?(0|[1-9]\d{0,2})([ ,;|:.、\]]+)`)
)

// A bare row is a row without its labels and its row number.
type bareRow struct {
	text     string
	number   int  // -1 if there is none
	unmarked bool // only its place in a sequence shows that it is a row number
	labelled bool
	isReply  bool // its label is one that replies have
}

// stripLabels turns "Guess 2: 0123 - Result: 1A2B" into "0123 = 1A2B". A number with
// no mark comes off only if numbered is set, or if it cannot be the guess.
func stripLabels(text string, rules ab.Rules, numbered bool) bareRow {
	b := bareRow{text: text, number: -1}
	for {
		b.text = margin().ReplaceAllString(b.text, "")
		if b.number < 0 && b.cutNumber(rules, numbered) {
			continue
		}
		m := label().FindStringSubmatch(b.text)
		if m == nil || startsWithGuess(b.text, rules) { // letters may spell a label: TURN=1A2B
			break
		}
		b.text, b.labelled, b.isReply = b.text[len(m[0]):], true, m[1] != ""
	}
	b.text = uncomment(b.text)
	if m := sentenceFirst().FindStringSubmatch(b.text); m != nil && !isSound(b.text, rules) && isSound(m[2]+" = "+m[1], rules) {
		b.text = m[2] + " = " + m[1]
	}
	if at := innerLabel().FindStringIndex(b.text); at != nil && at[0] > 0 && !isSound(b.text, rules) {
		b.text = b.text[:at[0]] + " = " + b.text[at[1]:]
	}
	return b
}

func (b *bareRow) cutNumber(rules ab.Rules, numbered bool) bool {
	if m := markedNumber().FindStringSubmatch(b.text); m != nil {
		b.text = b.text[len(m[0]):]
		number := strings.Join(m[1:], "")
		b.number, _ = strconv.Atoi(number) // the pattern lets through only digits, or one Chinese numeral
		if at := strings.Index(chineseNumerals, number); at >= 0 {
			b.number = at/len(number) + 1
		}
		return true
	}
	if m := otherLabel().FindStringSubmatch(b.text); m != nil && !label().MatchString(b.text) && !isSound(b.text, rules) {
		rest := b.text[len(m[0]):]
		first, _ := cutFirstWord(rest)
		standsApart := len(first) > 1 || strings.ContainsAny(m[3], ":.)") // unlike the 1 in "Amy 1 2 3 4"
		if standsApart && isSound(uncomment(rest), rules) && !gameWord().MatchString(m[1]+m[3]) {
			b.text, b.unmarked = rest, true
			b.number, _ = strconv.Atoi(m[2]) // the pattern lets only digits through
			return true
		}
	}
	m := bareNumber().FindStringSubmatch(b.text)
	if m == nil {
		return false
	}
	rest := b.text[len(m[0]):]
	first, _ := cutFirstWord(rest)
	plain := (b.labelled || strings.ContainsAny(m[2], ":.、")) && len(m[1]) < len(first) && startsWithGuess(rest, rules) && !isSound(b.text, rules)
	if !numbered && !plain && (!b.labelled || !strings.Contains(m[2], ":") || len(m[1]) > 1 || rules.Digits == 1) {
		return false
	}
	b.text, b.unmarked = rest, numbered || !b.labelled
	b.number, _ = strconv.Atoi(m[1]) // the pattern lets only digits through
	return true
}

// cutFirstWord returns the first run of ASCII letters and digits in upper case, and what follows it.
func cutFirstWord(text string) (word, rest string) {
	text = strings.TrimLeft(text, `"'[(| `)
	end := strings.IndexFunc(text+" ", isNotSymbol)
	return strings.ToUpper(text[:end]), text[end:]
}

func isNotSymbol(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// startsWithGuess reports whether the first word is made of the game's symbols, and is
// not a label that happens to be.
func startsWithGuess(text string, rules ab.Rules) bool {
	word, rest := cutFirstWord(text)
	isLabel := label().MatchString(text) && (strings.HasPrefix(rest, ":") || len(word) > 1) && !isSound(text, rules)
	return word != "" && strings.Trim(word, rules.Alphabet()) == "" && !isLabel
}

// isSound reports whether text is clues, and breaks no rule.
func isSound(text string, rules ab.Rules) bool {
	clues, _, err := rules.ParseClues([]string{text})
	return len(clues) > 0 || errors.Is(err, ab.ErrUnclearPegs) // the other rows may make it clear
}

// hasClueShape reports whether text is guesses and replies, whether or not they break a rule.
func hasClueShape(text string, rules ab.Rules) bool {
	clues, _, err := rules.ParseClues([]string{text})
	return len(clues) > 0 || err != nil && !errors.Is(err, ab.ErrNotAClue)
}

// loneGuess returns the guess if text holds nothing else.
func loneGuess(text string, rules ab.Rules) (string, bool) {
	text = strings.ToUpper(strings.Trim(text, ` :=?.,;|"'[]()`))
	symbols := strings.FieldsFunc(text, isNotSymbol)
	guess := strings.Join(symbols, "")
	evenlySpaced := slices.ContainsFunc([]string{" ", ",", ", ", "、", " | ", "][", "] ["}, func(gap string) bool {
		return strings.Join(symbols, gap) == text
	})
	return guess, guess != "" && foreignSymbols(guess, rules) == 0 && evenlySpaced && (len(symbols) == 1 || len(symbols) == len(guess))
}
