package review

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/pkg/sudoku"
)

// Show draws the grid with its faults marked, and names them.
func (r Review) Show(env *cli.Env) {
	b, colors := r.board(), env.Out.Colors
	env.Out.Print(b.Draw(env.Out))
	if legend := b.Legend(env.Lang); legend != "" {
		env.Out.Println(colors.Faint(legend))
	}
	paint := colors.Good
	if r.Status() == Wrong {
		paint = colors.Bad
	}
	env.Out.Paragraph(paint(r.summary(env.Lang)))
	for _, fault := range r.Faults(env.Lang) {
		env.Out.Paragraph("  " + fault)
	}
}

func (r Review) board() board.Board {
	b := board.Board{Givens: r.Grid, Wrong: slices.Concat(r.Wrong, r.Changed), Labels: true}
	if r.knowsGivens() {
		for _, cell := range board.Differences(r.Grid, r.givens) {
			b.Givens[cell], b.Entries[cell] = 0, r.Grid[cell]
		}
	}
	return b
}

func (r Review) summary(l lang.Language) string {
	switch blanks := r.Grid.Blanks(); r.Status() {
	case Complete:
		return l.Text("The grid is complete and correct.")
	case Incomplete:
		return l.Sprintf(lang.Plural(blanks,
			"The grid is incomplete but right so far, with %d cell to go.",
			"The grid is incomplete but right so far, with %d cells to go."), blanks)
	default:
		return l.Text("The grid is wrong.")
	}
}

// Faults returns a phrase for each thing that is wrong. None gives away a digit.
func (r Review) Faults(l lang.Language) []string {
	faults := Clashes(l, r.Clashes)
	for _, cell := range r.Changed {
		faults = append(faults, l.Sprintf("%v must keep its given %d", cell, r.givens[cell]))
	}
	for _, cell := range r.Wrong {
		fault := lang.Message("%v is not %d, although nothing clashes with it")
		if r.clashes(cell) {
			fault = "%v is not %d"
		}
		faults = append(faults, l.Sprintf(fault, cell, r.Grid[cell]))
	}
	switch {
	case !r.givensSolvable:
		return append(faults, l.Text("the givens themselves have no solution; look for one that was copied wrongly"))
	case r.solvable || len(faults) > 0:
		return faults
	case r.knowsGivens():
		return []string{l.Text("the givens have several solutions, but none has all of these entries")}
	}
	return []string{l.Text("nothing clashes, but the grid cannot be finished; name the givens with --puzzle to find the wrong entries")}
}

// mostClashesNamed keeps a grid of one digit from filling the screen.
const mostClashesNamed = 12

// Clashes returns a phrase for each clash, such as
// "r1c1 and r1c2 both hold 5 in row 1".
func Clashes(l lang.Language, clashes []sudoku.Clash) []string {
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
