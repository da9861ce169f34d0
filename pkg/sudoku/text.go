package sudoku

import (
	"encoding/binary"
	"fmt"
	"slices"
	"unicode/utf8"
)

// Text is converted eight cells at a time, a byte of a word each.
const (
	everyByte = 0x0101010101010101
	highBits  = 0x80 * everyByte
)

// enumName returns the name of a constant, or text such as "Status(9)" for an unknown value.
func enumName[T ~uint8](typeName string, value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%s(%d)", typeName, uint8(value))
}

// A LengthError reports text that does not have 81 cells.
type LengthError struct {
	Cells int
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("a puzzle has 81 cells, not %d", e.Cells)
}

// A CharError reports a character that is neither a digit nor a blank.
type CharError struct {
	Cell Cell
	Char rune
}

func (e *CharError) Error() string {
	return fmt.Sprintf("%v holds %q, which is not a digit or '.'", e.Cell, e.Char)
}

// Parse reads exactly 81 cells in reading order, with '.' or '0' for a blank.
// The error is a [*LengthError] or a [*CharError]. Package format reads other
// layouts.
func Parse(text string) (Grid, error) {
	var g Grid
	if n := utf8.RuneCountInString(text); n != len(g) {
		return Grid{}, &LengthError{Cells: n}
	}
	for i, char := range text {
		switch {
		case '0' <= char && char <= '9':
			g[i] = Digit(char - '0')
		case char != '.':
			return Grid{}, &CharError{Cell: Cell(i), Char: char}
		}
	}
	return g, nil
}

// String returns the 81 cells on one line, with '.' for a blank.
func (g Grid) String() string {
	return string(g.Append(make([]byte, 0, len(g))))
}

// Append adds the text of [Grid.String] to dst and returns the longer slice.
func (g Grid) Append(dst []byte) []byte {
	dst = slices.Grow(dst, len(g))[:len(dst)+len(g)]
	cells, text := g.raw(), (*[len(g)]byte)(dst[len(dst)-len(g):])
	write := func(at int) {
		digits := binary.LittleEndian.Uint64(cells[at:])
		blanks := (highBits - digits) & highBits
		binary.LittleEndian.PutUint64(text[at:], digits+'0'*everyByte-blanks>>6) // '.' is '0' - 2
	}
	for at := 0; at < 80; at += 16 {
		write(at)
		write(at + 8)
	}
	write(len(g) - 8)
	return dst
}

// MarshalText returns the text of [Grid.String].
func (g Grid) MarshalText() ([]byte, error) { return g.Append(nil), nil }

// UnmarshalText reads what [Parse] reads, without allocating.
// After an error g is empty.
func (g *Grid) UnmarshalText(text []byte) (err error) {
	if len(text) != len(g) || !g.read((*[len(g)]byte)(text)) {
		*g, err = Parse(string(text))
	}
	return err
}

func (g *Grid) read(text *[81]byte) (ok bool) {
	var wrong uint64
	cells := g.raw()
	read := func(at int) {
		values := binary.LittleEndian.Uint64(text[at:]) ^ '0'*everyByte // '.' becomes 0x1e
		notDigit := values & (0x10 * everyByte)
		dots := notDigit - notDigit>>4 // 0x0f for what must be a '.'
		digits := values ^ dots<<1
		// Only 0 to 9 stay below 16 when 6 is added, and only 0 when 15 is.
		wrong |= digits | (digits + (dots | 6*everyByte))
		binary.LittleEndian.PutUint64(cells[at:], digits)
	}
	for at := 0; at < 80; at += 16 {
		read(at)
		read(at + 8)
	}
	read(len(g) - 8)
	return wrong&(0xf0*everyByte) == 0
}
