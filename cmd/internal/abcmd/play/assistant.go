package play

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/numgames/numgames/cmd/internal/abcmd/verdict"
	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// An assistant suggests guesses for a game that is being played elsewhere.
type assistant struct {
	env     *cli.Env
	judge   verdict.Judge
	notes   notebook
	verdict verdict.Verdict
}

// Assist suggests a guess after each reply, until the code is found or the user leaves.
func Assist(ctx context.Context, env *cli.Env, judge verdict.Judge, encoding textio.Encoding) error {
	a := &assistant{env: env, judge: judge}
	if err := a.adopt(notebook{rules: judge.OpenRules()}); err != nil {
		return view.Error(err)
	}
	env.Notef("Type the reply that this guess gets (1A2B), or a clue of your own (4567=0A1B).")
	env.Notef("At any prompt: %s", a.commands().Names(env.Lang))
	answers := prompt.Open(env, encoding)
	defer answers.Close()
	for !a.won() {
		typed, err := answers.Line(ctx, a.label())
		if err == nil {
			err = a.take(textio.Fold(typed))
		}
		if errors.Is(err, io.EOF) || errors.Is(err, prompt.ErrQuit) {
			break
		}
		if err != nil {
			return err
		}
	}
	return a.verdict.Exit()
}

// won waits for the winning reply: one code left may yet come from a mistyped clue.
func (a *assistant) won() bool {
	return a.verdict.Status == verdict.Solved && slices.ContainsFunc(a.notes.clues, ab.Clue.Wins)
}

func (a *assistant) label() string {
	if a.verdict.Status == verdict.Contradiction {
		return a.env.Lang.Text("Correction: ")
	}
	return a.env.Lang.Sprintf("Reply to %s: ", a.verdict.Next)
}

// take acts on a line. Its only error is prompt.ErrQuit.
func (a *assistant) take(text string) error {
	found, err := a.commands().Run(text)
	switch {
	case found, text == "":
	case a.verdict.Status == verdict.Contradiction:
		err = a.correct(text)
	default:
		err = a.add(text)
	}
	if err != nil && !errors.Is(err, prompt.ErrQuit) {
		prompt.Refuse(a.env, view.Error(err))
		return nil
	}
	return err
}

func (a *assistant) show() { a.verdict.Show(a.env) }

func (a *assistant) showHistory() {
	if len(a.notes.clues) == 0 {
		a.env.Sayf("No guess has been answered yet.")
	}
	view.Clues(a.env.Out, a.notes.clues)
}

func (a *assistant) add(text string) error {
	notes, err := a.notes.withReply(len(a.notes.clues), a.verdict.Next, text)
	if errors.Is(err, errNotAReply) {
		notes, err = a.notes.withClues(text)
	}
	if err != nil {
		return err
	}
	return a.adopt(notes)
}

func (a *assistant) correct(text string) error {
	notes, err := a.notes.corrected(text)
	if err != nil {
		return err
	}
	return a.adopt(notes)
}

func (a *assistant) undo() error {
	if len(a.notes.clues) == 0 {
		return lang.Errorf("there is nothing to take back")
	}
	notes, err := a.notes.first(len(a.notes.clues) - 1)
	if err != nil {
		return err
	}
	return a.adopt(notes)
}

func (a *assistant) adopt(notes notebook) error {
	v, err := a.judge.Weigh(notes.clues)
	if err != nil {
		return err
	}
	if v.Rules != a.verdict.Rules {
		a.env.Out.Paragraph(view.Rules(a.env.Lang, v.Rules))
	}
	view.Changes(a.env, a.notes.clues, notes.clues)
	a.notes, a.verdict = notes, v
	v.Show(a.env)
	if v.Status == verdict.Contradiction {
		a.env.Notef("Type a row and its right reply, as in \"%d 1A0B\", or the code if you know it, or undo.",
			view.LikeliestRow(notes.clues, v.Suspects))
	}
	return nil
}
