package sudokucmd

import (
	"strconv"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/pkg/sudoku"
)

// A listRecord is one solution. A puzzle that has none gets one record without.
type listRecord struct {
	Line     int    `json:"line"`
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	Error    string `json:"error,omitempty"`
}

// list answers count --list.
func (c counter) list(b *batch, p *ordered.Page) {
	for i, grid := range b.grids {
		if c.format != cli.JSON && c.format != cli.CSV {
			p.Add("\n")
		}
		if damage := b.origins[i].damage; damage != nil {
			c.addSolution(p, listRecord{Line: b.origins[i].line, Error: lang.English.Error(describeDamage(damage))})
			b.damaged(i, p)
			continue
		}
		record, listed := listRecord{Line: b.origins[i].line, Puzzle: grid.String()}, 0
		for solution := range sudoku.Solutions(grid) {
			if listed == c.limit {
				p.Report(b.puzzle(i).locate(lang.Errorf("the list stops at --limit %d; raise it to see more solutions", c.limit)))
				break
			}
			record.Solution = solution.String()
			c.addSolution(p, record)
			listed++
		}
		if listed == 0 {
			c.addSolution(p, record)
		}
	}
}

func (c counter) addSolution(p *ordered.Page, record listRecord) {
	switch {
	case c.format == cli.JSON:
		_ = cli.WriteJSON(p, record) // a page takes every write
	case c.format == cli.CSV:
		p.AddCSV(strconv.Itoa(record.Line), record.Puzzle, record.Solution, record.Error)
	case record.Error != "":
		p.Add(string(statusInvalid), "\n")
	case record.Solution == "":
		p.Add(string(statusOf(sudoku.None)), "\n")
	default:
		p.Add(record.Solution, "\n")
	}
	p.EndResult()
}
