package booklet

import (
	"strconv"

	"github.com/numgames/numgames/pkg/sudoku"
)

// A drawing is one page, in terms that PDF and SVG share.
type drawing struct {
	lines []line
	texts []text
}

// A point is measured from the top left corner of the page.
type point struct{ x, y float64 }

// A shade runs from black at 0 to white at 255.
type shade uint8

const (
	black shade = 0
	grey  shade = 90
	light shade = 140
)

type line struct {
	from, to point
	width    float64
	shade    shade
}

// A text starts at its point, on the baseline.
type text struct {
	point
	content string
	size    float64
	bold    bool
	shade   shade
	centred bool // on its point; only digits can be
}

// The size of a digit in Helvetica, regular or bold, for a font size of 1.
const (
	digitWidth  = 0.556
	digitHeight = 0.703
)

func (d *drawing) caption(slot square, number int, grade string) {
	label, baseline := strconv.Itoa(number), slot.y-0.6*captionSize
	d.texts = append(d.texts, text{point: point{slot.x, baseline}, content: label, size: captionSize, bold: true})
	if grade != "" {
		after := slot.x + (digitWidth*float64(len(label))+0.8)*captionSize
		d.texts = append(d.texts, text{point: point{after, baseline}, content: grade, size: captionSize, shade: grey})
	}
}

// grid draws digits. Where some are not givens, the givens are bold.
func (d *drawing) grid(slot square, givens, digits sudoku.Grid) {
	cellSide, thick := slot.side/9, 0.6+slot.side/220
	rule := func(i int, width float64, s shade) {
		at, end := float64(i)*cellSide, point{slot.x + slot.side, slot.y + slot.side}
		d.lines = append(d.lines,
			line{point{slot.x, slot.y + at}, point{end.x, slot.y + at}, width, s},
			line{point{slot.x + at, slot.y}, point{slot.x + at, end.y}, width, s})
	}
	for _, i := range []int{1, 2, 4, 5, 7, 8} {
		rule(i, thick/4, light)
	}
	for _, i := range []int{0, 3, 6, 9} {
		rule(i, thick, black)
	}

	size := 0.62 * cellSide
	for cell := range sudoku.Cell(len(digits)) {
		if digits[cell] == 0 {
			continue
		}
		digit := text{content: strconv.Itoa(int(digits[cell])), size: size, centred: true}
		digit.x = slot.x + (float64(cell.Col())-0.5)*cellSide
		digit.y = slot.y + (float64(cell.Row())-0.5)*cellSide + digitHeight*size/2
		digit.bold = givens[cell] != 0 && givens != digits
		d.texts = append(d.texts, digit)
	}
}
