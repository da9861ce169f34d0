package ab

import (
	"iter"
	"slices"
)

// CheckClue returns a *CodeError for a bad guess, and a *ReplyError for a reply
// that no code can give to it.
func (r Rules) CheckClue(clue Clue) error {
	packed, err := r.packClues([]Clue{clue})
	if err != nil {
		return err
	}
	if !r.space().Consistent(packed) {
		return &ReplyError{Clue: clue}
	}
	return nil
}

// Count returns the number of codes that fit every clue.
func (r Rules) Count(clues []Clue) (int, error) {
	packed, err := r.packClues(clues)
	if err != nil {
		return 0, err
	}
	return r.space().Count(packed), nil
}

// Candidates returns the codes that fit every clue, in ascending order. They are
// found as they are asked for, so that millions take no more memory than one.
func (r Rules) Candidates(clues []Clue) (iter.Seq[Code], error) {
	packed, err := r.packClues(clues)
	if err != nil {
		return nil, err
	}
	alphabet := r.Alphabet()
	return func(yield func(Code) bool) {
		for code := range r.space().Candidates(packed) {
			if !yield(spell(code, r.Digits, alphabet)) {
				return
			}
		}
	}, nil
}

// Suspects explains a contradiction. It returns the index of every clue whose
// reply could be the only wrong one: without it, some code fits all the others.
// The list is empty if the clues agree, or if at least two replies are wrong.
func (r Rules) Suspects(clues []Clue) ([]int, error) {
	packed, err := r.packClues(clues)
	if err != nil || r.space().Consistent(packed) {
		return nil, err
	}
	var suspects []int
	for i := range packed {
		if r.space().Consistent(slices.Concat(packed[:i], packed[i+1:])) {
			suspects = append(suspects, i)
		}
	}
	return suspects, nil
}
