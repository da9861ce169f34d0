package ab

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A notation is a way to write replies. They differ in what the letter B counts.
type notation int

const (
	noB     notation = iota // +1-2, 1 2
	bIsCow                  // 1A2B, hit and blow, strike and ball
	bIsBull                 // bulls and cows, black and white
)

// A label marks a count in a written reply, as the A does in 1A.
type label struct {
	counts counted
	// implies is the notation that the label belongs to. Two labels of one reply
	// must belong to the same.
	implies notation
}

type counted int

const (
	bulls counted = iota
	cows
	eitherB // whichever the notation says
)

func lookUpLabel(name string) (label, bool) {
	switch name {
	case "A", "H", "S", "HIT", "HITS", "STRIKE", "STRIKES":
		return label{bulls, bIsCow}, true
	case "BLOW", "BLOWS", "BALL", "BALLS":
		return label{cows, bIsCow}, true
	case "BULL", "BULLS", "BLACK", "BLACKS", "黑", "公牛":
		return label{bulls, bIsBull}, true
	case "C", "W", "COW", "COWS", "WHITE", "WHITES", "白", "母牛", "奶牛":
		return label{cows, bIsBull}, true
	case "+":
		return label{bulls, noB}, true
	case "-":
		return label{cows, noB}, true
	default:
		return label{eitherB, noB}, name == "B"
	}
}

// pairsWith reports whether l counts the bulls, and other the cows, of one notation.
func (l label) pairsWith(other label) bool {
	switch {
	case l.counts == eitherB:
		return other == label{cows, bIsBull}
	case other.counts == eitherB:
		return l == label{bulls, bIsCow}
	default:
		return l.counts == bulls && other.counts == cows && l.implies == other.implies
	}
}

// A writtenReply is a reply whose B, if it has one, is not yet given a meaning.
type writtenReply struct {
	text       string
	counts     [eitherB + 1]int
	implies    notation
	sentence   bool
	signs      bool // it is written with + and -
	onlyDashes bool // it is pegs such as --
}

func (w *writtenReply) add(count string, l label) {
	w.counts[l.counts], _ = strconv.Atoi(count) // the forms let only digits through
	w.implies = cmp.Or(w.implies, l.implies)
}

func (w writtenReply) in(n notation) Reply {
	if n == bIsBull {
		return Reply{Bulls: w.counts[bulls] + w.counts[eitherB], Cows: w.counts[cows]}
	}
	return Reply{Bulls: w.counts[bulls], Cows: w.counts[cows] + w.counts[eitherB]}
}

type replyForms struct {
	pair, compact, countFirst, labelFirst *regexp.Regexp
}

var forms = sync.OnceValue(func() replyForms {
	// The names are looked up afterwards. \pL would add a tenth to a short run.
	const count, name = `(\d\d?)`, `([A-Za-z[:^ascii:]]+|[+-])`
	twice := func(term string) *regexp.Regexp {
		return regexp.MustCompile(`^` + term + `(?: ?` + term + `)?$`)
	}
	return replyForms{
		pair:       regexp.MustCompile(`^` + count + `(?: ?- ?| )` + count + `$`),
		compact:    regexp.MustCompile(`^(\d)(\d)$`),
		countFirst: twice(count + ` ?` + name),
		labelFirst: twice(name + `(?: = | ?)` + count),
	}
})

// readReply reads words joined by single spaces as the reply to a guess of the
// given length.
func readReply(text string, digits int) (writtenReply, bool) {
	if reply, ok := readCounts(withoutProse(text), digits); ok {
		return reply, true
	}
	if reply, ok := readPegs(text); ok {
		return reply, true
	}
	// A dash may stand between the guess and its reply.
	if rest, ok := strings.CutPrefix(text, "- "); ok && rest != "-" && !strings.HasPrefix(rest, "- ") {
		return readReply(rest, digits)
	}
	reply, ok := readSentence(text, digits)
	reply.sentence = true
	return reply, ok
}

// readCounts reads a reply that is written as one or two numbers.
func readCounts(text string, digits int) (writtenReply, bool) {
	if text == "0" {
		return writtenReply{}, true
	}
	if text == "10" && digits == 10 { // either 1A0B or ten bulls
		return writtenReply{}, false
	}
	for _, form := range []*regexp.Regexp{forms().pair, forms().compact} {
		if m := form.FindStringSubmatch(text); m != nil {
			reply, ok := readTerms(m[1], "+", m[2], "-")
			reply.signs = false
			return reply, ok
		}
	}
	if m := forms().countFirst.FindStringSubmatch(text); m != nil {
		return readTerms(m[1], m[2], m[3], m[4])
	}
	if m := forms().labelFirst.FindStringSubmatch(text); m != nil {
		return readTerms(m[2], m[1], m[4], m[3])
	}
	return writtenReply{}, false
}

// readTerms adds up one or two labelled counts; the second may be empty.
func readTerms(count1, name1, count2, name2 string) (writtenReply, bool) {
	var reply writtenReply
	first, ok := lookUpLabel(name1)
	if !ok {
		return reply, false
	}
	reply.add(count1, first)
	reply.signs = name1 == "+" || name1 == "-"
	if name2 == "" {
		return reply, true
	}
	second, ok := lookUpLabel(name2)
	if !ok {
		return reply, false
	}
	reply.add(count2, second)
	return reply, first.pairsWith(second) || second.pairsWith(first)
}

// replyWords is the most words that a reply takes, which is as a sentence.
const replyWords = 30

// cutReply takes the longest reply from the front of words. A word before "=" is
// left alone, as it is the next guess.
func cutReply(words []string, digits int) (reply writtenReply, rest []string, ok bool) {
	for n := mostReplyWords(words); n > 0; n-- {
		if n < len(words) && words[n] == equals {
			continue
		}
		text := strings.Join(words[:n], " ")
		if reply, ok := readReply(text, digits); ok {
			reply.text = text
			return reply, words[n:], true
		}
	}
	return writtenReply{}, words, false
}

// mostReplyWords returns how many of the first words could be one reply, which keeps
// long lines quick. A reply has at most three numbers, and none of three digits.
func mostReplyWords(words []string) int {
	words = words[:min(replyWords, len(words))]
	numbers, signs := 0, 0
	for i, word := range words {
		if word == "-" {
			signs++
		} else if onlyDigits(words[i : i+1]) {
			if numbers++; len(word) > 2 {
				return i
			}
		}
		if numbers > 3 || signs > MaxDigits {
			return i
		}
	}
	return len(words)
}
