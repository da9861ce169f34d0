package sudokucmd

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

type genRecord struct {
	Number     uint64      `json:"number"` // from 1
	Puzzle     sudoku.Grid `json:"puzzle"`
	Solution   sudoku.Grid `json:"solution,omitzero"`
	Holes      int         `json:"holes"`
	Rating     json.Number `json:"rating,omitempty"`
	Difficulty string      `json:"difficulty,omitempty"`
	LowerBound bool        `json:"lower_bound,omitempty"`
}

// header returns the header of CSV, and nothing for other formats.
func (j *genJob) header() string {
	if j.format != cli.CSV {
		return ""
	}
	return strings.Join(j.columns("number", "puzzle", "solution", "holes", "rating", "difficulty"), ",") + "\n"
}

// rated reports whether the output has ratings. Lines have them only with --rate.
func (j *genJob) rated() bool { return j.rate || j.specs[0].graded }

// columns keeps those of a CSV row that the job has.
func (j *genJob) columns(number, puzzle, solution, holes, rating, difficulty string) []string {
	row := []string{number, puzzle}
	if j.solution {
		row = append(row, solution)
	}
	if row = append(row, holes); j.rated() {
		row = append(row, rating, difficulty)
	}
	return row
}

func (j *genJob) print(p *ordered.Page, first uint64, puzzles []sudoku.Grid) {
	var results []sudoku.Result
	if j.solution {
		results = make([]sudoku.Result, len(puzzles))
		sudoku.SolveFirst(results, puzzles)
	}
	for i, grid := range puzzles {
		record := genRecord{Number: first + uint64(i) + 1, Puzzle: grid, Holes: grid.Blanks()}
		if j.solution {
			record.Solution = results[i].Solutions[0]
		}
		if j.format == lineFormat && !j.rate {
			if p.Text = grid.Append(p.Text); j.solution {
				p.Text = record.Solution.Append(append(p.Text, ' '))
			}
			p.Add("\n")
		} else {
			j.printRecord(p, record)
		}
	}
}

func (j *genJob) printRecord(p *ordered.Page, record genRecord) {
	l, out := j.env.Lang, j.env.Out
	title, rating := l.Sprintf("Puzzle %d", record.Number), ""
	if j.rated() {
		grade, _ := logic.Rate(record.Puzzle) // it fails only without a unique solution
		difficulty := grade.Rating.Difficulty()
		record.Rating, record.Difficulty = json.Number(grade.Rating.String()), difficulty.String()
		record.LowerBound, rating = grade.LowerBound, ratingText(grade)
		title = l.Sprintf("Puzzle %d: %s, rated %v", record.Number, view.Difficulty(l, difficulty), rating)
	}
	drawn := board.Board{Puzzle: variant.FromClassic(record.Puzzle)}
	switch {
	case j.format == cli.JSON:
		_ = cli.WriteJSON(p, record) // a page takes every write
	case j.format == cli.CSV:
		p.AddCSV(j.columns(strconv.FormatUint(record.Number, 10), record.Puzzle.String(), record.Solution.String(),
			strconv.Itoa(record.Holes), record.Rating.String(), record.Difficulty)...)
	case j.format == lineFormat && j.solution:
		p.Add(record.Puzzle.String(), " ", record.Solution.String(), " ", rating, " ", record.Difficulty, "\n")
	case j.format == lineFormat:
		p.Add(record.Puzzle.String(), " ", rating, " ", record.Difficulty, "\n")
	case j.solution:
		p.Add("\n", title, "\n", board.SideBySide(out, drawn, board.Board{Puzzle: drawn.Puzzle, Solution: cellsOf(record.Solution)}))
	default:
		p.Add("\n", title, "\n", drawn.Draw(out))
	}
}
