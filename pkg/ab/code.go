package ab

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/numgames/numgames/pkg/fullwidth"
)

// Code is a secret or a guess, such as "0123". Its letters are in upper case.
type Code string

// Reply is the answer to a guess.
type Reply struct {
	Bulls int // symbols that are right and in place: the A of 1A2B
	Cows  int // symbols that are right but misplaced: the B
}

// String returns the reply in the form 1A2B.
func (r Reply) String() string {
	return fmt.Sprintf("%dA%dB", r.Bulls, r.Cows)
}

func (r Reply) within(digits int) bool {
	return r.Bulls >= 0 && r.Cows >= 0 && r.Bulls <= digits && r.Cows <= digits-r.Bulls
}

// Clue is a guess and the reply that it got.
type Clue struct {
	Guess Code
	Reply Reply
}

// String returns the clue in the form 0123=1A2B.
func (c Clue) String() string {
	return string(c.Guess) + "=" + c.Reply.String()
}

// Wins reports whether the reply says that the guess is the secret.
func (c Clue) Wins() bool {
	return c.Reply.Bulls == len(c.Guess)
}

// Fits reports whether the reply is right if the secret is code.
func (c Clue) Fits(code Code) bool {
	return Score(code, c.Guess) == c.Reply
}

// Score returns the reply to a guess of the secret's length. Where symbols repeat,
// each is matched at most once.
func Score(secret, guess Code) Reply {
	var bulls, matches int
	var unmatched [256]int8
	for i := range len(secret) {
		unmatched[secret[i]]++
	}
	for i := range len(guess) {
		if i < len(secret) && guess[i] == secret[i] {
			bulls++
		}
		if unmatched[guess[i]] > 0 {
			unmatched[guess[i]]--
			matches++
		}
	}
	return Reply{Bulls: bulls, Cows: matches - bulls}
}

// ParseGuess reads a guess as a person types it: in either case, in full-width
// forms, with spaces. A guess may start with 0 whatever the rules say of secrets.
// A bad one gives a *CodeError.
func (r Rules) ParseGuess(text string) (Code, error) {
	guess := Code(strings.Join(strings.Fields(fold(text)), ""))
	if err := r.checkGuess(guess); err != nil {
		return "", err
	}
	return guess, nil
}

// ParseSecret is ParseGuess for a code that must obey every rule.
func (r Rules) ParseSecret(text string) (Code, error) {
	secret, err := r.ParseGuess(text)
	if err != nil {
		return "", err
	}
	if err := r.checkSecret(secret); err != nil {
		return "", err
	}
	return secret, nil
}

func (r Rules) checkGuess(guess Code) error {
	alphabet := r.Alphabet()
	for _, symbol := range guess {
		if !strings.ContainsRune(alphabet, symbol) {
			return &CodeError{Rules: r, Code: guess, Fault: UnknownSymbol, Symbol: symbol}
		}
	}
	if utf8.RuneCountInString(string(guess)) != r.Digits {
		return &CodeError{Rules: r, Code: guess, Fault: WrongLength}
	}
	for i, symbol := range guess {
		if !r.Repeats && strings.ContainsRune(string(guess[:i]), symbol) {
			return &CodeError{Rules: r, Code: guess, Fault: RepeatedSymbol, Symbol: symbol}
		}
	}
	return nil
}

func (r Rules) checkSecret(secret Code) error {
	if err := r.checkGuess(secret); err != nil {
		return err
	}
	if r.NoLeadingZero && strings.HasPrefix(string(secret), "0") {
		return &CodeError{Rules: r, Code: secret, Fault: LeadingZero, Symbol: '0'}
	}
	return nil
}

// fold turns full-width forms into ASCII, and ASCII letters into capitals.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToUpper(r)
	}, fullwidth.Fold(text))
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'A' <= r && r <= 'Z' }
