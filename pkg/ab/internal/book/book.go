// Package book holds strategies worked out in advance: whole ones for small games,
// and openings for large ones.
package book

import (
	"embed"
	"fmt"
	"sync"

	"github.com/numgames/numgames/pkg/ab/internal/space"
	"github.com/numgames/numgames/pkg/ab/internal/symmetry"
)

//go:embed books
var files embed.FS

// opened holds the first *page for each space.Rules whose book has been asked for.
var opened sync.Map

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

// open returns the first page of the book for some rules, or nil if there is none.
func open(rules space.Rules) *page {
	if first, ok := opened.Load(rules); ok {
		return first.(*page)
	}
	var first *page
	if data, err := files.ReadFile("books/" + Name(rules) + ".book"); err == nil {
		first = &page{data: data}
	}
	opened.Store(rules, first)
	return first
}

// Lookup returns the book's guess after some clues. The clues may follow the book with
// their positions reordered and their symbols renamed, and then so does the guess.
func Lookup(rules space.Rules, clues []space.Clue) (space.Code, bool) {
	at := open(rules)
	var written, played []space.Code
	for _, clue := range clues {
		if at == nil {
			break
		}
		written, played = append(written, at.read(rules)), append(played, clue.Guess)
		at = at.after(clue.Reply)
	}
	if at == nil {
		return 0, false
	}
	relabel, ok := symmetry.Find(rules, written, played)
	return relabel.Apply(at.read(rules), rules.Length), ok
}
