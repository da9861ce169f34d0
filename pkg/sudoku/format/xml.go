package format

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

// An xmlReader reads OpenSudoku's files, which have a <game data="…"/>
// element for each puzzle.
type xmlReader struct {
	decoder *xml.Decoder
	source  *io.LimitedReader // bounds what is read for one puzzle
	before  int               // how many lines came before the document
	found   bool
}

func newXMLReader(source io.Reader, line int) *xmlReader {
	limited := &io.LimitedReader{R: source}
	decoder := xml.NewDecoder(limited)
	decoder.Strict = false
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return &xmlReader{decoder: decoder, source: limited, before: line - 1}
}

// read appends the next puzzle to puzzles.
func (r *xmlReader) read(puzzles []Puzzle) ([]Puzzle, error) {
	r.source.N = maxLineBytes
	for {
		line, _ := r.decoder.InputPos()
		line += r.before
		token, err := r.decoder.Token()
		if err != nil {
			return puzzles, r.explain(err, line)
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "game" {
			r.found = true
			return append(puzzles, parseGame(line, element)), nil
		}
	}
}

func (r *xmlReader) explain(err error, line int) error {
	_, malformed := errors.AsType[*xml.SyntaxError](err)
	switch {
	case malformed, r.source.N == 0:
		return &Error{Line: line, Problem: BadXML}
	case errors.Is(err, io.EOF) && !r.found:
		return ErrNoPuzzle
	}
	return err
}

func parseGame(line int, game xml.StartElement) Puzzle {
	var data string
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" {
			data = strings.TrimSpace(fold([]byte(attribute.Value)))
		}
	}
	if strings.Contains(data, "|") {
		return parseSavedGame(line, data)
	}
	grid, err := parseCells(data)
	if err != nil {
		return damaged(line, err)
	}
	return Puzzle{Line: line, Givens: grid}
}

// parseSavedGame reads a game exported in mid-play: "version: N", then
// "digit|notes|editable|" for each cell.
func parseSavedGame(line int, data string) Puzzle {
	if rest, ok := strings.CutPrefix(data, "version: "); ok {
		data = strings.TrimSpace(strings.TrimLeft(rest, "0123456789"))
	}
	fields := strings.Split(strings.TrimSuffix(data, "|"), "|")
	if len(fields) != 3*gridCells {
		return damaged(line, &Error{Problem: LineLength, Count: len(fields) / 3})
	}
	var digits strings.Builder
	for cell := range gridCells {
		digits.WriteString(fields[3*cell])
	}
	grid, err := parseCells(digits.String())
	if err != nil {
		return damaged(line, err)
	}
	var entries sudoku.Grid
	for cell := range grid {
		if fields[3*cell+2] == "1" {
			entries[cell], grid[cell] = grid[cell], 0
		}
	}
	return Puzzle{Line: line, Givens: grid, Entries: entries}
}
