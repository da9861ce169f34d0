package game

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
)

// An Action is a kind of move.
type Action uint8

// The actions, each with a move as it is written.
const (
	Place    Action = iota // r1c4=6
	Erase                  // erase r1c4
	Mark                   // mark r1c4 23, which toggles those pencil marks
	MarkAll                // mark all
	MarkNone               // mark none
	Restart                // restart
)

// A Move is one change to the grid.
type Move struct {
	Action Action
	Cell   sudoku.Cell
	Digit  sudoku.Digit // for Place
	Marks  DigitSet     // for Mark
}

// A DigitSet has bit d set for each digit d in it.
type DigitSet uint16

const allDigits DigitSet = 0b11_1111_1110

func setOf(digit sudoku.Digit) DigitSet { return 1 << digit }

func (s DigitSet) digits() []sudoku.Digit {
	var digits []sudoku.Digit
	for digit := sudoku.Digit(1); digit <= 9; digit++ {
		if s&setOf(digit) != 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}

// String writes the move as ParseMove reads it.
func (m Move) String() string {
	switch m.Action {
	case Place:
		return fmt.Sprintf("%v=%d", m.Cell, m.Digit)
	case Erase:
		return fmt.Sprintf("erase %v", m.Cell)
	case Mark:
		text := fmt.Appendf(nil, "mark %v ", m.Cell)
		for _, digit := range m.Marks.digits() {
			text = append(text, '0'+byte(digit))
		}
		return string(text)
	case MarkAll:
		return "mark all"
	case MarkNone:
		return "mark none"
	default:
		return "restart"
	}
}

// ParseMove reads a move from folded text: r1c4=6, 1 4 6 or 146; r1c4=0 or
// erase r1c4; mark r1c4 23, mark all or mark none; restart.
func ParseMove(text string) (Move, error) {
	text = strings.ToLower(text)
	verb, rest, _ := strings.Cut(text, " ")
	switch {
	case text == "restart":
		return Move{Action: Restart}, nil
	case slices.Contains([]string{"erase", "e", "clear", "delete", "del"}, verb):
		return parseErase(rest)
	case slices.Contains([]string{"mark", "m", "marks", "note", "pencil"}, verb):
		return parseMark(rest)
	}
	cell, value, ok := cutCell(text)
	switch {
	case !ok:
		return Move{}, lang.Errorf("Type a move such as r1c4=6 or 1 4 6 (row, column and digit, each 1 to 9), or help.")
	case value == "0", value == ".", value == "" && strings.HasSuffix(text, "="):
		return Move{Action: Erase, Cell: cell}, nil
	case len(value) != 1 || value < "1" || value > "9":
		return Move{}, lang.Errorf("Give %[1]v one digit from 1 to 9, as in %[1]v=6, or 0 to erase it.", cell)
	}
	return Move{Action: Place, Cell: cell, Digit: sudoku.Digit(value[0] - '0')}, nil
}

// ParseCell reads a cell from folded text: r1c4, 1 4 or 14.
func ParseCell(text string) (sudoku.Cell, error) {
	cell, rest, ok := cutCell(strings.ToLower(text))
	if !ok || rest != "" {
		return 0, lang.Errorf("Name one cell, such as r1c4 for row 1, column 4.")
	}
	return cell, nil
}

func parseErase(text string) (Move, error) {
	cell, err := ParseCell(text)
	return Move{Action: Erase, Cell: cell}, err
}

func parseMark(text string) (Move, error) {
	switch text {
	case "all":
		return Move{Action: MarkAll}, nil
	case "none":
		return Move{Action: MarkNone}, nil
	}
	cell, digits, ok := cutCell(text)
	if !ok || digits == "" || strings.Trim(digits, "123456789") != "" {
		return Move{}, lang.Errorf("Give a cell and its pencil marks, as in mark r1c4 23; or type mark all or mark none.")
	}
	m := Move{Action: Mark, Cell: cell}
	for _, digit := range []byte(digits) {
		m.Marks |= setOf(sudoku.Digit(digit - '0'))
	}
	return m, nil
}

// cellPattern matches r1c4, 1 4 or 14 and what follows. Only a bare run of
// digits, as in 146, may go on without a separator: r1c45 is a typo.
var cellPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:r ?([1-9])[ ,]*c ?([1-9])|([1-9])[ ,]*([1-9]))(?:[ ,=:]+(.*))?|([1-9])([1-9])(\d))$`)
})

// cutCell reads the cell that text starts with, and returns the rest without
// its separators.
func cutCell(text string) (cell sudoku.Cell, rest string, ok bool) {
	match := cellPattern().FindStringSubmatch(text)
	if match == nil {
		return 0, "", false
	}
	parts := strings.Join(match[1:], "")
	rest = strings.NewReplacer(" ", "", ",", "").Replace(parts[2:])
	return sudoku.CellAt(int(parts[0]-'0'), int(parts[1]-'0')), rest, true
}
