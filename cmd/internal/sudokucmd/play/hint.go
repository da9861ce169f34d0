package play

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/game"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// stepsPerHint keeps a long way to the next digit from coming all at once.
const stepsPerHint = 3

// hint gives the next part of the hint for this position: first a nudge, then
// the reason, and last the move itself.
func (s *session) hint() {
	if len(s.hints) == 0 {
		s.hints = s.planHint()
		s.game.Hints++
		s.save()
	}
	next := s.hints[0]
	s.hints = s.hints[1:]
	if next(); len(s.hints) > 0 {
		s.env.Notef("Type hint again for more.")
	}
}

func (s *session) planHint() []func() {
	if mistakes := s.game.Mistakes(); len(mistakes) > 0 {
		return s.planCorrection(mistakes[0])
	}
	steps := stepsToDigit(s.game.Grid())
	if len(steps) == 0 {
		grid := s.game.Grid()
		cell := sudoku.Cell(slices.Index(grid[:], 0))
		return []func(){
			s.saying("No technique that numgames knows finds a digit here. The next hint fills in %v.", cell),
			s.making(s.rightMove(cell)),
		}
	}
	plan := []func(){func() { s.env.Out.Paragraph(view.Nudge(s.env.Lang, steps[0].Step)) }}
	for page := range slices.Chunk(steps, stepsPerHint) {
		plan = append(plan, func() { s.explain(page) })
	}
	return append(plan, s.making(s.rightMove(steps[len(steps)-1].Place[0].Cell)))
}

// planCorrection leads to a wrong entry, since nothing sound follows from one.
func (s *session) planCorrection(cell sudoku.Cell) []func() {
	return []func(){
		s.saying("One of your entries in box %d is wrong.", cell.Box()),
		s.saying("The %d in %v is wrong: the puzzle cannot be finished with it.", s.game.Entries()[cell], cell),
		s.making(game.Move{Action: game.Erase, Cell: cell}),
	}
}

func (s *session) saying(format lang.Message, args ...any) func() {
	return func() { s.env.Sayf(format, args...) }
}

func (s *session) making(m game.Move) func() {
	return func() {
		if s.play(m, 0) == nil && !s.over {
			s.env.Sayf("Played for you: %v", m)
		}
	}
}

// A deduction is a step with the candidates that it starts from.
type deduction struct {
	logic.Step
	candidates [len(sudoku.Grid{})][]sudoku.Digit
}

// stepsToDigit returns the steps up to the first that fills a cell, or none
// if the techniques run out before that.
func stepsToDigit(grid sudoku.Grid) []deduction {
	position, err := logic.NewPosition(grid)
	if err != nil {
		return nil
	}
	var steps []deduction
	for step, ok := position.Next(); ok; step, ok = position.Next() {
		d := deduction{Step: step}
		for cell := range sudoku.Cell(len(grid)) {
			d.candidates[cell] = position.Candidates(cell)
		}
		if steps = append(steps, d); len(step.Place) > 0 {
			return steps
		}
		position.Apply(step)
	}
	return nil
}

// explain gives the reasons for some steps, but leaves the digit to the player.
func (s *session) explain(steps []deduction) {
	out, l := s.env.Out, s.env.Lang
	for i, d := range steps {
		if i > 0 {
			out.Println("")
		}
		eliminates := len(d.Place) == 0
		if eliminates {
			out.Paragraph(out.Colors.Strong(view.Technique(l, d.Technique)))
			of := func(cell sudoku.Cell) []sudoku.Digit { return d.candidates[cell] }
			grid := board.Candidates{Board: s.board(), Of: of, Step: d.Step}
			out.Print(grid.Draw(out))
			out.Paragraph(out.Colors.Faint(grid.Legend(l)))
		}
		for _, line := range view.Why(l, d.Step) {
			out.Paragraph(line)
		}
		if eliminates {
			out.Paragraph(view.Outcome(l, d.Step))
		}
	}
}
