package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// An explanation collects the lines that explain a step. Its methods are the
// sentences that classic puzzles and other kinds share, so they take names.
type explanation struct {
	lang  lang.Language
	lines []string
	open  bool // the last line is a paragraph that can take another sentence
}

// A mark is a candidate by the names of its cell and digit.
type mark struct{ cell, digit string }

func (m mark) String() string { return m.cell + "=" + m.digit }

// sayf adds a sentence to the current paragraph.
func (e *explanation) sayf(format lang.Message, args ...any) {
	if !e.open {
		e.lines, e.open = append(e.lines, ""), true
	}
	last := &e.lines[len(e.lines)-1]
	*last = joinSentences(e.lang, *last, e.lang.Sprintf(format, args...))
}

// item adds an indented line of its own.
func (e *explanation) item(text string) {
	e.lines, e.open = append(e.lines, "  "+text), false
}

// sayNakedSingle takes the sorts of house and cage that the cell lies in.
func (e *explanation) sayNakedSingle(m mark, groups ...lang.Message) {
	words := mapped(groups, e.lang.Text)
	where := e.lang.List(words) // the Chinese "or" is spaced to stand between numbers, not words
	if e.lang == lang.English {
		where = either(e.lang, words)
	}
	e.sayf("%s can only be %s: every other digit is already in its %s, or was removed from it earlier.", m.cell, m.digit, where)
}

func (e *explanation) sayLastValue(m mark, house string) {
	e.sayf("%s is the last blank in %s, and %s is the one digit missing there.", m.cell, house, m.digit)
}

func (e *explanation) sayHiddenSingle(m mark, house string, blockers []string) {
	if len(blockers) == 0 {
		e.sayf("In %s, %s can go only in %s: no other blank there still has it as a candidate.", house, m.digit, m.cell)
		return
	}
	e.sayf(lang.Plural(len(blockers),
		"In %[1]s, %[2]s can go only in %[3]s: the %[2]s in %[4]s rules out every other blank there.",
		"In %[1]s, %[2]s can go only in %[3]s: the %[2]ss in %[4]s rule out every other blank there."),
		house, m.digit, m.cell, all(e.lang, blockers))
}

func (e *explanation) sayLocked(digit, base string, cells []string, cover string) {
	e.sayf("In %[1]s, %[2]s can go only in %[3]s. Whichever it is, that is also the %[2]s of %[4]s, "+
		"so no other cell of %[4]s can be %[2]s.", base, digit, either(e.lang, cells), cover)
}

func (e *explanation) saySubset(house string, cells, digits []string, hidden bool) {
	if hidden {
		e.sayf("In %s, the digits %s can go only in %s. They fill those cells between them, "+
			"which leaves no room there for any other digit.", house, all(e.lang, digits), all(e.lang, cells))
		return
	}
	e.sayf("%s have only the candidates %s. They use up those digits between them, so no other cell of %s can be %s.",
		all(e.lang, cells), all(e.lang, digits), house, either(e.lang, digits))
}

func lookIn(l lang.Language, where string, t logic.Technique) string {
	return l.Sprintf("Look in %s. Technique: %s.", where, Technique(l, t))
}

func startFrom(l lang.Language, cell string, t logic.Technique) string {
	return l.Sprintf("Start from %s. Technique: %s.", cell, Technique(l, t))
}

// outcome says what to place or remove. The marks are in order of cell and digit.
func outcome(l lang.Language, place, eliminate []mark) (text string) {
	if len(place) > 0 {
		return l.Sprintf("Put %s in %s.", place[0].digit, place[0].cell)
	}
	var cells []string
	lost := map[string][]string{}
	for _, m := range eliminate {
		cells, lost[m.cell] = append(cells, m.cell), append(lost[m.cell], m.digit)
	}
	// Cells that lose the same digits are named together.
	for cells = slices.Compact(cells); len(cells) > 0; {
		digits := lost[cells[0]]
		var alike, others []string
		for _, c := range cells {
			if slices.Equal(lost[c], digits) {
				alike = append(alike, c)
			} else {
				others = append(others, c)
			}
		}
		text = joinSentences(l, text, l.Sprintf("Remove %s from %s.", all(l, digits), all(l, alike)))
		cells = others
	}
	return text
}

// OneLine joins the reason and the outcome of a step.
func OneLine(l lang.Language, why []string, outcome string) (text string) {
	for _, line := range why {
		text = joinSentences(l, text, strings.TrimSpace(line))
	}
	return joinSentences(l, text, outcome)
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func names[T any](items []T) []string {
	return mapped(items, func(item T) string { return fmt.Sprint(item) })
}
