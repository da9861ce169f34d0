package game

import (
	"encoding/json"
	"time"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
)

const (
	saveFormat  = "numgames sudoku"
	saveVersion = 1
)

// The reasons why Decode refuses.
var (
	ErrDamaged = lang.Errorf("this is not a saved sudoku, or it is damaged")
	ErrNewer   = lang.Errorf("this game was saved by a newer numgames")
)

// An envelope is the part of a save that every version has.
type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A save lists the moves rather than the position, so that undo outlasts a break.
type save struct {
	envelope
	Puzzle  string   `json:"puzzle"`
	Seconds uint32   `json:"seconds"`
	Hints   int      `json:"hints"`
	Moves   []string `json:"moves"`
}

// Encode returns the game as a line of JSON.
func (g *Game) Encode() ([]byte, error) {
	s := save{
		envelope: envelope{saveFormat, saveVersion},
		Puzzle:   g.givens.String(),
		Seconds:  uint32(g.Elapsed / time.Second),
		Hints:    g.Hints,
		Moves:    make([]string, len(g.moves)),
	}
	for i, m := range g.moves {
		s.Moves[i] = m.String()
	}
	data, err := json.Marshal(s)
	return append(data, '\n'), err
}

// Decode returns the game that Encode wrote, or ErrDamaged or ErrNewer.
func Decode(data []byte) (*Game, error) {
	var s save
	switch err := json.Unmarshal(data, &s.envelope); {
	case err != nil, s.Format != saveFormat, s.Version < 1:
		return nil, ErrDamaged
	case s.Version > saveVersion:
		return nil, ErrNewer
	case json.Unmarshal(data, &s) != nil, s.Hints < 0:
		return nil, ErrDamaged
	}
	givens, err := sudoku.Parse(s.Puzzle)
	if err != nil {
		return nil, ErrDamaged
	}
	g, err := New(givens)
	if err != nil {
		return nil, ErrDamaged
	}
	g.Elapsed, g.Hints = time.Duration(s.Seconds)*time.Second, s.Hints
	for _, text := range s.Moves {
		if m, err := ParseMove(text); err != nil || g.Play(m) != nil {
			return nil, ErrDamaged
		}
	}
	return g, nil
}
