package play

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

var errGaveUp = errors.New("the player gave up")

// A match is a game at a prompt.
type match struct {
	Options
	env        *cli.Env
	game       *ab.Game
	commitment ab.Commitment
	replies    clueLog // a line for each of the game's ComputerClues
	coach      *coach
	counts     map[string]int // the codes that fit, by the clues as printed

	moved                bool // the game has changed since the turn began
	hints, guessesUndone int
}

func newMatch(env *cli.Env, opts Options) (*match, error) {
	m := &match{Options: opts, env: env, replies: clueLog{rules: opts.Rules}, counts: map[string]int{}}
	rng := opts.Seed.Rand()
	var opponent ab.Guesser
	var err error
	if m.Mode.playerGuesses() {
		secret, err := m.Rules.RandomCode(rng)
		if err != nil {
			return nil, err
		}
		m.commitment = ab.Commit(secret, rng)
		if m.coach, err = newCoach(m.Rules); err != nil {
			return nil, err
		}
	}
	if m.Mode.computerGuesses() {
		if opponent, err = ab.NewOpponent(m.Rules, m.Level, rng); err != nil {
			return nil, err
		}
	}
	m.game, err = ab.NewGame(m.Rules, m.commitment.Secret, opponent)
	return m, err
}

func (m *match) introduce() {
	env := m.env
	env.Out.Paragraph(view.Rules(env.Lang, m.Rules))
	switch m.Mode {
	case Duel:
		env.Notef("Think of a code and keep it to yourself. We take turns to guess each other's, and I play at level %v.", m.Level)
	case Think:
		env.Notef("Think of a code and keep it to yourself. I will guess it at level %v.", m.Level)
	case Guess:
		env.Notef("Find my code in as few guesses as you can.")
	}
	env.Notef("The reply 1A2B means 1 right and in place, and 2 right but misplaced.")
	env.Notef("At any prompt: %s", m.commands().Names(env.Lang))
	if m.Mode.playerGuesses() {
		env.Err.Println("")
		env.Sayf("I have chosen my code. At the end you can check it against this SHA-256:")
		env.Out.Println("  " + env.Out.Colors.Faint(m.commitment.Digest()))
	}
	env.Err.Println("")
}

func (m *match) play(ctx context.Context, answers *prompt.Prompt) error {
	for !m.game.State().Over() {
		switch err := m.takeTurn(ctx, answers); {
		case errors.Is(err, io.EOF), errors.Is(err, prompt.ErrQuit):
			return m.abandon()
		case errors.Is(err, errGaveUp):
			return m.conclude()
		case err != nil:
			return err
		}
	}
	return m.conclude()
}

// A turn is what the prompt is waiting for.
type turn struct {
	label string
	move  func(text string) error
}

// takeTurn asks until the game has changed.
func (m *match) takeTurn(ctx context.Context, answers *prompt.Prompt) error {
	t, err := m.openTurn()
	if err != nil {
		return err
	}
	for m.moved = false; !m.moved; {
		typed, err := answers.Line(ctx, t.label)
		if err != nil {
			return err
		}
		found, err := m.commands().Run(typed)
		if text := textio.Fold(typed); !found && text != "" {
			err = t.move(text)
		}
		if errors.Is(err, prompt.ErrQuit) || errors.Is(err, errGaveUp) {
			return err
		} else if err != nil {
			prompt.Refuse(m.env, view.Error(err))
		}
	}
	return nil
}

// openTurn shows what the player needs in order to answer.
func (m *match) openTurn() (turn, error) {
	l := m.env.Lang
	switch m.game.State() {
	case ab.AwaitingGuess:
		clues := m.game.PlayerClues()
		if m.env.In.Terminal {
			m.coach.prepare(clues)
		}
		return turn{l.Sprintf("Your guess %d: ", len(clues)+1), m.guess}, nil
	case ab.AwaitingReply:
		question, err := m.game.Question()
		if err != nil {
			return turn{}, err
		}
		m.env.Sayf("My guess %d: %s", len(m.replies.clues)+1, m.env.Out.Colors.Accent(string(question)))
		return turn{l.Sprintf("Your reply to %s: ", question), m.answer}, nil
	default:
		return turn{l.Text("Correction: "), m.fix}, m.showContradiction()
	}
}

func (m *match) guess(text string) error {
	guess, err := m.Rules.ParseGuess(text)
	if err != nil && !strings.ContainsAny(strings.ToUpper(text), m.Rules.Alphabet()) {
		return lang.Errorf("%q is neither a guess nor a command; type help to see the commands", view.Excerpt(text))
	}
	if err != nil {
		return err
	}
	reply, err := m.game.Guess(guess)
	if err != nil {
		return err
	}
	m.moved = true
	if m.Mode == Guess && m.env.Out.Terminal {
		return m.showRound() // its last row is the reply
	}
	m.env.Sayf("My reply to %s: %s", guess, view.Reply(m.env.Out.Colors, reply))
	if m.game.State() == ab.AwaitingReply && reply.Bulls == m.Rules.Digits {
		m.env.Sayf("That is my code! I have one last guess to draw level.")
	}
	return nil
}

func (m *match) answer(text string) error {
	question, err := m.game.Question()
	if err != nil {
		return err
	}
	last := len(m.replies.clues)
	replies, err := m.replies.withReply(last, question, text)
	if err != nil {
		return err
	}
	if err := m.game.Answer(replies.clues[last].Reply); err != nil {
		return err
	}
	return m.adopt(replies)
}

func (m *match) fix(text string) error {
	replies, err := m.replies.corrected(text)
	if err != nil {
		return err
	}
	return m.adopt(replies)
}

// adopt brings the game into line with the replies as they now read.
func (m *match) adopt(replies clueLog) error {
	m.moved = true
	for _, row := range view.Changes(m.env, m.game.ComputerClues(), replies.clues) {
		if err := m.game.Amend(row, replies.clues[row].Reply); err != nil {
			return err
		}
	}
	var err error
	if m.replies, err = replies.first(len(m.game.ComputerClues())); err != nil {
		return err
	}
	return m.showRound()
}

func (m *match) showContradiction() error {
	clues := m.game.ComputerClues()
	suspects, err := m.Rules.Suspects(clues)
	if err != nil {
		return err
	}
	view.Suspects(m.env.Out, m.env.Lang, clues, suspects)
	m.env.Notef("Type a row and its right reply, as in \"%d 1A0B\", or undo. "+
		"Or type your code and I will find the mistake, without using it to guess.", view.LikeliestRow(clues, suspects))
	return nil
}
