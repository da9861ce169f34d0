// Package play is the prompt at which a sudoku is played.
package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/game"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/review"
	"github.com/numgames/numgames/cmd/internal/textio"
)

// A session is one sitting at a game.
type session struct {
	env  *cli.Env
	game *game.Game
	file *game.File

	tick    time.Time // when the game's timer was last brought up to date
	hints   []func()  // what is left of the hint for this position
	unsaved bool      // whether the last save failed
	over    bool
}

// errQuit ends a session at the player's wish.
var errQuit = errors.New("quit")

// Run plays g until it is over or the player leaves, saving it as it goes.
func Run(ctx context.Context, env *cli.Env, ask *prompt.Prompt, g *game.Game, file *game.File) error {
	s := &session{env: env, game: g, file: file, tick: time.Now()}
	s.changed()
	for !s.over {
		line, err := ask.Line(ctx, "sudoku> ")
		s.wind()
		if err == nil {
			err = s.obey(strings.ToLower(textio.Fold(line)))
		}
		if err != nil {
			return s.leave(err)
		}
	}
	return file.Remove()
}

// wind brings the timer up to date.
func (s *session) wind() {
	now := time.Now()
	s.game.Elapsed += now.Sub(s.tick)
	s.tick = now
}

// leave saves a game that is not over, and returns what the command ends with.
func (s *session) leave(cause error) error {
	if s.save(); s.unsaved {
		return lang.Errorf("the game was not saved; the grid so far is\n%v", s.game.Grid())
	}
	s.env.Notef("The game is saved in %s", screen.Safe(s.file.Path))
	if errors.Is(cause, errQuit) || errors.Is(cause, io.EOF) {
		return nil
	}
	return cause
}

// save lets the game go on if the disk fails, and says so once.
func (s *session) save() {
	path := s.file.Path
	err := s.file.Save(s.game)
	if err != nil && !s.unsaved {
		s.env.Report(lang.Errorf("cannot save the game: %w", err))
	}
	if s.unsaved = err != nil; s.file.Path != path {
		s.env.Notef("Another game has been saved in its place, so this one now goes to %s", screen.Safe(s.file.Path))
	}
}

// changed follows every change to the grid.
func (s *session) changed() {
	s.hints = nil
	if !s.game.Solved() {
		s.save()
		s.show()
		return
	}
	s.over = true
	s.env.Out.Print(s.board().Draw(s.env.Out))
	s.env.Out.Paragraph(s.env.Out.Colors.Good(s.env.Lang.Sprintf(
		lang.Plural(s.game.Hints, "Solved in %s, with %d hint.", "Solved in %s, with %d hints."),
		s.timer(), s.game.Hints)))
}

func (s *session) board() board.Board {
	return board.Board{Givens: s.game.Givens(), Entries: s.game.Entries(), Labels: true}
}

// show draws the game, and names its clashes but not its other mistakes.
func (s *session) show() {
	out, l, grid := s.env.Out, s.env.Lang, s.game.Grid()
	if s.game.HasMarks() {
		out.Print(board.Candidates{Board: s.board(), Of: s.game.Marks}.Draw(out))
	} else {
		out.Print(s.board().Draw(out))
	}
	blanks := grid.Blanks()
	status := l.Sprintf(lang.Plural(blanks, "%d cell to go, time %s", "%d cells to go, time %s"), blanks, s.timer())
	out.Paragraph(strings.TrimSpace(status + "    " + s.board().Legend(l)))
	for _, clash := range review.Clashes(l, grid.Clashes()) {
		out.Paragraph(out.Colors.Bad(clash))
	}
	if blanks == 0 {
		s.env.Sayf("The grid is full but not right. Type check to see what is wrong.")
	}
}

func (s *session) timer() string {
	seconds := int(s.game.Elapsed / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
