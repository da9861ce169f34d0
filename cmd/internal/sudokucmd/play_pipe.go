package sudokucmd

import (
	"bytes"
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
	start := env.In.Peek(wait)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	if !required && (len(start) == 0 || play.Understands(string(firstLine))) {
		return nil, nil
	}
	for _, text := range [][]byte{firstLine, start} {
		from := &source{Reader: o.input.newReader(textio.NewReader(bytes.NewReader(text), o.input.encoding)), name: env.In.Name()}
		for read, err := range from.All() {
			if err != nil || read.Err != nil {
				break
			}
			if env.In.Discard(len(text)); env.Out.Terminal {
				env.UseKeyboard()
			}
			return &puzzle{read, from}, nil
		}
	}
	if required {
		return nil, lang.Errorf("stdin does not start with a puzzle")
	}
	return nil, nil
}
