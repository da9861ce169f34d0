package cluefile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// cellWrapping is what spreadsheets put around 0123 to keep its 0: ="0123" or '0123.
const cellWrapping = `="' `

// LoneCode returns the one code on a line of a saved list, or "" if the line is blank or a comment.
func LoneCode(line string) string {
	return strings.Trim(uncomment(textio.Fold(line)), cellWrapping+",;")
}

// bareClues strips a saved game down to its clues, line for line. It takes away
// comments, ruled lines, row numbers, a header with the columns that it does not
// name, and titles. It returns the indexes of the lines that it was unsure about,
// so that they are not dropped in silence.
func bareClues(lines []string, rules ab.Rules) (bare []string, skipped []int) {
	bare = make([]string, len(lines))
	var layout *clueTable
	rows := 0
	for i, line := range lines {
		if header, ok := readHeader(line); ok {
			layout = &header
			continue
		}
		text := uncomment(textio.Fold(line))
		switch {
		case mayBeRow(line):
			skipped = append(skipped, i)
			continue
		case !strings.ContainsFunc(text, isWordy):
			continue
		case layout != nil:
			bare[i] = layout.clue(uncomment(line))
		case rows == 0 && isTitle(text, rules):
			skipped = append(skipped, i)
			continue
		default:
			bare[i] = unnumbered(text, rows+1, rules)
		}
		rows++
	}
	return bare, skipped
}

func isWordy(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

// mayBeRow reports a comment that could also be a row, such as "#2 0123 1A2B".
func mayBeRow(line string) bool {
	return strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "# ") && strings.ContainsAny(line, ab.DecimalDigits)
}

func uncomment(text string) string {
	if strings.HasPrefix(text, "#") {
		return ""
	}
	text, _, _ = strings.Cut(text, " #")
	return text
}

// looksLikeClues reports whether a line has the shape of clues, right or wrong.
func looksLikeClues(text string, rules ab.Rules) bool {
	_, _, err := rules.ParseClues([]string{text})
	return !errors.Is(err, ab.ErrNotAClue)
}

var labelledReply = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\d[abch](\b|\d)`) })

// isTitle is careful not to take a mistyped clue for one.
func isTitle(text string, rules ab.Rules) bool {
	firstWord, _, _ := strings.Cut(strings.ToUpper(text), " ")
	startsLikeGuess := strings.ContainsAny(firstWord, ab.DecimalDigits) || strings.Trim(firstWord, rules.Alphabet()) == ""
	return !startsLikeGuess && !labelledReply().MatchString(text) && !looksLikeClues(unnumbered(text, 1, rules), rules)
}

var rowNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\D*(\d+)[^\w]+(.*)$`) })

// unnumbered takes "2." or "Guess 2:" from the front of the second row.
func unnumbered(text string, row int, rules ab.Rules) string {
	m := rowNumber().FindStringSubmatch(text)
	if m == nil || m[1] != strconv.Itoa(row) || looksLikeClues(text, rules) {
		return text
	}
	return m[2]
}

// A clueTable is the layout that a header gives.
type clueTable struct {
	separator rune
	columns   int
	guess     int
	reply     []int // one column, or those of the bulls and the cows
}

func readHeader(line string) (clueTable, bool) {
	separators := "\t,;|，"
	if !strings.HasPrefix(line, "#") { // "#,guess,reply" is a header, and "# guess reply" a comment
		separators += " "
	}
	for _, separator := range separators {
		names := columnNames(splitCells(strings.ToLower(line), separator))
		guess, reply := names.find("guess", "guesses", "猜測", "猜测", "數字", "数字"), names.findReply()
		if guess >= 0 && reply != nil {
			return clueTable{separator: separator, columns: len(names), guess: guess, reply: reply}, true
		}
	}
	return clueTable{}, false
}

type columnNames []string

func (n columnNames) find(aliases ...string) int {
	return slices.IndexFunc(n, func(name string) bool { return slices.Contains(aliases, name) })
}

func (n columnNames) findReply() []int {
	bulls := n.find("a", "bulls", "bull", "black", "hits", "hit")
	cows := n.find("b", "cows", "cow", "white", "blows", "blow")
	if c := n.find("c", "w"); c >= 0 {
		bulls, cows = n.find("b"), c
	}
	if bulls >= 0 && cows >= 0 {
		return []int{bulls, cows}
	}
	if reply := n.find("reply", "result", "response", "feedback", "answer", "回覆", "回复", "結果", "结果"); reply >= 0 {
		return []int{reply}
	}
	return nil
}

// clue returns the clue in a row, or the whole row if it does not fit the header.
func (t clueTable) clue(line string) string {
	cells := splitCells(line, t.separator)
	if max(t.guess, slices.Max(t.reply)) >= len(cells) {
		return line
	}
	if len(t.reply) == 2 {
		return cells[t.guess] + "=+" + cells[t.reply[0]] + "-" + cells[t.reply[1]]
	}
	// Cells past the header's last belong to a reply that holds the separator: 1,2.
	reply := append([]string{cells[t.reply[0]]}, cells[min(t.columns, len(cells)):]...)
	return cells[t.guess] + "=" + strings.Join(reply, " ")
}

func splitCells(line string, separator rune) []string {
	if separator == ' ' {
		return strings.Fields(textio.Fold(line))
	}
	cells, _ := table.Separator(separator).Cells(line) // a line that cannot be cut fits no header
	for i, cell := range cells {
		cells[i] = strings.TrimSuffix(strings.Trim(textio.Fold(cell), cellWrapping), ".0")
	}
	return cells
}
