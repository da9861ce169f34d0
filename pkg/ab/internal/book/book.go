// Package book holds strategies worked out in advance: whole ones for small games,
// and openings for large ones.
package book

import (
	"embed"
	"fmt"
	"sync"

	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
	"github.com/numgames/numgames/pkg/ab/internal/symmetry"
)

//go:embed books
var files embed.FS

// decoded holds a *search.Plan for each space.Rules whose book has been opened.
var decoded sync.Map

// Name names the book for some rules: length × symbols, then r for repeats and z for
// no leading zero.
func Name(rules space.Rules) string {
	name := fmt.Sprintf("%dx%d", rules.Length, rules.Symbols)
	if rules.Repeats {
		name += "r"
	}
	if rules.NoLeadingZero {
		name += "z"
	}
	return name
}

// Open returns the book for some rules, or nil if there is none. Its plans have no totals.
func Open(rules space.Rules) *search.Plan {
	if plan, ok := decoded.Load(rules); ok {
		return plan.(*search.Plan)
	}
	var plan *search.Plan
	if data, err := files.ReadFile("books/" + Name(rules) + ".book"); err == nil {
		plan = decode(rules, data)
	}
	decoded.Store(rules, plan)
	return plan
}

// Lookup returns the book's guess after some clues. The clues may follow the book with
// their positions reordered and their symbols renamed, and then so does the guess.
func Lookup(rules space.Rules, clues []space.Clue) (space.Code, bool) {
	plan := Open(rules)
	var written, played []space.Code
	for _, clue := range clues {
		if plan == nil {
			break
		}
		written, played = append(written, plan.Guess), append(played, clue.Guess)
		plan = plan.After(clue.Reply)
	}
	if plan == nil {
		return 0, false
	}
	relabel, ok := symmetry.Find(rules, written, played)
	return relabel.Apply(plan.Guess, rules.Length), ok
}
