package play

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/numgames/numgames/cmd/internal/files"
	"github.com/numgames/numgames/cmd/internal/process"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/sudoku/game"
)

// maxSaveBytes is room for about a million moves.
const maxSaveBytes = 16 << 20

// A File is where a game is saved. It replaces only what it has itself read or
// written, so two games that share a path cannot destroy each other.
type File struct {
	Path  string
	known []byte     // the content that was last seen at Path
	holds *game.Game // and its game
}

// IsSave reports whether path is a saved game. It leaves a pipe unread.
func IsSave(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	g, _ := (&File{Path: path}).Load()
	return g != nil
}

// Load returns the saved game, or nil if there is none.
func (f *File) Load() (*game.Game, error) {
	data, err := f.read()
	if err != nil || len(data) == 0 {
		return nil, err
	}
	g, err := game.Decode(data)
	if err == nil {
		f.known, f.holds = data, g
	}
	return g, err
}

// Save writes the game, all or nothing. If something else has been saved at
// Path in the meantime, Path changes to a free name.
func (f *File) Save(g *game.Game) error {
	data, err := g.Encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o750); err != nil {
		return err
	}
	if f.taken() {
		f.Path = freePath(f.Path)
	}
	err = files.Replace(f.Path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	if err == nil {
		f.known, f.holds = data, g
	}
	return err
}

// MakeWayFor moves an unfinished game other than g to a free name beside it, and returns that name.
func (f *File) MakeWayFor(g *game.Game) (aside string, err error) {
	if f.holds == nil || f.holds == g || !f.holds.Started() || f.holds.Solved() || f.taken() {
		return "", nil
	}
	aside = freePath(f.Path)
	if err := os.Rename(f.Path, aside); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return aside, nil
}

// Remove deletes the save of a game that is over.
func (f *File) Remove() error {
	if data, _ := f.read(); len(data) == 0 || !bytes.Equal(data, f.known) {
		return nil
	}
	return os.Remove(f.Path)
}

func (f *File) read() ([]byte, error) {
	file, err := os.Open(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return textio.ReadLimited(file, maxSaveBytes)
}

func (f *File) taken() bool {
	data, err := f.read()
	return err != nil || len(data) > 0 && !bytes.Equal(data, f.known)
}

// freePath returns the first of name-1.ext, name-2.ext, … that does not exist.
func freePath(path string) string {
	extension := filepath.Ext(path)
	for n := 1; ; n++ {
		free := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
		if _, err := os.Lstat(free); err != nil {
			return free
		}
	}
}

// shellWord quotes a path if a shell would need that.
func shellWord(path string) string {
	if strings.ContainsAny(path, " \"'`$&;|<>()[]{}*?!#") {
		return process.Quote(path)
	}
	return path
}
