package play

import (
	"fmt"
	"runtime"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

// conclude ends a game that was played out or given up.
func (m *match) conclude() error {
	if m.Mode.computerGuesses() && len(m.game.ComputerClues()) > 0 {
		if err := m.showBoard(); err != nil {
			return err
		}
	} else {
		m.env.Out.Println("")
	}
	m.showResult()
	if err := m.showReview(); err != nil {
		return err
	}
	return m.reveal()
}

// abandon ends a game that the player left.
func (m *match) abandon() error {
	m.env.Sayf("The game is left unfinished.")
	return m.reveal()
}

func (m *match) showResult() {
	env, colors := m.env, m.env.Out.Colors
	rounds := m.result().guesses
	say := func(paint func(string) string, one, other lang.Message) {
		env.Out.Paragraph(paint(env.Lang.Sprintf(lang.Plural(rounds, one, other), rounds)))
	}
	switch m.game.State() {
	case ab.PlayerWon:
		if m.AskSecret {
			say(colors.Good, "You win! You found the code in %d guess.", "You win! You found the code in %d guesses.")
		} else {
			say(colors.Good, "You win! You found my code in %d guess.", "You win! You found my code in %d guesses.")
		}
	case ab.ComputerWon:
		say(colors.Accent, "I win! I found your code in %d guess.", "I win! I found your code in %d guesses.")
	case ab.Drawn:
		say(colors.Warn, "A draw! We each took %d guess.", "A draw! We each took %d guesses.")
	default:
		env.Sayf("You gave up.")
	}
	if m.hints > 0 {
		env.Sayf(lang.Plural(m.hints, "You took %d hint.", "You took %d hints."), m.hints)
	}
	if m.guessesUndone > 0 {
		env.Sayf(lang.Plural(m.guessesUndone, "You took back %d guess.", "You took back %d guesses."), m.guessesUndone)
	}
}

func (m *match) result() result {
	r := result{guesses: max(len(m.game.PlayerClues()), len(m.game.ComputerClues()))}
	switch state := m.game.State(); {
	case state == ab.PlayerWon:
		r.winners = []int{0}
	case state == ab.Drawn:
		r.winners = []int{0, 1}
	case state == ab.ComputerWon, m.Mode == Duel: // giving up a duel loses it
		r.winners = []int{1}
	}
	return r
}

func (m *match) showReview() error {
	clues := m.game.PlayerClues()
	err := m.showReviewOf(clues, m.env.Lang.Sprintf("How you narrowed down the %s codes:", view.Count(m.Rules.Size())))
	if len(clues) > 0 {
		view.ReviewKey(m.env)
	}
	return err
}

// reveal opens the commitment. A game that ends on a contradiction ends with code 1.
func (m *match) reveal() error {
	if m.AskSecret {
		m.env.Out.Println("")
		m.env.Sayf("The code was %s.", m.env.Out.Colors.Strong(string(m.commitment.Secret)))
	} else if m.Mode.playerGuesses() {
		m.env.Out.Println("")
		m.env.Sayf("My code was %s. This line prints the SHA-256 that I showed at the start:",
			m.env.Out.Colors.Strong(string(m.commitment.Secret)))
		m.env.Out.Println("  " + checkLine(m.commitment, runtime.GOOS))
		m.env.Out.Println("  " + m.env.Out.Colors.Faint("# "+m.commitment.Digest()))
	}
	if m.game.State() == ab.Contradicted {
		return cli.ErrNo
	}
	return nil
}

// checkLine returns a command that hashes a commitment with the tools that a system
// comes with. The text holds only digits, letters and a colon, so it needs no escaping.
func checkLine(commitment ab.Commitment, system string) string {
	switch system {
	case "windows":
		return fmt.Sprintf("(Get-FileHash -InputStream ([IO.MemoryStream]::new([byte[]][char[]]'%s'))).Hash.ToLower()", commitment.Text())
	case "darwin":
		return fmt.Sprintf("printf %%s '%s' | shasum -a 256", commitment.Text())
	default:
		return fmt.Sprintf("printf %%s '%s' | sha256sum", commitment.Text())
	}
}
