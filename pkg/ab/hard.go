package ab

import "github.com/numgames/numgames/pkg/ab/internal/space"

func newHard(rules space.Rules) strategy {
	return firstFit{rules}
}

// firstFit guesses the lowest code that fits.
type firstFit struct {
	rules space.Rules
}

func (f firstFit) Next(clues []space.Clue) (space.Code, bool) {
	for code := range f.rules.Candidates(clues) {
		return code, true
	}
	return 0, false
}
