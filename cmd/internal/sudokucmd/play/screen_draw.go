package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// The panel to the right of the board is this many columns wide.
const (
	narrowestPanel = 19
	widestPanel    = 48
)

// draw shows the board, the panel beside it, and a status line at the foot.
func (f *fullScreen) draw() {
	f.terminal.Clear()
	width, height := f.terminal.Size()
	room := max(width-narrowestPanel-1, width/2)
	if f.paused {
		f.terminal.PutStr(1, 1, f.Env.Lang.Text("Paused. Press any key to go on."))
	} else {
		shown := f.drawBoard(room, height-1)
		f.drawPanel(shown+1, min(width-shown-1, widestPanel), height-1)
	}
	f.terminal.PutStrStyled(0, height-1, screen.PadRight(f.statusLine(), width), tcell.StyleDefault.Reverse(true))
	f.terminal.Show()
}

// drawBoard returns the columns that it took. A board that is too large scrolls with the cursor.
func (f *fullScreen) drawBoard(width, height int) int {
	b := f.board()
	if f.picture != nil {
		b = *f.picture
	}
	f.canvas = b.Fit(width, height)
	f.followCursor(width, height)
	width = min(width, f.canvas.Width())

	kind := b.Puzzle.Kind
	houses, digit := kind.HousesOf(f.cursor), f.game.Grid()[f.cursor]
	for y, row := range f.canvas[f.top:min(f.top+height, len(f.canvas))] {
		for x := range min(width, len(row)-f.left) {
			glyph := row[f.left+x]
			var light lighting
			if glyph.InCell {
				light.cursor = glyph.Cell == f.cursor
				light.house = slices.ContainsFunc(kind.HousesOf(glyph.Cell), func(h int) bool { return slices.Contains(houses, h) })
				light.sameDigit = digit != 0 && glyph.Digit == digit
				if light.house && glyph.Rune == '.' {
					glyph.Rune = ':' // so that the houses show without colour too
				}
			}
			f.terminal.SetContent(x, y, glyph.Rune, nil, f.style(glyph.Role, light).Underline(glyph.Underlined))
		}
	}
	return width
}

// followCursor scrolls no more than it takes to show the cursor's cell and its borders.
func (f *fullScreen) followCursor(width, height int) {
	const around = 4
	for y, row := range f.canvas {
		for x, glyph := range row {
			if glyph.InCell && glyph.Cell == f.cursor {
				f.left, f.top = max(min(f.left, x-around), x+2-width), max(min(f.top, y-around/2), y+2-height)
			}
		}
	}
	f.left = max(0, min(f.left, f.canvas.Width()-width))
	f.top = max(0, min(f.top, len(f.canvas)-max(height, 1)))
}

// lighting says how a glyph relates to the cursor.
type lighting struct{ cursor, house, sameDigit bool }

// style leaves the terminal's own background alone, which may be light or dark.
// Lit cells set both colours, to be legible on either.
func (f *fullScreen) style(role board.Role, light lighting) tcell.Style {
	style := tcell.StyleDefault.
		Bold(role == board.Given || role >= board.Stressed).
		Dim((role == board.Faint || role == board.PencilMark) && !light.cursor && !light.sameDigit).
		StrikeThrough(role == board.Eliminated)
	if !f.Env.Out.Colors.Enabled {
		return style.Reverse(light.cursor || light.sameDigit || role == board.Eliminated || role == board.Stressed)
	}
	switch {
	case role == board.Eliminated, role == board.Clashing && !light.cursor:
		return style.Foreground(tcell.ColorWhite).Background(tcell.ColorMaroon)
	case role == board.Placed:
		return style.Foreground(tcell.ColorBlack).Background(tcell.ColorLime)
	case role == board.Stressed:
		return style.Foreground(tcell.ColorBlack).Background(tcell.ColorYellow)
	case light.cursor:
		return style.Reverse(true)
	case light.sameDigit:
		return style.Foreground(tcell.ColorBlack).Background(tcell.ColorAqua)
	case light.house && role == board.Entry:
		return style.Foreground(tcell.ColorAqua).Background(houseBackground)
	case light.house:
		return style.Foreground(tcell.ColorWhite).Background(houseBackground)
	case role == board.Entry:
		return style.Foreground(tcell.ColorTeal)
	}
	return style
}

// houseBackground is a dark blue, which terminals of 8 colours show as blue.
const houseBackground = tcell.Color18

func (f *fullScreen) statusLine() string {
	l, puzzle := f.Env.Lang, f.game.Puzzle()
	parts := []string{" " + puzzle.Kind.Place(f.cursor).String()}
	switch {
	case f.entering:
		return parts[0] + "   " + l.Text("Type the givens, with a dot for each blank.")
	case f.pencil:
		parts = append(parts, l.Text("pencil"))
	default:
		parts = append(parts, l.Text("pen"))
	}
	if f.graded {
		parts = append(parts, view.Difficulty(l, f.Difficulty))
	}
	blanks := f.game.Grid().Blanks()
	parts = append(parts, l.Sprintf(lang.Plural(blanks, "%d cell to go, time %s", "%d cells to go, time %s"), blanks, f.clock()))
	if marks := f.game.Marks()[f.cursor]; marks != 0 && !f.paused {
		var symbols []rune
		for digit := range marks.All() {
			symbols = append(symbols, puzzle.Alphabet.Symbol(digit))
		}
		parts = append(parts, l.Sprintf("marks: %s", string(symbols)))
	}
	return strings.Join(parts, "   ")
}

func (f *fullScreen) drawPanel(x, width, height int) {
	if width < 1 || height < 1 {
		return
	}
	var lines []string
	if !f.entering {
		lines = append(f.digitsLeft(width), "")
	}
	body := f.keyList()
	if len(f.message) > 0 {
		body = screen.Wrap(strings.Join(f.message, "\n\n"), width)
	}
	if len(lines)+len(body) > height {
		lines = nil // what there is to read comes first
	}
	f.scroll = max(0, min(f.scroll, len(body)-height))
	if lines = append(lines, body[f.scroll:]...); len(lines) > height {
		lines = append(lines[:height-1], f.Env.Lang.Text("PgDn: more"))
	}
	for y, line := range lines {
		f.terminal.PutStr(x, y, line)
	}
}

// digitsLeft tells how many of each digit are still to be placed.
func (f *fullScreen) digitsLeft(width int) []string {
	puzzle := f.game.Puzzle()
	size := puzzle.Kind.Size()
	placed := make([]int, size+1)
	for _, digit := range f.game.Grid() {
		placed[digit]++
	}
	var counts []string
	for digit := 1; digit <= size; digit++ {
		count := fmt.Sprintf("%c×%d", puzzle.Alphabet.Symbol(variant.Digit(digit)), size-placed[digit])
		if placed[digit] >= size {
			count = "-"
		}
		counts = append(counts, screen.PadRight(count, len("9x25 ")))
	}
	lines := []string{f.Env.Lang.Text("Digits left")}
	for row := range slices.Chunk(counts, max(1, min(width/len("9x25 "), (size+2)/3))) {
		lines = append(lines, strings.Join(row, ""))
	}
	return lines
}

func (f *fullScreen) keyList() []string {
	var lines []string
	for _, b := range f.bindings() {
		if b.help != "" {
			lines = append(lines, screen.PadRight(b.shown, len("Del ")+1)+" "+f.Env.Lang.Text(b.help))
		}
	}
	return lines
}
