package sudokucmd

import (
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
)

// mostClashesNamed keeps a grid of one digit from filling the screen.
const mostClashesNamed = 12

// describeClashes returns a phrase for each clash, such as
// "r1c1 and r1c2 both hold 5 in row 1".
func describeClashes(l lang.Language, clashes []sudoku.Clash) []string {
	var phrases []string
	for i, clash := range clashes {
		if i == mostClashesNamed && len(clashes) > i+1 {
			return append(phrases, l.Sprintf("%d more pairs clash", len(clashes)-i))
		}
		phrase := [...]lang.Message{
			sudoku.Row:    "%v and %v both hold %d in row %d",
			sudoku.Column: "%v and %v both hold %d in column %d",
			sudoku.Box:    "%v and %v both hold %d in box %d",
		}[clash.Unit.Kind]
		phrases = append(phrases, l.Sprintf(phrase, clash.Cells[0], clash.Cells[1], clash.Digit, clash.Unit.Number))
	}
	return phrases
}

// notUnique says why a puzzle whose status is None or Multiple will not do.
func notUnique(l lang.Language, grid sudoku.Grid, status sudoku.Status) error {
	if status == sudoku.Multiple {
		return lang.Errorf("the puzzle has more than one solution; look for a given that was left out")
	}
	if clashes := grid.Clashes(); len(clashes) > 0 {
		return lang.Errorf("the puzzle has no solution: %s", l.List(describeClashes(l, clashes)))
	}
	return lang.Errorf("the puzzle has no solution, although no two digits clash; look for one that was copied wrongly")
}
