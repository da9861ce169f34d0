package play

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/game"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func TestTwoGamesShareAPath(t *testing.T) {
	a, b := game.New(variant.NewPuzzle(variant.Classic())), game.New(variant.NewPuzzle(variant.Classic()))
	path := filepath.Join(t.TempDir(), "saves", "game.json")
	first, second := &File{Path: path}, &File{Path: path}
	err := errors.Join(a.Play(game.Move{Cell: 2, Digit: 8}), first.Save(a), second.Save(b), second.Remove())
	if err != nil || second.Path == path {
		t.Fatalf("the second game went to %s: %v", second.Path, err)
	}
	if g, err := (&File{Path: path}).Load(); err != nil || g.Entries()[2] != 8 {
		t.Errorf("the first game was lost: %v", err)
	}
}
