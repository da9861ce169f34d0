package play

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/game"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/review"
	"github.com/numgames/numgames/pkg/sudoku"
)

// obey carries out a line of folded, lower-case text. Its only error is errQuit.
func (s *session) obey(line string) error {
	switch {
	case prompt.IsQuit(line), line == "q":
		return errQuit
	case prompt.IsHelp(line), line == "h":
		s.help()
	case line != "":
		s.act(line)
	}
	return nil
}

func (s *session) act(line string) {
	switch line {
	case "show", "board", "grid":
		s.show()
	case "time", "timer":
		s.env.Sayf("Time so far: %s", s.timer())
	case "undo", "u", "撤销", "復原":
		s.step(s.game.Undo, "Taken back: %v", "There is no move to take back.")
	case "redo", "重做":
		s.step(s.game.Redo, "Made again: %v", "There is no move to make again.")
	case "check", "c", "检查", "檢查":
		review.Of(s.game.Grid(), s.game.Givens()).Show(s.env)
	case "hint", "提示":
		s.hint()
	case "solve", "solution", "giveup", "give up":
		s.fillIn()
	default:
		if err := s.move(line); err != nil {
			prompt.Refuse(s.env, err)
		}
	}
}

func (s *session) move(line string) error {
	if word, rest, _ := strings.Cut(line, " "); word == "reveal" {
		cell, err := game.ParseCell(rest)
		if err == nil {
			err = s.play(s.rightMove(cell), 1)
		}
		return err
	}
	if _, err := sudoku.Parse(line); err == nil {
		return lang.Errorf("That is a whole puzzle. To play it, quit and give it to play as an argument.")
	}
	m, err := game.ParseMove(line)
	if err != nil {
		return err
	}
	return s.play(m, 0)
}

// play makes a move, which costs some hints if it is not the player's own.
func (s *session) play(m game.Move, hints int) error {
	if err := s.game.Play(m); err != nil {
		return err
	}
	s.game.Hints += hints
	s.changed()
	return nil
}

func (s *session) rightMove(cell sudoku.Cell) game.Move {
	return game.Move{Action: game.Place, Cell: cell, Digit: s.game.Solution()[cell]}
}

// step goes back or forth in the game's history.
func (s *session) step(take func() (game.Move, bool), done, impossible lang.Message) {
	m, ok := take()
	if !ok {
		s.env.Notef(impossible)
		return
	}
	s.changed()
	s.env.Sayf(done, m)
}

// fillIn shows the solution, which ends the game.
func (s *session) fillIn() {
	solution := board.Board{Givens: s.game.Givens(), Solution: s.game.Solution(), Marked: s.game.Mistakes(), Labels: true}
	s.env.Out.Print(solution.Draw(s.env.Out))
	s.env.Sayf("This is the solution, and the game is over.")
	if len(solution.Marked) > 0 {
		s.env.Sayf("Brackets show where you had another digit.")
	}
	s.over = true
}

func (s *session) help() {
	table := screen.NewTable()
	for _, row := range []struct {
		typed   string
		meaning lang.Message
	}{
		{"r1c4=6, 1 4 6, 146", "put 6 in row 1, column 4"},
		{"r1c4=0, erase r1c4", "erase a digit or its pencil marks"},
		{"mark r1c4 23", "add pencil marks 2 and 3, or rub them out"},
		{"mark all, mark none", "pencil in every candidate, or rub all out"},
		{"undo, redo", "take back a move, or make it again"},
		{"check", "name the entries that are wrong"},
		{"hint", "a nudge; again for the reason; again for the digit"},
		{"reveal r1c4", "fill in one cell"},
		{"solve", "fill in the solution and end the game"},
		{"restart", "erase everything that you have written"},
		{"show, time", "draw the grid, or tell the time taken"},
		{"quit", "leave; the game is saved"},
	} {
		table.Add("  "+row.typed, s.env.Lang.Text(row.meaning))
	}
	s.env.Err.Print(table.String())
}
