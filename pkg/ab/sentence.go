package ab

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A lock puzzle gives its replies as sentences. Each word is replaced by a letter for
// its meaning, and the letters must then match one of a few patterns in full:
//
//	One number is correct but not in the right place  ->  1 R N R P  ->  1RWP  ->  0A1B
//
// So a sentence with an unknown word, or with known words in an unknown order, is refused.
var sentenceWords = []struct{ meaning, words string }{
	{"R", "CORRECT,CORRECTLY,RIGHT,RIGHTLY,WELL,PROPER,PROPERLY,A CORRECT,A RIGHT,IN THE CODE,正確,正确,對,对,猜中,無誤,无误"},
	{"W", "WRONG,WRONGLY,INCORRECT,INCORRECTLY,BADLY,A WRONG,AN INCORRECT,A DIFFERENT,錯誤,错误,錯,错,有誤,有误"},
	{"P", "PLACE,PLACES,PLACED,POSITION,POSITIONS,POSITIONED,SPOT,SPOTS,LOCATION,LOCATIONS,LOCATED,SLOT,SLOTS,ORDER,位置,位子,順序,顺序"},
	{"RP", "IN PLACE,IN POSITION,IN ITS PLACE,IN THEIR PLACE,IN THEIR PLACES"},
	{"WP", "MISPLACED,OUT OF PLACE,OUT OF POSITION,OUT OF ORDER,錯位,错位,錯位置,错位置"},
	{"N", "NOT,ISN T,AREN T,不"},
	{"Z", "NO,NONE,NOTHING,NEITHER,沒有,没有,沒,没,無,无"},
	{"A", "ALL,BOTH,EVERY,EVERYTHING,都,全,全部,全都,皆,均,所有,完全"},
	{"S", "ONLY,JUST,OF THEM,OF WHICH,其中,只有,僅,仅"}, // marks a count as part of an earlier one
	{"O", "OTHER,OTHERS,ANOTHER,另,另外"},
	{"0", "ZERO,零"}, {"1", "ONE,一"}, {"2", "TWO,二,兩,两"}, {"3", "THREE,三"}, {"4", "FOUR,四"},
	{"5", "FIVE,五"}, {"6", "SIX,六"}, {"7", "SEVEN,七"}, {"8", "EIGHT,八"}, {"9", "NINE,九"},
	{"", "NUMBER,NUMBERS,DIGIT,DIGITS,IS,ARE,AND,BUT,YET,THOUGH,ALSO,TOO,IN,AT,ON,OF,THE,THESE,IT,IT S,ITS,THEY,THEIR,THERE,HERE,EXACTLY," +
		"HOWEVER,ALTHOUGH,WHILE,WHICH,THAT,THOSE,THEY RE,HAS,HAVE,WITH,PUT," +
		"個,个,位,猜,這,这,它,們,们,只是,含有,包含,然而,號碼,号码,數字,数字,數,数,碼,码,有,是,的,了,上,放,擺,摆,在,也,且,而,而且,並,并,但,可,卻,却,不過,不过,和,與,与,-,.,!,&,="},
}

// countsDigits reports whether words can follow the count that opens a sentence.
func countsDigits(words string) bool {
	return slices.ContainsFunc([]string{"NUMBER", "DIGIT", "CORRECT", "RIGHT", "個", "个", "位數", "位数"}, func(word string) bool {
		return strings.HasPrefix(words, word)
	})
}

// noneWords are whole replies that mean 0A0B, beside those that the patterns cover.
const noneWords = ",OUT,MISS,NO MATCH,NO MATCHES,NO PEGS,BAGELS,BAGEL,沒中,没中,都沒中,都没中,"

// meanings returns the letters for the words of a sentence, if it knows every word.
func meanings(text string) (string, bool) {
	var letters strings.Builder
	for text = strings.TrimSpace(text); text != ""; {
		meaning, length := firstWord(text)
		if length == 0 {
			return "", false
		}
		letters.WriteString(meaning)
		text = strings.TrimSpace(text[length:])
	}
	return strings.ReplaceAll(strings.ReplaceAll(letters.String(), "NR", "W"), "NP", "WP"), true
}

// firstWord returns the meaning and the length of the longest known word that text starts with.
func firstWord(text string) (meaning string, length int) {
	if isDigit(rune(text[0])) && (len(text) == 1 || !isDigit(rune(text[1]))) {
		return text[:1], 1
	}
	for length = min(len(text), longestWord); length > 0; length-- {
		if length < len(text) && isLetter(rune(text[length-1])) && isLetter(rune(text[length])) {
			continue // inside an English word
		}
		if meaning, ok := meaningOf()[text[:length]]; ok {
			return meaning, length
		}
	}
	return "", 0
}

const longestWord = len("IN THEIR PLACES")

