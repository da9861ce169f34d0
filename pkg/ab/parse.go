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
	ErrUnclearPegs   = errors.New("a reply of dashes, or a lone B, has more than one meaning")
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
// A clue is a guess and a reply, with "=", ":", a comma or a space between them. These
// replies are all the same: 1A2B, 2B1A, A1B2, 1H2B, 1B2C, 1B2W, +1-2, "1 2", 12,
// "1 bull and 2 cows", "bulls: 1, cows: 2", and the pegs ●○○, +-- and BWW. A reply may
// also be a lock puzzle's sentence in English or Chinese, such as "Two numbers are
// correct but wrongly placed" or "nothing".
//
// A count that is left out is 0. B counts cows, unless any clue uses C or W: then it
// counts bulls in all of them. Letter case, full-width forms and stray spaces make no
// difference.
func (r Rules) ParseClues(lines []string) (clues []Clue, texts []string, err error) {
	var written []writtenClue
	var used notation
	for i, line := range lines {
		found, unread := r.readLine(line)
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
	dashesAreCows := usesSigns(written)
	for _, w := range written {
		if w.reply.onlyDashes && !dashesAreCows || w.reply.text == "B" && used != bIsBull {
			return nil, nil, &ParseError{Line: w.line, Text: w.String(), Err: ErrUnclearPegs}
		}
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
func (r Rules) readLine(line string) (clues []writtenClue, unread []string) {
	words := splitWords(line)
	clues, unread = r.readClues(words)
	// Spaces may have strayed into the guess, as in "01 23 = 1A2B".
	if end := slices.Index(words, equals); len(unread) > 0 && end > 1 && onlyDigits(words[:end]) {
		joined := slices.Concat([]string{strings.Join(words[:end], "")}, words[end:])
		if clues, unread := r.readClues(joined); len(unread) == 0 {
			return clues, nil
		}
	}
	return clues, unread
}

func onlyDigits(words []string) bool {
	return strings.Trim(strings.Join(words, ""), DecimalDigits) == ""
}

type wordBreaks struct {
	dashBeforeLabel *regexp.Regexp // a dash that is no sign of cows, as in 0123-1A2B
	joinedReply     *regexp.Regexp // a reply with no space before it, as in 0123+1 or 0123●○
}

var breaks = sync.OnceValue(func() wordBreaks {
	return wordBreaks{
		dashBeforeLabel: regexp.MustCompile(`- *(\d\d?[A-Z])`),
		joinedReply:     regexp.MustCompile(`([0-9A-Z])([+\p{Han}` + blackPegs + whitePegs + `])`),
	}
})

func splitWords(line string) []string {
	line = strings.ReplaceAll(fold(line), "(S)", "") // "1 bull(s)"
	for _, sign := range []string{"->", "=>", "→", ":", "="} {
		line = strings.ReplaceAll(line, sign, " "+equals+" ")
	}
	for _, dash := range []string{"−", "–", "—"} {
		line = strings.ReplaceAll(line, dash, "-")
	}
	line = breaks().dashBeforeLabel.ReplaceAllString(line, " $1")
	line = breaks().joinedReply.ReplaceAllString(strings.TrimRight(line, ".! "), "$1 $2")
	return strings.FieldsFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector) ||
			strings.ContainsRune(`,;|/"'’()[]、。“”【】「」`, r)
	})
}

func (r Rules) readClues(words []string) (clues []writtenClue, unread []string) {
	for len(words) > 0 && words[0] != equals {
		clue, rest, ok := r.cutClue(words)
		if !ok {
			break
		}
		clues, words = append(clues, clue), rest
	}
	return clues, words
}

// cutClue takes a clue from the front of words. Its guess is one word, unless it is spaced
// out. Then the reply may start with single characters too, as in "R R G G 1 black", so
// each place to end the guess is tried.
func (r Rules) cutClue(words []string) (clue writtenClue, rest []string, ok bool) {
	singles := 0
	for r.Digits != 1 && singles < min(len(words), MaxDigits+replyWords) && isSymbol(words[singles]) {
		singles++
	}
	usual := singles
	if singles == len(words) {
		usual -= 2 // "0 1 2 3 1 0" ends in two counts, not in the reply 0
	}
	clue, rest, ok = cutClueAt(words, max(usual, 1))
	if ok && len(rest) == 0 && strings.Trim(string(clue.guess), r.Alphabet()) == "" {
		return clue, rest, ok
	}
	for n := min(singles, MaxDigits); n > 1; n-- {
		other, left, found := cutClueAt(words, n)
		// In "6 8 2 位置都不對" the 2 is no count, and in "R G B W" the W is no peg.
		takesSymbol := n < singles && (other.reply.sentence && !countsDigits(strings.Join(words[n+1:], " ")) ||
			isLetter(rune(words[n][0])) && other.reply.text == words[n] && strings.Contains(r.Alphabet(), words[n]))
		if found && !takesSymbol && strings.Trim(string(other.guess), r.Alphabet()) == "" && (len(left) == 0 || !ok && n == r.Digits) {
			return other, left, true
		}
	}
	return clue, rest, ok
}

func isSymbol(word string) bool {
	return len(word) == 1 && (isDigit(rune(word[0])) || isLetter(rune(word[0])))
}

// cutClueAt takes a clue whose guess is the first n words.
func cutClueAt(words []string, n int) (clue writtenClue, rest []string, ok bool) {
	guess, rest := strings.Join(words[:n], ""), words[n:]
	if len(rest) > 0 && rest[0] == equals {
		rest = rest[1:]
	}
	reply, rest, ok := cutReply(rest, len(guess))
	return writtenClue{guess: Code(guess), reply: reply}, rest, ok
}
