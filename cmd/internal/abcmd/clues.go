package abcmd

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// maxClueBytes holds thousands of clues, where a game has a dozen.
const maxClueBytes = 100_000

// readClues reads the clues in the arguments, or in the one file that they name.
func readClues(env *cli.Env, args []string, rules ab.Rules, encoding textio.Encoding) ([]ab.Clue, error) {
	if len(args) == 1 && namesFile(args[0]) {
		return readClueFile(env, args[0], rules, encoding)
	}
	// A clue may be one argument, or several as in: 0123 1 2.
	clues, _, err := rules.ParseClues(args)
	if errors.Is(err, ab.ErrNotAClue) {
		var joinedErr error
		if clues, _, joinedErr = rules.ParseClues([]string{strings.Join(args, " ")}); !errors.Is(joinedErr, ab.ErrNotAClue) {
			return clues, explain(joinedErr)
		}
	}
	if bad, ok := errors.AsType[*ab.ParseError](err); ok {
		return nil, explainLine(args[bad.Line], bad)
	}
	return clues, err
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
	bare, titles := bareClues(lines, rules)
	clues, _, err := rules.ParseClues(bare)
	if err == nil && len(clues) == 0 && len(titles) > 0 {
		err = &ab.ParseError{Line: titles[0], Err: ab.ErrNotAClue}
	}
	if bad, ok := errors.AsType[*ab.ParseError](err); ok {
		return nil, atLine(in.Name(), bad.Line+1, explainLine(lines[bad.Line], bad))
	}
	for _, i := range titles {
		env.Notef("%s, line %d: skipped %q as a title", screen.Safe(in.Name()), i+1, excerpt(lines[i]))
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
	return nil, lang.Errorf("this is over the limit of %s bytes; give the clues of one game", grouped(maxClueBytes))
}

func explainLine(line string, bad *ab.ParseError) error {
	if errors.Is(bad, ab.ErrNotAClue) {
		return lang.Errorf("%q is not a clue; write a guess and its reply, as in 0123=1A2B", excerpt(textio.Fold(line)))
	}
	if errors.Is(bad, ab.ErrMixedNotation) {
		return lang.Errorf("%s: %w", excerpt(textio.Fold(line)), explain(bad))
	}
	return explain(bad)
}

func atLine(name string, number int, err error) error {
	return lang.Errorf("%s, line %d: %w", name, number, err)
}
