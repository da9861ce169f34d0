package play

import (
	"errors"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/game"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/review"
	"github.com/numgames/numgames/pkg/sudoku"
)

func (s *session) commands() prompt.Commands {
	// move makes a command of a move that game.ParseMove reads in English.
	move := func(word prompt.Word) func(string) error {
		return func(argument string) error { return s.move(strings.TrimSpace(string(word) + " " + argument)) }
	}
	return prompt.Commands{
		{Example: "r1c4=6, 1 4 6, 146", Help: "put 6 in row 1, column 4"},
		{Word: prompt.Erase, Short: "e", Example: "r1c4", Run: move(prompt.Erase), Help: "erase a digit or its pencil marks; so does r1c4=0"},
		{Word: prompt.Mark, Short: "m", Example: "r1c4 23", Run: move(prompt.Mark), Help: "add pencil marks 2 and 3, or rub them out"},
		{Word: prompt.MarkAll, Run: move(prompt.MarkAll), Help: "pencil in every candidate"},
		{Word: prompt.MarkNone, Run: move(prompt.MarkNone), Help: "rub out every pencil mark"},
		{Word: prompt.Undo, Short: "u", Run: prompt.Do(s.undo), Help: "take back your last move"},
		{Word: prompt.Redo, Run: prompt.Do(s.redo), Help: "make that move again"},
		{Word: prompt.Check, Short: "c", Run: prompt.Do(s.check), Help: "name the entries that are wrong"},
		{Word: prompt.Hint, Run: prompt.Do(s.hint), Help: "a nudge; again for the reason; again for the digit"},
		{Word: prompt.Reveal, Example: "r1c4", Run: s.reveal, Help: "fill in one cell"},
		{Word: prompt.Solve, Run: prompt.Do(s.fillIn), Help: "fill in the solution and end the game"},
		{Word: prompt.GiveUp, Run: prompt.Do(s.fillIn)},
		{Word: prompt.Restart, Run: move(prompt.Restart), Help: "erase everything that you have written"},
		{Word: prompt.Show, Run: prompt.Do(s.show), Help: "draw the grid"},
		{Word: prompt.Time, Run: prompt.Do(func() { s.env.Sayf("Time so far: %s", s.timer()) }), Help: "tell the time taken"},
		{Word: prompt.Help, Short: "h", Run: prompt.Do(func() { s.commands().ShowHelp(s.env) })},
		{Word: prompt.Quit, Short: "q", Run: func(string) error { return errQuit }, Help: "leave; the game is saved"},
	}
}

// obey carries out a line of folded, lower-case text. Its only error is errQuit.
func (s *session) obey(line string) error {
	found, err := s.commands().Run(line)
	if !found && line != "" {
		err = s.move(line)
	}
	if err != nil && !errors.Is(err, errQuit) {
		prompt.Refuse(s.env, err)
		return nil
	}
	return err
}

func (s *session) undo() { s.step(s.game.Undo, "Taken back: %v", "There is no move to take back.") }

func (s *session) redo() { s.step(s.game.Redo, "Made again: %v", "There is no move to make again.") }

func (s *session) check() { review.Of(s.game.Grid(), s.game.Givens()).Show(s.env) }

func (s *session) reveal(name string) error {
	cell, err := game.ParseCell(name)
	if err != nil {
		return err
	}
	return s.play(s.rightMove(cell), 1)
}

func (s *session) move(line string) error {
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
