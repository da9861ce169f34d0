package sudokucmd

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/sudoku/format"
)

// inputOptions say how a command reads its puzzles.
type inputOptions struct {
	kindOptions
	layout   inputLayout
	encoding textio.Encoding
	budget   time.Duration // for one puzzle of another kind

	// The commands set these. See format.Options.
	played, paired bool
	answerColumn   string
	answerSize     int // that of the one puzzle answered, which --size may not allow
	// checking means that a column of answers is worth a note if it is skipped.
	checking bool
}

// An inputLayout is a value of --input.
type inputLayout format.Layout

func (l inputLayout) String() string {
	if format.Layout(l) == format.Lines {
		return "line"
	}
	return "auto"
}

func (o *inputOptions) addFlags(cmd *cobra.Command) {
	cli.ChoiceVar(cmd, &o.layout, cli.Flag{
		Name: "input", Default: "auto", Usage: "the input's layout: auto detects it, and line takes every line as a puzzle",
	}, inputLayout(format.Auto), inputLayout(format.Lines))
	cli.EncodingVar(cmd, &o.encoding)
	o.kindOptions.addFlags(cmd)
	cli.Var(cmd, &o.budget, cli.Flag{
		Name: "budget", Value: "TIME", Default: "1m", Usage: "the time allowed for one puzzle that is not a classic 9×9",
	}, cli.ParseDuration)
}

func (o *inputOptions) newReader(text io.Reader) *format.Reader {
	return format.Options{
		Layout: format.Layout(o.layout), Size: cmp.Or(o.size, o.answerSize), Variants: o.variants,
		Answer: o.answerColumn, Paired: o.paired, Played: o.played,
	}.NewReader(text)
}

// A source is one argument, file or stdin, open for reading.
type source struct {
	*format.Reader
	name     string // of the file
	argument int    // which argument the text is, from 1; 0 for a file
}

// A puzzle is a puzzle together with where it came from.
type puzzle struct {
	format.Puzzle
	source *source
}

// sources yields a source for each argument, or for stdin if there is none.
// Each is closed when the next is asked for.
func (o *inputOptions) sources(env *cli.Env, args []string) iter.Seq2[*source, error] {
	return func(yield func(*source, error) bool) {
		if err := o.check(); err != nil {
			yield(nil, err)
			return
		}
		if len(args) == 0 {
			args = []string{"-"}
		}
		read := func(from *source, err error) bool {
			if err == nil {
				defer o.showNotes(env, from)
			}
			return yield(from, err)
		}
		for i, arg := range joinRows(args) {
			if !namesFile(arg) {
				reader := o.newReader(strings.NewReader(arg))
				if !read(&source{Reader: reader, argument: i + 1}, nil) {
					return
				}
			} else if !o.yieldFile(env, arg, read) {
				return
			}
		}
	}
}

func (o *inputOptions) yieldFile(env *cli.Env, path string, yield func(*source, error) bool) bool {
	in, err := env.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = lang.Errorf("%q is neither a file nor a puzzle", path)
	}
	if err != nil {
		yield(nil, err)
		return false
	}
	defer in.Close()
	if in.Terminal {
		env.Notef("Type or paste a puzzle, as one line or row by row, with . or 0 for a blank. Press Ctrl-D to finish.")
	}
	reader := o.newReader(textio.NewReader(in, o.encoding))
	return yield(&source{Reader: reader, name: in.Name()}, nil)
}

// namesFile reports whether arg is a file, or else is not even a damaged puzzle.
func namesFile(arg string) bool {
	if _, err := os.Stat(arg); err == nil {
		return true
	}
	for _, err := range (format.Options{}).NewReader(strings.NewReader(arg)).All() {
		return err != nil
	}
	return true
}

// joinRows makes one argument of a grid that the shell split at its spaces.
func joinRows(args []string) []string {
	const longestPiece = len("１２３４５６７８９")
	if len(args) < 9 || slices.ContainsFunc(args, func(arg string) bool { return len(arg) > longestPiece }) {
		return args
	}
	if _, err := os.Stat(args[0]); err == nil {
		return args
	}
	if joined := strings.Join(args, " "); !namesFile(joined) {
		return []string{joined}
	}
	return args
}

// puzzles yields the puzzles of every source in order, damaged ones too.
// An error is ready to show, and is the last thing yielded.
func (o *inputOptions) puzzles(env *cli.Env, args []string) iter.Seq2[puzzle, error] {
	return func(yield func(puzzle, error) bool) {
		for from, err := range o.sources(env, args) {
			if err != nil {
				yield(puzzle{}, err)
				return
			}
			for read, err := range from.All() {
				if !yield(puzzle{read, from}, from.explain(err)) || err != nil {
					return
				}
			}
		}
	}
}

// first returns the first puzzle of an argument, which must be sound.
func (o *inputOptions) first(env *cli.Env, arg string) (puzzle, error) {
	for p, err := range o.puzzles(env, []string{arg}) {
		if err != nil {
			return puzzle{}, err
		}
		return p, p.damage()
	}
	return puzzle{}, format.ErrNoPuzzle
}

// damage returns why the puzzle could not be read and where, or nil.
func (p puzzle) damage() error {
	if p.Err == nil {
		return nil
	}
	return p.source.explain(p.Err)
}

// locate puts the puzzle's place before an error about it.
func (p puzzle) locate(err error) error { return p.source.locate(p.Line, err) }