var meaningOf = sync.OnceValue(func() map[string]string {
	meanings := map[string]string{}
	for _, entry := range sentenceWords {
		for word := range strings.SplitSeq(entry.words, ",") {
			meanings[word] = entry.meaning
		}
	}
	return meanings
})

type sentenceForms struct {
	none, clauses, parts, labelled *regexp.Regexp
	namesDigit                     *regexp.Regexp // "the 2 is correct" is about one digit, and gives no count
}

var sentences = sync.OnceValue(func() sentenceForms {
	const (
		placed    = `A?(?:RP|PA?R)`
		misplaced = `(?:A?(?:WP|PA?W)|Z1?(?:RP|PR))`
		place     = `(?:(` + placed + `)|` + misplaced + `)`
	)
	return sentenceForms{
		none:     regexp.MustCompile(`^(?:A?Z|[Z0]R|Z1R|1A?Z|(\d)?A+W)$`),
		clauses:  regexp.MustCompile(`^S?(O?\d|O|A)S?(A?R)?` + place),
		labelled: regexp.MustCompile(`^(R?[RW]P)(\d)(R?[RW]P)(\d)$`),
		parts:    regexp.MustCompile(`^S?(\d)R(S?)(\d)(S?)` + place + `(?:(O?\d|O)` + place + `)?$`),

		namesDigit: regexp.MustCompile(`^(?:THE \d (?:IS|IN)\b|(?:THE )?(?:NUMBER|DIGIT|數字|数字|號碼|号码) ?\d)|(?:^| )[02-9] (?:IS\b|是)`),
	}
})

// readSentence reads a sentence as the reply to a guess of the given length.
func readSentence(text string, digits int) (writtenReply, bool) {
	if strings.Contains(noneWords, ","+text+",") {
		return writtenReply{}, true
	}
	letters, ok := meanings(text)
	if !ok || sentences().namesDigit.MatchString(text) {
		return writtenReply{}, false
	}
	if m := sentences().labelled.FindStringSubmatch(letters); m != nil { // "right place: 1, wrong place: 2"
		letters = m[2] + m[1] + m[4] + m[3]
	} else if strings.Contains(text, equals) {
		return writtenReply{}, false
	}
	if m := sentences().none.FindStringSubmatch(letters); m != nil {
		// 一個都不對 and 三個都不對 both deny every digit, but 兩個都不對 leaves a third open.
		return writtenReply{}, m[1] == "" || m[1] == "1" || countOf(m[1], 0) == digits
	}
	if m := sentences().parts.FindStringSubmatch(letters); m != nil {
		return readParts(m)
	}
	return readClauses(letters, digits)
}

// readClauses reads "two are correct but wrongly placed", and a second clause for the other count.
func readClauses(letters string, digits int) (reply writtenReply, ok bool) {
	var seen [2]bool
	for letters != "" {
		m := sentences().clauses.FindStringSubmatch(letters)
		if m == nil || seen[kindOf(m[3])] {
			return writtenReply{}, false
		}
		count := countOf(m[1], 1)
		if m[1] == "A" {
			if m[2] == "" { // "all are wrongly placed" does not say that all are in the code
				return writtenReply{}, false
			}
			count = digits
		}
		reply.counts[kindOf(m[3])], seen[kindOf(m[3])] = count, true
		letters, ok = letters[len(m[0]):], true
	}
	return reply, ok
}

// readParts reads "two are correct, one well placed and the other wrongly placed". Without
// the last part it needs "only one" or "one of them": "2 correct, 1 misplaced" may be 2A1B.
func readParts(m []string) (reply writtenReply, ok bool) {
	total, first, kind := countOf(m[1], 0), countOf(m[3], 0), kindOf(m[5])
	reply.counts[kind], reply.counts[bulls+cows-kind] = first, total-first
	if m[6] == "" {
		return reply, first <= total && m[2]+m[4] != ""
	}
	return reply, first <= total && kindOf(m[7]) != kind && countOf(m[6], total-first) == total-first
}

func kindOf(placed string) counted {
	if placed != "" {
		return bulls
	}
	return cows
}

// countOf returns the digit that letters end in, if they do.
func countOf(letters string, otherwise int) int {
	if last := rune(letters[len(letters)-1]); isDigit(last) {
		return int(last - '0')
	}
	return otherwise
}

// withoutProse rewrites "NO BULLS AND TWO COWS" as "0 BULLS 2 COWS".
func withoutProse(text string) string {
	var kept []string
	for word := range strings.FieldsSeq(text) {
		switch meaning, length := firstWord(word); {
		case word == "AND", word == "&", word == "PEG", word == "PEGS":
		case word == "NO":
			kept = append(kept, "0")
		case length == len(word) && len(meaning) == 1 && isDigit(rune(meaning[0])):
			kept = append(kept, meaning)
		default:
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}
