package sudokucmd

import (
	"context"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func (s *solver) solveKind(ctx context.Context, p variant.Puzzle) (variant.Result, error) {
	if !s.first {
		return variant.Solve(ctx, p)
	}
	for solution, err := range variant.Solutions(ctx, p) {
		return variant.Result{Status: sudoku.Solved, Solutions: []variant.Grid{solution}}, err
	}
	return variant.Result{Status: sudoku.None}, nil
}

// addKind prints the answer to a puzzle of another kind. An error means that its time ran out.
func (s *solver) addKind(p *ordered.Page, given puzzle, result variant.Result, err error) {
	defer p.EndResult()
	clues := *given.Variant
	if s.kinds.ctx.Err() != nil {
		return
	}
	if err != nil {
		s.printKind(p, given, solveAnswer{status: statusUnknown}, lang.English.Error(s.kinds.input.overBudget()))
		s.kinds.giveUp(given, p)
		return
	}
	var broken []string
	if result.Status == sudoku.None {
		broken = view.BrokenRules(lang.English, clues)
	}
	s.printKind(p, given, solveAnswer{statusOf(result.Status), result.Solutions}, lang.English.List(broken))
	if len(broken) > 0 {
		p.ReportFrequent(func() error {
			return given.locate(view.NotUnique(s.env.Lang, clues, &logic.NotUniqueError{Status: sudoku.None}))
		})
	}
	if len(result.Solutions) != 1 {
		p.Conclude(cli.ErrNo)
	}
}

func (s *solver) printKind(p *ordered.Page, given puzzle, answer solveAnswer, why string) {
	solutions := []string{}
	for _, solution := range answer.solutions {
		solutions = append(solutions, given.Variant.Alphabet.Format(solution))
	}
	switch {
	case s.format == gridFormat:
		s.draw(p, given, answer)
	case s.format != lineFormat:
		s.addRecord(p, solveRecord{given.Line, given.Text(), answer.status, solutions, why, kindFieldsOf(given.Variant)})
	case len(solutions) == 1:
		p.Add(solutions[0], "\n")
	default:
		p.Add(strings.Join(append([]string{string(answer.status)}, solutions...), " "), "\n")
	}
}
