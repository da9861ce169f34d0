// Package cluefile reads the clues of a game from arguments, or from a file as people save it.
package cluefile

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// maxClueBytes holds thousands of clues, where a game has a dozen.
const maxClueBytes = 100_000

// Read reads the clues in the arguments, or in the one file that they name.
func Read(env *cli.Env, args []string, rules ab.Rules, encoding textio.Encoding) ([]ab.Clue, error) {
	if len(args) == 1 && namesFile(args[0]) {
		return readClueFile(env, args[0], rules, encoding)
	}
	clues, _, err := rules.ParseClues(args)
	if errors.Is(err, ab.ErrNotAClue) { // a clue may span arguments: 0123 1 2
		clues, _, err = rules.ParseClues([]string{strings.Join(args, " ")})
	}
	return clues, view.Error(err)
}

func namesFile(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || arg == "-" || strings.Contains(arg, ".") && !strings.ContainsAny(arg, "= ")
}

func readClueFile(env *cli.Env, path string, rules ab.Rules, encoding textio.Encoding) ([]ab.Clue, error) {
	in, err := env.Open(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	lines, err := readLines(in, encoding)
	if err != nil {
		return nil, lang.Errorf("%s: %w", in.Name(), err)
	}
	bare, skipped := bareClues(lines, rules)
	clues, _, err := rules.ParseClues(bare)
	if err == nil && len(clues) == 0 && len(skipped) > 0 {
		err = &ab.ParseError{Line: skipped[0], Err: ab.ErrNotAClue}
	}
	if bad, ok := errors.AsType[*ab.ParseError](err); ok {
		bad.Text = textio.Fold(lines[bad.Line]) // as the file has it
		return nil, lang.AtLine(in.Name(), bad.Line+1, view.Error(bad))
	}
	for _, i := range skipped {
		env.Notef("%s, line %d: skipped %q as a title or comment", screen.Safe(in.Name()), i+1, view.Excerpt(lines[i]))
	}
	return clues, err
}

func readLines(in io.Reader, encoding textio.Encoding) ([]string, error) {
	var lines []string
	reader := textio.NewLines(in, encoding)
	for size := 0; size <= maxClueBytes; {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if err != nil {
			return nil, err
		}
		lines, size = append(lines, line), size+len(line)+1
	}
	return nil, lang.Errorf("this is over the limit of %s bytes; give the clues of one game", view.Count(maxClueBytes))
}
