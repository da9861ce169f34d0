package hint

import (
	"context"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A Grade is how hard a puzzle of any kind is.
type Grade struct {
	Difficulty logic.Difficulty
	Technique  logic.Technique // the hardest; empty for a full grid
	Unsolved   bool            // hints do not finish the puzzle
	Classic    bool            // whether there is a Rating
	Rating     logic.Rating
}

// Rate grades a puzzle. The error is that of ctx, or a *logic.NotUniqueError.
func Rate(ctx context.Context, p variant.Puzzle) (Grade, error) {
	if grid, ok := p.Classic(); ok {
		return RateClassic(grid)
	}
	g, err := variant.Rate(ctx, p)
	return Grade{Difficulty: g.Difficulty, Technique: g.Technique, Unsolved: g.Unsolved}, err
}

// RateClassic is Rate for a classic grid.
func RateClassic(grid sudoku.Grid) (Grade, error) {
	g, err := logic.Rate(grid)
	return Grade{Difficulty: g.Rating.Difficulty(), Technique: g.Technique, Unsolved: g.LowerBound, Classic: true, Rating: g.Rating}, err
}

// Number returns the rating, such as "3.8", or "" if there is none.
func (g Grade) Number() string {
	if !g.Classic {
		return ""
	}
	return g.Rating.String()
}

// Figure is Number with a "+" if the rating is only a lower bound.
func (g Grade) Figure() string {
	if g.Classic && g.Unsolved {
		return g.Number() + "+"
	}
	return g.Number()
}
