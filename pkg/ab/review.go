package ab

import "slices"

// A Remark describes one guess of a game.
type Remark struct {
	Clue Clue
	// Before and After count the codes that fitted before the reply and after it.
	Before, After int
	// Ignored is the index of the first earlier clue that had ruled the guess out,
	// or -1 if the guess could have been the secret.
	Ignored int
	// Advice is what the adviser would have played instead.
	Advice Code
}

// Review goes over the guesses of a game, and asks an adviser, such as a Hard
// guesser, what it would have played at each turn. After a reply that ruled nothing
// out, the advice is the same as before.
func (r Rules) Review(clues []Clue, adviser Guesser) ([]Remark, error) {
	if _, err := r.packClues(clues); err != nil {
		return nil, err
	}
	remarks := make([]Remark, len(clues))
	var useful []Clue // those that ruled something out, which are few in however long a game
	var advice Code
	left := r.Size()
	for i, clue := range clues {
		var err error
		if advice == "" {
			if advice, err = adviser.Guess(useful); err != nil {
				return nil, err
			}
		}
		after, err := r.Count(append(useful, clue))
		if err != nil {
			return nil, err
		}
		ignored := slices.IndexFunc(clues[:i], func(earlier Clue) bool { return !earlier.Fits(clue.Guess) })
		remarks[i] = Remark{Clue: clue, Before: left, After: after, Ignored: ignored, Advice: advice}
		if after < left {
			useful, left, advice = append(useful, clue), after, ""
		}
	}
	return remarks, nil
}
