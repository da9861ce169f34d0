package cluefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
)

// A Transcript describes a file that holds what numgames printed during a game.
type Transcript struct {
	// Rules is the line that states the rules, folded. Its Number is 0 if there is none.
	Rules Line
	// Duel is set if the computer guessed too. Its guesses are about another code, so they are left out.
	Duel bool
}

// An event is what a line of a transcript records.
type event int

const (
	noEvent event = iota
	statesRules
	answersPlayer // the computer's reply to a guess
	asksPlayer    // a prompt for the reply to a guess, and what was typed
	computerGuesses
	undoesGuess
	undoesReply
	correctsReply
	asksCorrection
	asksFriend
	headsPlayerRows
	headsComputerRows
	boardRow
	listsClue // as a suspect, or to show how it was read
)

// The patterns of the arguments in messages.
const (
	anyText  = `.*`
	guessArg = `(?P<guess>[0-9A-Z]+)`
	replyArg = `(?P<reply>\d+A\d+B)`
	typedArg = ` ?(?P<reply>.*)`
	rowArg   = `(?P<row>\d+)`
)

// A lineForm recognises one of our messages in one language.
type lineForm struct {
	event   event
	pattern *regexp.Regexp
}

var lineForms = sync.OnceValue(func() (forms []lineForm) {
	for _, l := range []lang.Language{lang.English, lang.TraditionalChinese, lang.SimplifiedChinese} {
		add := func(e event, pattern string) {
			forms = append(forms, lineForm{e, regexp.MustCompile(`^` + pattern + `$`)})
		}
		add(statesRules, messagePattern(l.Text("Rules: %s (%s codes)."), anyText, `[\d,]+`))
		add(answersPlayer, messagePattern(l.Text("My reply to %s: %s"), guessArg, replyArg))
		add(asksPlayer, messagePattern(l.Text("Your reply to %s: "), guessArg)+typedArg)
		add(asksPlayer, messagePattern(l.Text("Reply to %s: "), guessArg)+typedArg)
		add(computerGuesses, messagePattern(l.Text("My guess %d: %s"), rowArg, guessArg))
		add(undoesGuess, messagePattern(l.Text("Your guess %s is taken back."), guessArg))
		add(undoesReply, messagePattern(l.Text("Your reply %v to %s is taken back."), replyArg, guessArg))
		add(correctsReply, messagePattern(l.Text("Row %d: the reply to %s is %s, not %v."), rowArg, guessArg, replyArg, anyText))
		add(asksCorrection, messagePattern(l.Text("Correction: "))+typedArg)
		add(asksFriend, messagePattern(l.Text("Player %d, guess %d: "), `\d`, `\d+`)+typedArg)
		add(asksFriend, messagePattern(l.Text("Player %d guessed %s: %s"), `\d`, guessArg, replyArg))
		add(headsPlayerRows, `# `+messagePattern(l.Text("Your guess"))+` `+messagePattern(l.Text("Reply"))+`(?: \|.*)?`)
		add(headsComputerRows, `# `+messagePattern(l.Text("My guess"))+` `+messagePattern(l.Text("Reply"))+` `+messagePattern(l.Text("Codes left")))
	}
	return append(forms, lineForm{listsClue, regexp.MustCompile(`^\d+ [0-9A-Z]+=\d+A\d+B(?: .*)?$`)},
		lineForm{boardRow, regexp.MustCompile(`^` + rowArg + ` ` + guessArg + ` ` + replyArg + `(?: .*)?$`)})
})

var placeholder = lazyRegexp(`%(?:\[(\d)\])?[a-z]`)

// messagePattern turns a message into a pattern for its folded text. Arguments past
// those given match anything.
func messagePattern(format string, args ...string) string {
	format = textio.Fold(format)
	literal := func(text string) string { return strings.ReplaceAll(regexp.QuoteMeta(text), " ", " ?") }
	var pattern strings.Builder
	end, next := 0, 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(format, -1) {
		if at[2] >= 0 {
			next = int(format[at[2]] - '1')
		}
		arg := anyText
		if next < len(args) {
			arg = args[next]
		}
		pattern.WriteString(literal(format[end:at[0]]) + arg)
		end, next = at[1], next+1
	}
	return pattern.String() + literal(format[end:])
}

// A record is a line of a transcript, cut into its parts.
type record struct {
	event        event
	row          int
	guess, reply string
}

func readRecord(text string) record {
	for _, form := range lineForms() {
		if m := form.pattern.FindStringSubmatch(text); m != nil {
			part := func(name string) string {
				if at := form.pattern.SubexpIndex(name); at >= 0 {
					return m[at]
				}
				return ""
			}
			row, _ := strconv.Atoi(part("row")) // 0 if the message has none
			return record{event: form.event, row: row, guess: part("guess"), reply: part("reply")}
		}
	}
	return record{}
}

// isTranscript looks for a message that other programs and people are unlikely to write.
func isTranscript(lines []Line) bool {
	return slices.ContainsFunc(lines, func(line Line) bool {
		text := textio.Fold(line.Text)
		if !strings.ContainsAny(text, "#(:?是") { // most files need not load the catalog
			return false
		}
		e := readRecord(text).event
		return e == statesRules || e == answersPlayer || e == asksPlayer || e == asksFriend || e == headsPlayerRows || e == headsComputerRows
	})
}

// isOurMessage reports whether a line is a message about Bulls and Cows, or a wrapped part of one.
func isOurMessage(text string) bool {
	return slices.ContainsFunc(ourMessages(), func(m ourMessage) bool {
		return strings.Contains(m.text, text) || m.pattern().MatchString(text)
	})
}

type ourMessage struct {
	text    string
	pattern func() *regexp.Regexp
}

var ourMessages = sync.OnceValue(func() (messages []ourMessage) {
	entries, _ := lang.Catalog() // a test keeps it readable
	for _, entry := range entries {
		if !strings.HasPrefix(entry.File, "catalog/ab") || len(strings.Fields(placeholder().ReplaceAllString(string(entry.English), ""))) < 2 {
			continue
		}
		for _, text := range []string{string(entry.English), entry.Traditional, entry.Simplified} {
			const figures = `[0-9A-Z, ]+`
			pattern := messagePattern(text, figures, figures, figures)
			messages = append(messages, ourMessage{textio.Fold(text), lazyRegexp(`^` + pattern + `$`)})
		}
	}
	return messages
})
