package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/numgames/numgames/pkg/golden"
)

// A role is what a column's title says that it holds.
type role int

const (
	unknownRole  role = iota
	accountRole       // "email", "id"
	studentRole       // "student id"
	playerRole        // "player", "team"
	nameRole          // "what is your name?"
	justNameRole      // "name"
	numberRole        // "guess"
	oneRoundRole      // "round 3"
	roundRole         // "round"
	goldenRole        // "golden point": the result, or what each player expects it to be
	scoreRole         // "score"
	asideRole         // "timestamp"
)

func (r role) namesPlayer() bool { return accountRole <= r && r <= justNameRole }
func (r role) holdsNumber() bool { return r == numberRole || r == oneRoundRole }

// A title is the words of a text in lower case, with a space on each side of
// every word, and no digits or punctuation.
type title string

func newTitle(text string) title {
	var words strings.Builder
	previous := ' '
	for _, r := range golden.NameKey(text) {
		if !unicode.IsLetter(r) {
			r = ' '
		}
		if isChinese(r) != isChinese(previous) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
		previous = r
	}
	return title(" " + strings.Join(strings.Fields(words.String()), " ") + " ")
}

func isChinese(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Han, r) }

// chinese returns the Chinese words alone.
func (t title) chinese() title {
	return title(strings.Map(func(r rune) rune {
		if isChinese(r) {
			return r
		}
		return ' '
	}, string(t)))
}

func (t title) is(v vocabulary) bool { return slices.Contains(v, strings.TrimSpace(string(t))) }

func (t title) has(v vocabulary) bool {
	return slices.ContainsFunc(v, func(word string) bool {
		return strings.Contains(string(t), word) && (word[0] >= utf8.RuneSelf || strings.Contains(string(t), " "+word+" "))
	})
}

// startsWith reports whether the first words, up to a space, are in v.
func (t title) startsWith(v vocabulary) bool {
	return slices.ContainsFunc(v, func(word string) bool { return strings.HasPrefix(string(t[1:]), word+" ") })
}

// consistsOf reports whether t has words, and none from outside the vocabularies.
func (t title) consistsOf(vocabularies ...vocabulary) bool {
	rest := strings.TrimLeft(string(t), " ")
	for rest != "" {
		longest := 0
		for _, v := range vocabularies {
			for _, word := range v {
				if strings.HasPrefix(rest, word) && (word[0] >= utf8.RuneSelf || rest[len(word)] == ' ') {
					longest = max(longest, len(word))
				}
			}
		}
		if longest == 0 {
			return false
		}
		rest = strings.TrimLeft(rest[longest:], " ")
	}
	return t != "  "
}

// isLabel tells a short label or a name from a sentence, such as a form's
// question, which may mention players, points and rounds while asking for a number.
func (t title) isLabel() bool {
	const mostWords, mostBytes = 4, 30
	return strings.Count(string(t), " ") <= mostWords+1 && len(t) <= mostBytes
}

func roleOf(cell string) role {
	if !strings.ContainsFunc(cell, unicode.IsLetter) {
		if cell == "" {
			return unknownRole
		}
		return asideRole // "#", or the "1.0" points that Canvas gives a question
	}
	if r, ok := oTreeRole(cell); ok {
		return r
	}
	t := newTitle(cell)
	aside := (t.has(asides) || t.has(scores)) && (t.isLabel() || !t.has(numbers))
	switch {
	case t.is(justNames):
		return justNameRole
	case t.has(names):
		return nameRole
	case roundOf(cell) != noRound && (!aside || t.has(guesses) && !t.isLabel()):
		return oneRoundRole
	case t.is(rounds):
		return roundRole
	case t.has(studentIDs) && !t.has(asides):
		return studentRole
	case t.has(guesses):
		return numberRole
	case t.is(goldenPoint):
		return goldenRole
	case t.is(scores):
		return scoreRole
	case aside:
		return asideRole
	case t.has(accounts):
		return accountRole
	case t.has(numbers), t.is(vocabulary{"x", "y"}) && !looksNumeric(cell):
		return numberRole
	case t.has(players):
		return playerRole
	}
	return unknownRole
}

var (
	oTreeTitle = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\w+\.(\d+)\.)?(participant|session|subsession|group|player)\.(\w+)$`)
	})
	roundTitle = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:(?:\b|_)(?:round|r|week)|回合|轮次|輪次)[ _#-]*(\d{1,9})|第 *(\d{1,9}|[一二三四五六七八九十]+) *(?:轮|輪|回合|局|周|週)|\.(\d{1,9})\.player\.|` +
			`\b(\d{1,9})(?:st|nd|rd|th) round\b|\b(first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) round\b|\bround (one|two|three|four|five|six|seven|eight|nine|ten)\b`)
	})
)

// oTreeRole reads oTree's titles, such as "player.guess" and "app.2.group.best_guess".
// Only a player's own fields can hold the entry.
func oTreeRole(cell string) (role, bool) {
	match := oTreeTitle().FindStringSubmatch(cell)
	if match == nil {
		return unknownRole, false
	}
	perRound, owner, field, t := match[1] != "", match[2], match[3], newTitle(cell)
	switch {
	case t.is(justNames):
		return justNameRole, true
	case t.is(accounts):
		return accountRole, true
	case t.is(rounds):
		return roundRole, true
	case owner != "player":
		return asideRole, true
	}
	r := roleOf(field)
	if perRound && (r == numberRole || r == unknownRole) {
		r = oneRoundRole
	}
	return r, true
}

const noRound = -1

// roundOf returns the round that a text such as "Round 3" or "第三轮" names, if it names only one.
func roundOf(text string) int {
	matches := roundTitle().FindAllStringSubmatch(golden.NameKey(text), 2)
	if len(matches) != 1 {
		return noRound
	}
	numeral := strings.Join(matches[0][1:], "")
	if n, err := strconv.Atoi(numeral); err == nil {
		return n
	}
	if tens, units, found := strings.Cut(numeral, "十"); found {
		return 10*max(valueOf(tens), 1) + valueOf(units)
	}
	return valueOf(numeral)
}

// valueOf returns 2 for "two", "second" or "二", and 0 for any other word.
func valueOf(numeral string) int {
	return 1 + slices.IndexFunc(numerals[:], func(words vocabulary) bool { return slices.Contains(words, numeral) })
}
