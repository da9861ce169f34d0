package contest

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// A History is a game's finished rounds as the text that bots are given.
type History struct {
	columns map[string]int // the place of each player
	rounds  int
	rows    []byte
}

// NewHistory starts the history of a game between the named players.
func NewHistory(names []string) *History {
	h := &History{columns: make(map[string]int, len(names))}
	for i, name := range names {
		h.columns[name] = i
	}
	return h
}

// Add appends a round, leaving out any player who has no columns.
func (h *History) Add(round golden.Round) {
	cells := make([]golden.Number, 1+2*len(h.columns))
	cells[0] = round.Golden
	for _, player := range round.Players {
		if place, known := h.columns[player.Name]; known {
			copy(cells[1+2*place:][:2], player.Numbers)
		}
	}
	h.rows = appendLine(h.rows, cells)
	h.rounds++
}

// Text returns the history so far. Later rounds do not affect it.
func (h *History) Text() io.Reader {
	header := fmt.Sprintf("%d\t%d\n", h.rounds, 1+2*len(h.columns))
	return io.MultiReader(strings.NewReader(header), bytes.NewReader(h.rows))
}

func appendLine(line []byte, cells []golden.Number) []byte {
	for i, cell := range cells {
		if i > 0 {
			line = append(line, '\t')
		}
		line, _ = cell.AppendText(line) // it never fails
	}
	return append(line, '\n')
}
