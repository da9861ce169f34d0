package format

import "slices"

// maxNotes keeps the notes short when every record has members of new names.
const maxNotes = 8

// A NoteKind is a kind of [Note].
type NoteKind int

// The things that a reader skips or guesses.
const (
	SkippedText    NoteKind = iota + 1 // Count lines were titles or other text; Sample is the first
	SkippedAnswers                     // the column named Sample has solutions or attempts
	SkippedPuzzles                     // the column named Sample has other puzzles
	GuessedSukaku                      // a grid had so few givens that its candidates were taken as clues
	SkippedRules                       // the member named Sample has cages or other rules, which are not read from JSON
)

// A Note tells of something that was skipped or guessed.
type Note struct {
	Kind   NoteKind
	Line   int // where it first happened
	Count  int
	Sample string
}

func (p *Puzzle) note(kind NoteKind, sample string) {
	if p.notes == nil {
		p.notes = new([]Note)
	}
	*p.notes = append(*p.notes, Note{Kind: kind, Sample: sample})
}

// noteBeside records that another grid of the puzzle's row or object was skipped.
func (p *Puzzle) noteBeside(other *Puzzle, name string) {
	if p.Err != nil || other.accompanies(p) {
		p.note(SkippedAnswers, name)
	} else {
		p.note(SkippedPuzzles, name)
	}
}

func (d *detector) note(kind NoteKind, number int, sample string) {
	at := slices.IndexFunc(d.notes, func(n Note) bool { return n.Kind == kind && (kind == SkippedText || n.Sample == sample) })
	switch {
	case at >= 0:
		d.notes[at].Count++
	case len(d.notes) < maxNotes:
		d.notes = append(d.notes, Note{Kind: kind, Line: number, Count: 1, Sample: sample})
	}
}
