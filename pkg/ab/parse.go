package ab

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The causes of a ParseError, besides a *CodeError, *ReplyError or *RulesError.
var (
	ErrNotAClue      = errors.New("not a clue such as 0123=1A2B")
	ErrMixedNotation = errors.New("the letter B counts cows in one reply (1A2B) and bulls in another (1B2C)")
)

// ParseError reports a line that ParseClues cannot accept.
type ParseError struct {
	Line int    // an index into the lines
	Text string // the clue at fault, or the line from where it stops making sense
	Err  error
}

func (e *ParseError) Error() string {
	return fmt.Sprintf("line %d: %v", e.Line+1, e.Err)
}

func (e *ParseError) Unwrap() error {
	return e.Err
}

// ParseClues reads the clues of one game, any number to a line, and returns each
// also as a text of its own, in the notation that it came in. If r.Digits is 0, the
// first guess sets the length. Any error is a *ParseError.
//
// A clue is a guess and a reply, parted by "=", ":", a comma or a space. These
// replies are all the same: 1A2B, 2B1A, A1B2, 1H2B, 1B2C, 1B2W, +1-2, "1 2", 12 and
// "1 bull 2 cows". A count that is left out is 0. B counts cows, unless any clue
// uses C or W: then it counts bulls in all of them. Letter case, full-width forms
// and stray spaces make no difference.
func (r Rules) ParseClues(lines []string) (clues []Clue, texts []string, err error) {
	var written []writtenClue
	var used notation
	for i, line := range lines {
		found, unread := readLine(line, r.Digits)
		if len(unread) > 0 {
			text := strings.ReplaceAll(strings.Join(unread, " "), " = ", equals)
			return nil, nil, &ParseError{Line: i, Text: text, Err: ErrNotAClue}
		}
		for _, w := range found {
			used = cmp.Or(used, w.reply.implies)
			if cmp.Or(w.reply.implies, used) != used {
				return nil, nil, &ParseError{Line: i, Text: w.String(), Err: ErrMixedNotation}
			}
			r.Digits = cmp.Or(r.Digits, utf8.RuneCountInString(string(w.guess)))
			w.line = i
			written = append(written, w)
		}
	}
	for _, w := range written {
		clue := Clue{Guess: w.guess, Reply: w.reply.in(used)}
		if err := r.CheckClue(clue); err != nil {
			return nil, nil, &ParseError{Line: w.line, Text: w.String(), Err: err}
		}
		clues, texts = append(clues, clue), append(texts, w.String())
	}
	return clues, texts, nil
}

type writtenClue struct {
	guess Code
	reply writtenReply
	line  int
}

// equals is the word that stands for any sign between a guess and its reply.
const equals = "="

func (w writtenClue) String() string {
	return string(w.guess) + equals + w.reply.text
}

// readLine returns the clues on a line, and any words left that make none.
func readLine(line string, digits int) (clues []writtenClue, unread []string) {
	words := splitWords(line)
	clues, unread = readClues(words, digits)
	// Spaces may have strayed into the guess, as in "01 23 = 1A2B".
	if end := slices.Index(words, equals); len(unread) > 0 && end > 1 && onlyDigits(words[:end]) {
		joined := slices.Concat([]string{strings.Join(words[:end], "")}, words[end:])
		if clues, unread := readClues(joined, digits); len(unread) == 0 {
			return clues, nil
		}
	}
	return clues, unread
}

func onlyDigits(words []string) bool {
	return strings.Trim(strings.Join(words, ""), DecimalDigits) == ""
}

// dashBeforeLabel finds a dash that is no sign of cows, as in 0123-1A2B.
var dashBeforeLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`- *(\d\d?[A-Z])`) })

func splitWords(line string) []string {
	line = fold(line)
	for _, sign := range []string{"->", "=>", "→", ":", "="} {
		line = strings.ReplaceAll(line, sign, " "+equals+" ")
	}
	for _, dash := range []string{"−", "–", "—"} {
		line = strings.ReplaceAll(line, dash, "-")
	}
	line = dashBeforeLabel().ReplaceAllString(line, " $1")
	line = strings.ReplaceAll(strings.TrimRight(line, ". "), "+", " +")
	return strings.FieldsFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;|/"'()[]、。“”`, r)
	})
}

func readClues(words []string, digits int) (clues []writtenClue, unread []string) {
	for len(words) > 0 && words[0] != equals {
		n := guessWords(words, digits)
		guess, rest := strings.Join(words[:n], ""), words[n:]
		if len(rest) > 0 && rest[0] == equals {
			rest = rest[1:]
		}
		reply, rest, ok := cutReply(rest, len(guess))
		if !ok {
			break
		}
		clues, words = append(clues, writtenClue{guess: Code(guess), reply: reply}), rest
	}
	return clues, words
}

// guessWords returns how many of the first words make the guess: one, unless it is
// spelt out as in "0 1 2 3".
func guessWords(words []string, digits int) int {
	if digits == 1 {
		return 1
	}
	n := 0
	for n < len(words) && len(words[n]) == 1 && words[n] != equals {
		n++
	}
	if n == len(words) {
		n -= 2 // they are the reply
	}
	return max(n, 1)
}
