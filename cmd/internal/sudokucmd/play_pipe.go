package sudokucmd

import (
	"io"
	"slices"
	"strings"
	"time"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/play"
	"github.com/numgames/numgames/cmd/internal/textio"
)

// pipeWait is how long a script's pipe has to show a puzzle. A script may be
// waiting for the prompt before it sends a move. A puzzle that comes later is
// still played, as if it had been pasted.
const pipeWait = time.Second

// pipedPuzzle returns the puzzle that stdin starts with, as after `gen | play`,
// or nil if stdin holds moves. The moves then come from the keyboard, or where
// there is none, from the lines after a one-line puzzle.
func (o *playOptions) pipedPuzzle(env *cli.Env, required bool) (*puzzle, error) {
	if env.In.Terminal && !required {
		return nil, nil
	}
	wait := pipeWait
	if required || env.Out.Terminal {
		wait = 0
	}
	var first *puzzle
	for more := true; more; {
		var start string
		if start, more = env.In.Peek(wait); more {
			start = start[:strings.LastIndexByte(start, '\n')+1] // whole lines only
		}
		lines := strings.SplitAfter(start, "\n")
		if !required && play.Understands(lines[0]) {
			return nil, nil
		}
		if first = o.firstIn(env, start); first != nil && first.Err == nil {
			if alone := o.firstIn(env, lines[0]); alone != nil && alone.Err == nil && alone.Text() == first.Text() {
				start = lines[0]
			}
			o.showEncoding(env, start)
			if env.In.Discard(len(start)); env.Out.Terminal {
				env.UseKeyboard()
			}
			return first, nil
		}
		if !required && slices.ContainsFunc(lines, play.Understands) {
			return nil, nil
		}
	}
	switch {
	case first != nil && wait == 0:
		return nil, first.damage()
	case required:
		return nil, lang.Errorf("stdin does not start with a puzzle")
	}
	return nil, nil
}

// showEncoding names the encoding of the puzzle's text, if that had to be guessed.
func (o *playOptions) showEncoding(env *cli.Env, text string) {
	stdin := struct {
		io.Reader
		textio.GuessReporter
	}{strings.NewReader(text), env.In}
	_, _ = io.Copy(io.Discard, textio.NewReader(stdin, o.input.encoding)) // the text has been decoded once already
}

// firstIn returns the first puzzle in some text from stdin, even if it is damaged, or nil.
func (o *playOptions) firstIn(env *cli.Env, text string) *puzzle {
	from := &source{Reader: o.input.newReader(textio.NewReader(strings.NewReader(text), o.input.encoding)), name: env.In.Name()}
	for read, err := range from.All() {
		if err == nil {
			return &puzzle{read, from}
		}
	}
	return nil
}
