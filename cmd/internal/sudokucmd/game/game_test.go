package game

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/sudoku"
)

const puzzle = "15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9...."

func start(t rapid.TB, moves ...string) *Game {
	t.Helper()
	givens, _ := sudoku.Parse(puzzle)
	g, err := New(givens)
	for _, text := range moves {
		m, parseErr := ParseMove(text)
		err = errors.Join(err, parseErr, g.Play(m))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestParseMove(t *testing.T) {
	for want, texts := range map[string][]string{
		"r1c4=6":       {"r1c4=6", "R1C4 = 6", "r1 c4 6", "1 4 6", "146", "14 6", "1,4,6", "1 4=6"},
		"erase r1c4":   {"r1c4=0", "r1c4=", "r1c4=.", "1 4 0", "140", "erase r1c4", "e 1 4"},
		"mark r1c4 23": {"mark r1c4 32", "m 1 4 2 3", "note r1c4=2,3,3"},
		"":             {"", "r1c4", "1 4", "r1c45", "10 4 6", "0 4 6", "r1c4=10", "1 4 6 7", "c4r1=6", "erase", "erase 146", "mark r1c4 0"},
	} {
		for _, text := range texts {
			if m, err := ParseMove(text); (err != nil) != (want == "") || err == nil && m.String() != want {
				t.Errorf("%q gave %v, %v; want %q", text, m, err, want)
			}
		}
	}
}

func TestPencilMarks(t *testing.T) {
	r1c3, r1c5, r4c1 := sudoku.CellAt(1, 3), sudoku.CellAt(1, 5), sudoku.CellAt(4, 1)
	g := start(t, "mark all")
	if got := g.Marks(r1c3); !slices.Equal(got, []sudoku.Digit{3, 8, 9}) {
		t.Errorf("r1c3 has the candidates %v", got)
	}
	g = start(t, "mark r1c5 278", "mark r1c5 23", "mark r4c1 8", "r1c3=8")
	if !slices.Equal(g.Marks(r1c5), []sudoku.Digit{3, 7}) || len(g.Marks(r4c1)) != 1 {
		t.Errorf("after an 8 in r1c3, r1c5 has %v and r4c1 has %v", g.Marks(r1c5), g.Marks(r4c1))
	}
}

func TestEveryMoveIsSavedAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t)
		history := []position{g.now}
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			m := Move{
				Action: Action(rapid.IntRange(0, int(Restart)).Draw(t, "action")),
				Cell:   sudoku.Cell(rapid.IntRange(0, 20).Draw(t, "cell")),
				Digit:  sudoku.Digit(rapid.IntRange(1, 9).Draw(t, "digit")),
				Marks:  DigitSet(rapid.IntRange(1, 511).Draw(t, "marks") << 1),
			}
			if g.Play(m) == nil {
				history = append(history, g.now)
			}
		}
		data, _ := g.Encode()
		resumed, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range slices.Backward(history) {
			if resumed.now != want {
				t.Fatalf("after %v the position differs", resumed.moves)
			}
			resumed.Undo()
		}
		for range history {
			resumed.Redo()
		}
		if resumed.now != g.now {
			t.Fatal("redo did not lead back to the end")
		}
	})
}

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestFirstVersionOfTheSave(t *testing.T) {
	g, err := Decode(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	if g.now != start(t, "r1c3=8", "mark r1c5 27").now || g.Elapsed != 754*time.Second || g.Hints != 2 {
		t.Errorf("got %v after %v with %d hints", g.Grid(), g.Elapsed, g.Hints)
	}
	if data, _ := g.Encode(); !bytes.Equal(data, fixture(t)) {
		t.Errorf("saved again as %s", data)
	}
}

func TestDamagedSaves(t *testing.T) {
	for _, change := range [][2]string{
		{"]}", ""}, {"numgames sudoku", "other"}, {`"version":1`, `"version":0`}, {"754", "-1"},
		{`"15.`, `".5.`}, {"r1c3=8", "r1c1=8"}, {"r1c3=8", "r1c3"},
	} {
		text := strings.Replace(string(fixture(t)), change[0], change[1], 1)
		if _, err := Decode([]byte(text)); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Decode(data)
		if err != nil {
			return
		}
		data, _ = g.Encode()
		if again, err := Decode(data); err != nil || again.now != g.now {
			t.Fatalf("%s does not load again: %v", data, err)
		}
	})
}

func TestTwoGamesShareAPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saves", "game.json")
	first, second := &File{Path: path}, &File{Path: path}
	err := errors.Join(first.Save(start(t, "r1c3=8")), second.Save(start(t, "r1c4=6")), second.Remove())
	if err != nil || second.Path == path {
		t.Fatalf("the second game went to %s: %v", second.Path, err)
	}
	if g, err := (&File{Path: path}).Load(); err != nil || g.Entries() != (sudoku.Grid{2: 8}) {
		t.Errorf("the first game was lost: %v", err)
	}
}
