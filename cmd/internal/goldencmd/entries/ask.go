package entries

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// ErrQuit reports that the prompt was left without a round.
var ErrQuit = prompt.ErrQuit

// A collector collects a round from players who share one keyboard. Nothing that
// it prints gives a number away, not even a refused one.
type collector struct {
	gameState
	env    *cli.Env
	prompt *prompt.Prompt
	rows   []sheet.Row
}

// Ask collects a round at the prompt: from the known players, then from newcomers.
func (rec *Recorder) Ask(ctx context.Context) (Batch, error) {
	a := &collector{gameState: rec.gameState, env: rec.env, prompt: prompt.Open(rec.env, rec.opts.Table.Encoding)}
	defer a.prompt.Close()
	a.env.Notef("Round %d of game %q. Numbers stay hidden as you type. Type help for more.", a.round, a.game)
	err := a.askRoster(ctx)
	if err == nil {
		err = a.askNewcomers(ctx)
	}
	switch {
	case errors.Is(err, io.EOF), err == nil && len(a.rows) == 0:
		return Batch{}, ErrQuit
	case err != nil:
		return Batch{}, err
	}
	return typedBatch(a.rows), nil
}

func (a *collector) askRoster(ctx context.Context) error {
	if len(a.players) > 0 {
		a.env.Notef("Press Enter alone for someone who is absent.")
	}
	for _, player := range a.players {
		if player.AI {
			continue
		}
		if err := a.askNumbers(ctx, player.Name); err != nil {
			return err
		}
	}
	return nil
}

func (a *collector) askNewcomers(ctx context.Context) error {
	for {
		name, err := a.ask(ctx, a.prompt.Line, a.env.Lang.Text("Another player's name, or Enter to score the round: "))
		if errors.Is(err, io.EOF) || err == nil && name == "" {
			return nil
		} else if err != nil {
			return err
		}
		if err := a.checkName(name); err != nil {
			prompt.Refuse(a.env, view.Error(err))
		} else if err := a.askNumbers(ctx, name); err != nil {
			return err
		}
	}
}

func (a *collector) checkName(name string) error {
	key := golden.NameKey(name)
	for _, player := range a.players {
		if player.AI && golden.NameKey(player.Name) == key {
			return &golden.TakenError{Name: player.Name, ByAI: true}
		}
	}
	for _, row := range a.rows {
		if golden.NameKey(row.Name) == key {
			return lang.Errorf("%q has already played in this round", row.Name)
		}
	}
	return golden.CheckName(name)
}

// askNumbers asks until the player gives legal numbers, or none.
func (a *collector) askNumbers(ctx context.Context, name string) error {
	for {
		text, err := a.ask(ctx, a.prompt.Secret, a.env.Lang.Sprintf(a.question(), name))
		if err != nil {
			return err
		}
		if text == "" {
			a.env.Notef("%s is absent.", screen.Safe(name))
			return nil
		}
		entry, rules := golden.Entry{Name: name}, a.rules
		entry.Numbers, err = sheet.ParseNumbers(text)
		if rules.Numbers == 0 {
			rules.Numbers = min(len(entry.Numbers), golden.MaxNumbers)
		}
		if err == nil && rules.Check(entry) == nil {
			a.rules, a.rows = rules, append(a.rows, sheet.Row{Entry: entry, Line: len(a.rows) + 1})
			return nil
		}
		prompt.Refuse(a.env, lang.Errorf("That will not do. %s", a.expected()))
	}
}

func (a *collector) question() lang.Message {
	return [...]lang.Message{"%s, your number (or two: X,Y): ", "%s, your number: ", "%s, your two numbers (X,Y): "}[a.rules.Numbers]
}

func (a *collector) expected() string {
	l, r := a.env.Lang, a.rules
	count := [...]lang.Message{"one or two numbers", "one number", "two numbers"}[r.Numbers]
	if r.Inclusive {
		return l.Sprintf("Give %s from %v to %v, with a point for decimals.", count, r.Min, r.Max)
	}
	return l.Sprintf("Give %s strictly between %v and %v, with a point for decimals.", count, r.Min, r.Max)
}

// ask returns the first answer that is not a command.
func (a *collector) ask(ctx context.Context, read func(context.Context, string) (string, error), label string) (string, error) {
	for {
		answer, err := read(ctx, label)
		if found, quit := a.commands().Run(answer); quit != nil {
			return "", quit
		} else if !found {
			return strings.TrimSpace(answer), err
		}
	}
}

func (a *collector) commands() prompt.Commands {
	return prompt.Commands{
		{Word: prompt.Help, Run: prompt.Do(a.help), Help: "show this list"},
		{Word: prompt.Quit, Run: prompt.Leave, Help: "leave without saving the round"},
	}
}

func (a *collector) help() {
	a.env.Err.Paragraph(a.expected())
	a.env.Notef("Press Enter alone to skip a player. After the last player, it scores the round.")
	a.commands().ShowHelp(a.env)
}
