package search

import (
	"github.com/numgames/numgames/pkg/ab/internal/sliced"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// Split groups codes by their reply to a guess, leaving out the win. Codes keep their
// order. Unlike a sliced.Set it needs little memory beyond its result.
func Split(rules space.Rules, codes []space.Code, guess space.Code) []sliced.Cell {
	const width = space.MaxLength + 1
	var sizes, slots [width * width]int32
	replies := make([]uint8, len(codes))
	for i, code := range codes {
		reply := rules.Score(code, guess)
		replies[i] = uint8(reply.Bulls*width + reply.Cows)
		sizes[replies[i]]++
	}
	var cells []sliced.Cell
	for reply, size := range sizes[:rules.Length*width] {
		if size > 0 {
			slots[reply] = int32(len(cells))
			cells = append(cells, sliced.Cell{
				Reply: space.Reply{Bulls: reply / width, Cows: reply % width},
				Codes: make([]space.Code, 0, size),
			})
		}
	}
	for i, code := range codes {
		if code != guess {
			cell := &cells[slots[replies[i]]]
			cell.Codes = append(cell.Codes, code)
		}
	}
	return cells
}
