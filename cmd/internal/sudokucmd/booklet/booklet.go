// Package booklet lays sudoku puzzles out on pages, and writes those as PDF or SVG.
package booklet

import (
	"slices"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/sudoku"
)

// A Paper is a page size. Every length in this package is in points.
type Paper struct {
	name          string
	width, height float64
}

// The papers.
var (
	A4     = Paper{"a4", 595.28, 841.89}
	Letter = Paper{"letter", 612, 792}
)

func (p Paper) String() string { return p.name }

// A Puzzle is one puzzle of a booklet.
type Puzzle struct {
	Givens, Solution sudoku.Grid
	Grade            string
}

// A Booklet is numbered puzzles, with their answers at the back.
type Booklet struct {
	Title     string
	Lang      lang.Language
	Paper     Paper
	PerPage   int // 1, 2, 4 or 6
	NoAnswers bool
	Puzzles   []Puzzle
}

const (
	answersPerPage = 12

	margin     = 45.0
	headHeight = 34.0
	footHeight = 14.0
	gutter     = 22.0

	titleSize   = 16.0
	captionSize = 11.0
	footSize    = 9.0
)

// Pages returns how many pages the booklet has.
func (b *Booklet) Pages() int {
	if b.NoAnswers {
		return b.puzzlePages()
	}
	return b.puzzlePages() + (len(b.Puzzles)+answersPerPage-1)/answersPerPage
}

func (b *Booklet) puzzlePages() int { return (len(b.Puzzles) + b.PerPage - 1) / b.PerPage }

// page draws the page with the given index, from 0.
func (b *Booklet) page(index int) *drawing {
	heading, perPage, first := b.Title, b.PerPage, index*b.PerPage
	answers := index >= b.puzzlePages()
	if answers {
		heading, perPage, first = b.Lang.Text("Answers"), answersPerPage, (index-b.puzzlePages())*answersPerPage
	}
	d := &drawing{}
	b.drawHeadAndFoot(d, heading, index+1)
	for i, slot := range b.slots(perPage) {
		if first+i == len(b.Puzzles) {
			break
		}
		puzzle := b.Puzzles[first+i]
		if answers {
			d.caption(slot, first+i+1, "")
			d.grid(slot, puzzle.Givens, puzzle.Solution)
		} else {
			d.caption(slot, first+i+1, puzzle.Grade)
			d.grid(slot, puzzle.Givens, puzzle.Givens)
		}
	}
	return d
}

func (b *Booklet) drawHeadAndFoot(d *drawing, heading string, number int) {
	// A long title shrinks to fit. Few letters are wider than this, for their size.
	const letterWidth = 0.7
	right := b.Paper.width - margin
	size := min(titleSize, (right-margin)/(letterWidth*float64(screen.Width(heading))))
	d.texts = append(d.texts,
		text{point: point{margin, margin + titleSize/2}, content: heading, size: size, bold: true},
		text{
			point: point{b.Paper.width / 2, b.Paper.height - margin + footHeight}, content: strconv.Itoa(number),
			size: footSize, shade: grey, centred: true,
		})
	d.lines = append(d.lines, line{point{margin, margin + titleSize}, point{right, margin + titleSize}, 0.5, grey})
}

// A square is where a grid goes, by its top left corner.
type square struct {
	point
	side float64
}

// slots returns the largest squares that fit n to a page, each below a caption.
func (b *Booklet) slots(n int) []square {
	const captionHeight = 1.7 * captionSize
	columns := slices.IndexFunc([]int{0, 2, 6, answersPerPage}, func(most int) bool { return n <= most })
	rows := n / columns
	width := (b.Paper.width - 2*margin + gutter) / float64(columns)
	height := (b.Paper.height - 2*margin - headHeight - footHeight + gutter) / float64(rows)
	side := min(width, height-captionHeight) - gutter

	// Spare room is shared out evenly around the grids.
	left := margin + (width-gutter-side)/2
	top := margin + headHeight + captionHeight + (height-gutter-captionHeight-side)/2
	slots := make([]square, n)
	for i := range slots {
		slots[i] = square{point{left + float64(i%columns)*width, top + float64(i/columns)*height}, side}
	}
	return slots
}
