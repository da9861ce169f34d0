package play

import (
	"fmt"
	"runtime"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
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
	rounds := max(len(m.game.PlayerClues()), len(m.game.ComputerClues()))
	say := func(paint func(string) string, one, other lang.Message) {
		env.Out.Paragraph(paint(env.Lang.Sprintf(lang.Plural(rounds, one, other), rounds)))
	}
	switch m.game.State() {
	case ab.PlayerWon:
		say(colors.Good, "You win! You found my code in %d guess.", "You win! You found my code in %d guesses.")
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

func (m *match) showReview() error {
	clues := m.game.PlayerClues()
	if len(clues) == 0 {
		return nil
	}
	remarks, err := m.Rules.Review(clues, m.coach)
	if err != nil {
		return err
	}
	aligns := []screen.Align{1: screen.Right, 4: screen.Right, 5: screen.Right}
	table := screen.NewTable(aligns...)
	table.Add(m.env.Header("", "#", "Guess", "Reply", "Before", "After", "Hard's pick")...)
	for i, remark := range remarks {
		table.Add("", strconv.Itoa(i+1), string(remark.Clue.Guess), view.Reply(m.env.Out.Colors, remark.Clue.Reply),
			view.Count(remark.Before), view.Count(remark.After), string(remark.Advice), m.comment(remark))
	}
	m.env.Out.Println("")
	m.env.Sayf("Your guesses, and how many codes fitted before and after each:")
	m.env.Out.Print(table.String())
	return nil
}

func (m *match) comment(remark ab.Remark) string {
	l, colors := m.env.Lang, m.env.Out.Colors
	switch {
	case remark.Ignored >= 0 && remark.Advice != remark.Clue.Guess:
		return colors.Warn(l.Sprintf("ignored clue %d", remark.Ignored+1))
	case remark.Ignored >= 0:
		return l.Text("a sound probe") // ruled out, but the best way to learn more
	case remark.Clue.Wins() && remark.Before > 1:
		return colors.Good(l.Text("a lucky hit"))
	case remark.Clue.Wins():
		return colors.Good(l.Text("deduced"))
	default:
		return ""
	}
}

// reveal opens the commitment. A game that ends on a contradiction ends with code 1.
func (m *match) reveal() error {
	if m.Mode.playerGuesses() {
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
