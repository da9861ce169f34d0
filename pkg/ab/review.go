package ab

// A Remark is the verdict on one guess of a game.
type Remark struct {
	Clue Clue
	// Before and After count the codes that fitted before the reply and after it.
	Before, After int
	// Ignored holds the index of each earlier clue that had ruled the guess out.
	Ignored []int
	// Advice is what the adviser would have played instead.
	Advice Code
}

// Review goes over the guesses of a game, and asks an adviser, such as a Hard
// guesser, what it would have played at each turn.
func (r Rules) Review(clues []Clue, adviser Guesser) ([]Remark, error) {
	packed, err := r.packClues(clues)
	if err != nil {
		return nil, err
	}
	remarks := make([]Remark, len(clues))
	left := r.Size()
	for i, clue := range clues {
		advice, err := adviser.Guess(clues[:i])
		if err != nil {
			return nil, err
		}
		remarks[i] = Remark{
			Clue:    clue,
			Before:  left,
			After:   r.space().Count(packed[:i+1]),
			Ignored: Misfits(clue.Guess, clues[:i]),
			Advice:  advice,
		}
		left = remarks[i].After
	}
	return remarks, nil
}

// Misfits returns the index of each clue whose reply is wrong if the secret is code.
func Misfits(code Code, clues []Clue) []int {
	var misfits []int
	for i, clue := range clues {
		if Score(code, clue.Guess) != clue.Reply {
			misfits = append(misfits, i)
		}
	}
	return misfits
}
