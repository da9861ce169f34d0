package sudokucmd

import (
	"iter"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A listRecord is one solution. A puzzle that has none gets one record without.
type listRecord struct {
	Line     int    `json:"line"`
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	Error    string `json:"error,omitempty"`
	kindFields
}

// list answers count --list.
func (c counter) list(b *batch, p *ordered.Page) {
	for i := range b.grids {
		if c.format != cli.JSON && c.format != cli.CSV {
			p.Add("\n")
		}
		if given := b.puzzle(i); given.Err == nil {
			c.listSolutions(given, p)
		} else {
			c.addSolution(p, listRecord{Line: given.Line, Error: lang.English.Error(describeDamage(given.Err))})
			b.damaged(i, p)
		}
	}
}

func (c counter) listSolutions(given puzzle, p *ordered.Page) {
	record, listed := listRecord{Line: given.Line, Puzzle: given.Text(), kindFields: kindFieldsOf(given.Variant)}, 0
	clues := given.Clues()
	for solution, err := range c.solutions(given) {
		switch {
		case err != nil && c.ctx.Err() != nil:
			return
		case err != nil:
			record.Solution, record.Error = "", lang.English.Error(c.input.overBudget())
			c.addSolution(p, record)
			c.giveUp(given, p)
			return
		case listed == c.limit:
			p.Report(given.locate(lang.Errorf("the list stops at --limit %d; raise it to see more solutions", c.limit)))
			return
		}
		if listed++; c.format == gridFormat {
			p.Add(c.env.Lang.Sprintf("Solution %d", listed), "\n", board.Board{Puzzle: clues, Solution: solution}.Draw(c.env.Out))
			p.EndResult()
		} else {
			record.Solution = clues.Alphabet.Format(solution)
			c.addSolution(p, record)
		}
	}
	if listed == 0 {
		c.addSolution(p, record)
	}
}

// solutions yields each solution, and last an error if the time runs out.
func (c counter) solutions(given puzzle) iter.Seq2[variant.Grid, error] {
	return func(yield func(variant.Grid, error) bool) {
		if given.Variant == nil {
			for solution := range sudoku.Solutions(given.Givens) {
				if !yield(cellsOf(solution), nil) {
					return
				}
			}
			return
		}
		ctx, cancel := c.input.withinBudget(c.ctx)
		defer cancel()
		for solution, err := range variant.Solutions(ctx, *given.Variant) {
			if !yield(solution, err) {
				return
			}
		}
	}
}

func (c counter) addSolution(p *ordered.Page, record listRecord) {
	switch {
	case c.format == cli.JSON:
		_ = cli.WriteJSON(p, record) // a page takes every write
	case c.format == cli.CSV:
		p.AddCSV(strconv.Itoa(record.Line), record.Puzzle, record.Solution, record.Error)
	case record.Puzzle == "":
		p.Add(string(statusInvalid), "\n")
	case record.Error != "":
		p.Add(string(statusUnknown), "\n")
	case record.Solution == "":
		p.Add(string(statusOf(sudoku.None)), "\n")
	default:
		p.Add(record.Solution, "\n")
	}
	p.EndResult()
}
