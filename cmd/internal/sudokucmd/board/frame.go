package board

import (
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/sudoku"
)

const side = 9

// A table holds the lines of text in each cell.
type table [side * side][]string

// A rule is the left end, the crossing and the right end of a horizontal border.
type rule [3]string

// A frame draws the borders and labels around cells.
type frame struct {
	colors              screen.Palette
	labels              bool
	across, down        string
	top, middle, bottom rule
}

// newFrame keeps to ASCII off a terminal, where text may end up anywhere.
func newFrame(out *cli.Output, labels bool) frame {
	f := frame{colors: out.Colors, labels: labels}
	if out.Terminal {
		f.across, f.down = "─", "│"
		f.top, f.middle, f.bottom = rule{"┌", "┬", "┐"}, rule{"├", "┼", "┤"}, rule{"└", "┴", "┘"}
	} else {
		plain := rule{"+", "+", "+"}
		f.across, f.down, f.top, f.middle, f.bottom = "-", "|", plain, plain, plain
	}
	return f
}

func (f frame) draw(cells *table) []string {
	widths := cells.widths()
	var lines []string
	if f.labels {
		lines = append(lines, f.heading(widths))
	}
	lines = append(lines, f.rule(f.top, widths))
	for row := range side {
		if row > 0 && row%3 == 0 {
			lines = append(lines, f.rule(f.middle, widths))
		}
		lines = append(lines, f.row(row+1, cells[row*side:][:side], widths)...)
	}
	return append(lines, f.rule(f.bottom, widths))
}

func (t *table) widths() (widths [side]int) {
	for cell, lines := range t {
		for _, line := range lines {
			widths[cell%side] = max(widths[cell%side], screen.Width(line))
		}
	}
	return widths
}

// margin returns what stands to the left of the border.
func (f frame) margin(label string) string {
	if !f.labels {
		return ""
	}
	return f.colors.Faint(screen.PadRight(label, 2))
}

func (f frame) heading(widths [side]int) string {
	line := f.margin("")
	for column, width := range widths {
		if column%3 == 0 {
			line += " "
		}
		line += screen.PadRight(" "+f.colors.Faint(digitText(sudoku.Digit(column+1))), width)
	}
	return strings.TrimRight(line, " ")
}

func (f frame) rule(r rule, widths [side]int) string {
	var boxes [3]string
	for column, width := range widths {
		boxes[column/3] += strings.Repeat(f.across, width)
	}
	return f.margin("") + f.colors.Faint(r[0]+strings.Join(boxes[:], r[1])+r[2])
}

// row draws as many lines as the row's tallest cell has.
func (f frame) row(number int, cells [][]string, widths [side]int) []string {
	height := 0
	for _, cell := range cells {
		height = max(height, len(cell))
	}
	border, label := f.colors.Faint(f.down), strconv.Itoa(number)
	lines := make([]string, height)
	for i := range lines {
		var line strings.Builder
		line.WriteString(f.margin(label))
		for column, cell := range cells {
			if column%3 == 0 {
				line.WriteString(border)
			}
			text := ""
			if i < len(cell) {
				text = cell[i]
			}
			line.WriteString(screen.PadRight(text, widths[column]))
		}
		lines[i], label = line.String()+border, ""
	}
	return lines
}
