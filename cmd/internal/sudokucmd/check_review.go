package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku/format"
	"github.com/numgames/numgames/pkg/sudoku/game"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A checker is one worker of a checkJob.
type checker struct {
	*checkJob
	share   []pair
	err     error // that ended the input after the share
	tally   score
	quick   quickMarker
	printer verdictPrinter
	drawn   bool // a board has been shown
}

func (c *checker) Take() bool {
	c.share, c.err = c.pairs.take(c.share[:0])
	return !errors.Is(c.err, io.EOF)
}

func (c *checker) Work(page *ordered.Page) error {
	c.tally = score{answers: len(c.share)}
	c.printer.format, c.printer.colors = c.format, c.env.Out.Colors
	noGrid := errNoGrid()
	quick := c.marking && c.format != gridFormat
	if quick {
		c.quick.listsClashes = c.format == cli.JSON
		c.quick.solve(c.share)
	}
	for i := range c.share {
		var err error
		switch pair := &c.share[i]; {
		case c.minimal:
			err = c.checkMinimal(page, pair.answer.puzzle())
		case quick && c.quick.mark(i, pair):
			c.conclude(page, &c.quick.verdict, pair.puzzle.grid.Blanks())
		case quick && pair.answer.noGrid && pair.puzzle.isPlain():
			c.conclude(page, &verdict{line: pair.answer.line, status: statusInvalid, err: noGrid}, pair.puzzle.grid.Blanks())
			page.ReportFrequent(func() error { return pair.answer.puzzle().locate(noGrid) })
		default:
			err = c.review(page, pair)
		}
		if err != nil {
			return err
		}
		page.EndResult()
	}
	c.addScore(c.tally)
	return c.err
}

// conclude prints and counts the verdict on a puzzle with the given number of blanks.
func (c *checker) conclude(page *ordered.Page, v *verdict, blanks int) {
	page.Text = c.printer.append(page.Text, v)
	c.tally.blanks += blanks
	c.tally.filled += v.filled
	switch v.status {
	case statusComplete:
		c.tally.exact++
	case statusWrong:
		page.Conclude(cli.ErrNo)
	case statusInvalid, statusUnknown:
		page.Conclude(cli.ErrReported)
	}
}

// review checks a grid of any kind.
func (c *checker) review(page *ordered.Page, pair *pair) error {
	answer := pair.answer.puzzle()
	origin := answer
	if pair.puzzle.source != nil {
		origin = pair.puzzle.puzzle()
	}
	if origin.Err != nil {
		c.refuse(page, origin, &verdict{line: answer.Line, status: statusInvalid, err: describeDamage(origin.Err)}, 0)
		return nil
	}
	clues := origin.Clues()
	blanks := clues.Givens.Blanks()
	grid, err := gridOf(answer, clues)
	if err != nil {
		c.refuse(page, answer, &verdict{line: answer.Line, status: statusInvalid, err: err}, blanks)
		return nil
	}
	if origin == answer && slices.Equal(grid, clues.Givens) {
		clues.Givens = make(variant.Grid, len(grid)) // nothing tells entries from givens
	}
	_, marks := answer.Position()
	ctx, cancel := c.budgetFor(clues)
	defer cancel()
	review, err := game.Check(ctx, clues, grid, marks)
	switch {
	case c.ctx.Err() != nil:
		return c.ctx.Err()
	case err != nil:
		clues.Givens = grid
		c.refuse(page, answer, &verdict{line: answer.Line, status: statusUnknown, grid: clues, err: c.overBudget()}, blanks)
		return nil
	}
	c.conclude(page, verdictOf(answer.Line, review), blanks)
	switch {
	case c.format == gridFormat:
		c.separateBoards()
		view.ShowReview(c.env, review)
	case c.format == lineFormat && !c.marking, c.format == cli.CSV && len(review.RubbedOut)+len(review.WrongSums) > 0:
		for _, fault := range view.Faults(c.env.Lang, review) {
			page.Report(answer.locate(lang.Errorf("%s", fault)))
		}
	}
	return nil
}

func (c *checker) budgetFor(clues variant.Puzzle) (context.Context, context.CancelFunc) {
	if _, classic := clues.Classic(); classic {
		return c.ctx, func() {}
	}
	return c.withinBudget(c.ctx)
}

func (c *checker) separateBoards() {
	if c.drawn {
		c.env.Out.Println("")
	}
	c.drawn = true
}

// refuse prints a verdict that has an error, and reports that at the puzzle's place.
func (c *checker) refuse(page *ordered.Page, p *puzzle, v *verdict, blanks int) {
	c.conclude(page, v, blanks)
	describe := func() error {
		if p.Err != nil {
			return p.source.locate(cmp.Or(p.Err.Line, p.Line), v.err)
		}
		return p.locate(v.err)
	}
	if c.marking && v.status == statusInvalid {
		page.ReportFrequent(describe)
	} else {
		page.Report(describe())
	}
}

func errNoGrid() error { return lang.Errorf("this answer holds no grid") }

// gridOf returns the givens and entries of an answer, in the alphabet of its puzzle.
func gridOf(answer *puzzle, clues variant.Puzzle) (variant.Grid, error) {
	switch {
	case answer.Err == nil:
	case answer.Err.Problem == format.NoCells:
		return nil, errNoGrid()
	case answer.Err.Problem == format.SharedLine:
		return nil, lang.Errorf("found %d grids where one was expected; keep only the one to check", answer.Err.Count)
	default:
		return nil, describeDamage(answer.Err)
	}
	written := answer.Clues()
	if size := clues.Kind.Size(); written.Kind.Size() != size {
		return nil, lang.Errorf("this answer is %d×%[1]d, but its puzzle is %d×%[2]d", written.Kind.Size(), size)
	}
	entries, _ := answer.Position()
	grid := make(variant.Grid, len(entries))
	for cell, entry := range entries {
		grid[cell] = max(entry, written.Givens[cell])
	}
	// A grid that lacks 0 or G does not show which alphabet it has.
	respelt := make(variant.Grid, len(grid))
	for cell, digit := range grid {
		respelt[cell], _ = clues.Alphabet.Digit(written.Alphabet.Symbol(digit))
		if int(respelt[cell]) > clues.Kind.Size() || digit != 0 && respelt[cell] == 0 {
			return grid, nil
		}
	}
	return respelt, nil
}
