package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/files"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/booklet"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

const (
	maxBookletPuzzles = 10_000
	maxTitleWidth     = 100
	// pageNumber in the name of an SVG file asks for a file a page.
	pageNumber = "%d"
)

type printOptions struct {
	input  inputOptions
	format cli.Format
	output string
	book   booklet.Booklet
}

func newPrintCommand(env *cli.Env) *cobra.Command {
	var opts printOptions
	cmd := &cobra.Command{
		Use:   "print -o FILE.pdf|FILE.svg [PUZZLE|FILE]...",
		Short: "Make a sheet or booklet to print",
		Long: `Lay puzzles out as a PDF or SVG booklet: numbered, graded, and with the answers at the back. Nothing is written unless every puzzle has exactly one solution.

An SVG file holds all the pages, one below another. For a file a page, put %d in its name.`,
		Example: `numgames sudoku gen -n 50 | numgames sudoku print -o book.pdf

# Six a page on US paper, under a title
numgames sudoku print -o a.pdf --paper letter --per-page 6 --title May a.txt

# page-1.svg, page-2.svg and so on
numgames sudoku print -o page-%d.svg puzzles.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !opts.is(".pdf") && !opts.is(".svg") {
				return cli.UsageError(cmd, lang.Errorf("name the file to write, as -o FILE.pdf or -o FILE.svg"))
			}
			return runPrint(cmd.Context(), env, &opts, args)
		},
	}
	cmd.Flags().StringVarP(&opts.output, "output", "o", "", "the `FILE` to write, ending in .pdf or .svg")
	cli.ChoiceVar(cmd, &opts.book.Paper, cli.Flag{
		Name: "paper", Default: "a4", Setting: "sudoku.paper", Usage: "the size of the pages",
	}, booklet.A4, booklet.Letter)
	cli.ChoiceVar(cmd, &opts.book.PerPage, cli.Flag{
		Name: "per-page", Default: "4", Setting: "sudoku.per-page", Usage: "how many puzzles go on a page",
	}, 1, 2, 4, 6)
	cli.Var(cmd, &opts.book.Title, cli.Flag{Name: "title", Value: "TEXT", Usage: "the heading of each page"}, parseTitle)
	cmd.Flags().BoolVar(&opts.book.NoAnswers, "no-answers", false, "leave out the answers")
	opts.input.addFlags(cmd)
	cli.FormatVar(cmd, &opts.format)
	return cmd
}

func (o *printOptions) is(extension string) bool {
	return strings.EqualFold(filepath.Ext(o.output), extension)
}

func parseTitle(text string) (string, error) {
	title := norm.NFC.String(strings.Join(strings.Fields(strings.ToValidUTF8(text, "\x00")), " "))
	unprintable := func(char rune) bool { return !unicode.IsGraphic(char) && char != '\u200d' } // which joins emoji
	if screen.Width(title) > maxTitleWidth || strings.ContainsFunc(title, unprintable) {
		return "", lang.Errorf("give plain text, at most %d letters or %d Chinese characters", maxTitleWidth, maxTitleWidth/2)
	}
	return title, nil
}

func runPrint(ctx context.Context, env *cli.Env, opts *printOptions, args []string) error {
	book := &opts.book
	book.Lang, book.Title = env.Lang, cmp.Or(book.Title, env.Lang.Text("Sudoku"))
	if err := booklet.CheckPDFText(book.Title); err != nil && opts.is(".pdf") {
		return lang.Errorf("%s: %w", "--title", err)
	}
	var err error
	if book.Puzzles, err = readBookletPuzzles(env, &opts.input, args); err != nil {
		return err
	}
	if err := gradePuzzles(ctx, env, book.Puzzles); err != nil {
		return err
	}
	written, err := opts.write(ctx)
	if err != nil {
		return err
	}
	if opts.format == cli.JSON {
		return cli.WriteJSON(env.Out, struct {
			Files   []string `json:"files"`
			Puzzles int      `json:"puzzles"`
			Pages   int      `json:"pages"`
		}{written, len(book.Puzzles), book.Pages()})
	}
	env.Notef("Wrote %s (puzzles: %d, pages: %d).", screen.Safe(opts.output), len(book.Puzzles), book.Pages())
	return nil
}

// readBookletPuzzles reads and solves the puzzles. It reports each that is
// unfit to print, so that all can be mended in one go.
func readBookletPuzzles(env *cli.Env, input *inputOptions, args []string) ([]booklet.Puzzle, error) {
	var puzzles []booklet.Puzzle
	var refusal error
	count := 0
	for p, err := range input.puzzles(env, args) {
		if err != nil {
			return nil, err
		}
		if count++; count > maxBookletPuzzles {
			return nil, p.locate(lang.Errorf("a booklet takes at most %d puzzles; split them into several", maxBookletPuzzles))
		}
		if p.Err != nil {
			env.Report(p.damage())
			refusal = cli.ErrReported
			continue
		}
		switch result := sudoku.Solve(p.Givens); {
		case result.Status != sudoku.Unique:
			env.Report(p.locate(notUnique(env.Lang, p.Givens, result.Status)))
			refusal = cmp.Or(refusal, cli.ErrNo)
		case len(puzzles) > 0 && p.Givens == puzzles[len(puzzles)-1].Solution:
			// Some files follow each puzzle with its answer.
		default:
			puzzles = append(puzzles, booklet.Puzzle{Givens: p.Givens, Solution: result.Solutions[0]})
		}
	}
	if refusal != nil {
		env.Notef("Nothing was written.")
	}
	return puzzles, refusal
}

func gradePuzzles(ctx context.Context, env *cli.Env, puzzles []booklet.Puzzle) error {
	var done atomic.Int64
	defer env.Progress(func() string { return env.Lang.Sprintf("Graded %d of %d puzzles", done.Load(), len(puzzles)) })()
	for i := range puzzles {
		grade, err := logic.Rate(puzzles[i].Givens)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		rating := grade.Rating.String()
		if grade.LowerBound {
			rating += "+"
		}
		if puzzles[i].Givens.Blanks() > 0 {
			puzzles[i].Grade = view.Difficulty(env.Lang, grade.Rating.Difficulty()) + " (" + rating + ")"
		}
		done.Add(1)
	}
	return nil
}

// write writes the booklet, and returns the names of its files.
func (o *printOptions) write(ctx context.Context) ([]string, error) {
	book := &o.book
	if o.is(".pdf") {
		return []string{o.output}, files.Replace(o.output, func(w io.Writer) error { return book.WritePDF(ctx, w) })
	}
	if !strings.Contains(o.output, pageNumber) {
		return []string{o.output}, files.Replace(o.output, func(w io.Writer) error { return book.WriteSVG(ctx, w, 0, book.Pages()) })
	}
	names := make([]string, book.Pages())
	for i := range names {
		names[i] = strings.ReplaceAll(o.output, pageNumber, strconv.Itoa(i+1))
		if err := files.Replace(names[i], func(w io.Writer) error { return book.WriteSVG(ctx, w, i, 1) }); err != nil {
			return nil, err
		}
	}
	return names, nil
}
