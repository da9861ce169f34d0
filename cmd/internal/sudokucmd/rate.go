package sudokucmd

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/ordered"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// beyondChains is printed as the technique of a puzzle that our techniques cannot solve.
const beyondChains = "beyond dynamic chains"

func newRateCommand(env *cli.Env) *cobra.Command {
	var opts batchOptions
	cmd := &cobra.Command{
		Use:   "rate [PUZZLE|FILE]...",
		Short: "Say how hard puzzles are for a person",
		Long: "Rate puzzles on Sukaku Explainer's scale: by their hardest step, when the easiest step is always taken. " +
			"Below 1.5 is easy, below 2.5 medium, below 5.0 hard, and the rest diabolical.\n\n" +
			"A rating with a plus sign is a lower bound: the puzzle needs a technique beyond dynamic chains.\n\n" +
			"Exits 1 if a puzzle does not have exactly one solution.",
		Example: "numgames sudoku rate puzzles.txt\n\n" +
			"# The ten hardest puzzles of a file\n" +
			"numgames sudoku rate puzzles.txt | sort -k2,2nr | head",
		RunE: func(cmd *cobra.Command, args []string) error { return runRate(cmd.Context(), env, &opts, args) },
	}
	opts.addFlags(cmd)
	cli.OutputVar(cmd, env)
	return cmd
}

func runRate(ctx context.Context, env *cli.Env, opts *batchOptions, args []string) error {
	r := rater{env: env, format: settleFormat(env, opts.format)}
	return opts.answerAll(ctx, env, args, batchJob{
		blockSize:   1 << 10,
		csvHeader:   "line,puzzle,status,rating,difficulty,technique,lower_bound,error",
		newAnswerer: func() answerer { return r.answer },
	})
}

type rater struct {
	env    *cli.Env
	format cli.Format
}

type rateRecord struct {
	Line       int         `json:"line"`
	Puzzle     string      `json:"puzzle"`
	Status     status      `json:"status"`
	Rating     json.Number `json:"rating,omitempty"`
	Difficulty string      `json:"difficulty,omitempty"`
	Technique  string      `json:"technique,omitempty"`
	LowerBound bool        `json:"lower_bound"`
	Error      string      `json:"error,omitempty"`
}

func (r rater) answer(b *batch, p *ordered.Page) {
	for i := range b.grids {
		r.rate(b.puzzle(i), p)
		b.damaged(i, p)
		p.EndResult()
	}
}

func (r rater) rate(given puzzle, p *ordered.Page) {
	if given.Err != nil {
		r.add(p, rateRecord{Line: given.Line, Status: statusInvalid, Error: lang.English.Error(describeDamage(given.Err))})
		return
	}
	record := rateRecord{Line: given.Line, Puzzle: given.Givens.String(), Status: statusOf(sudoku.Unique)}
	grade, err := logic.Rate(given.Givens)
	if e, ok := errors.AsType[*logic.NotUniqueError](err); ok {
		record.Status, record.Error = statusOf(e.Status), lang.English.Error(notUnique(lang.English, given.Givens, e.Status))
		r.add(p, record)
		p.Report(given.locate(notUnique(r.env.Lang, given.Givens, e.Status)))
		p.Conclude(cli.ErrNo)
		return
	}
	if r.format == gridFormat {
		p.Add("\n", board.Board{Puzzle: given.Clues()}.Draw(r.env.Out), describeGrade(r.env.Lang, grade), "\n")
		return
	}
	record.Rating, record.Difficulty = json.Number(grade.Rating.String()), grade.Rating.Difficulty().String()
	record.Technique, record.LowerBound = string(grade.Technique), grade.LowerBound
	switch {
	case grade.LowerBound:
		record.Technique = beyondChains
	case grade.Technique == "":
		record.Technique = "none"
	}
	r.add(p, record)
}

// ratingText is a rating such as "3.8", or "9.0+" for a lower bound.
func ratingText(grade logic.Grade) string {
	if grade.LowerBound {
		return grade.Rating.String() + "+"
	}
	return grade.Rating.String()
}

func describeGrade(l lang.Language, grade logic.Grade) string {
	difficulty := view.Difficulty(l, grade.Rating.Difficulty())
	switch {
	case grade.LowerBound:
		return l.Sprintf("Rated at least %v (%s). It needs a technique beyond dynamic chains.", grade.Rating, difficulty)
	case grade.Technique == "":
		return l.Text("The grid is complete.")
	}
	return l.Sprintf("Rated %v (%s). Hardest step: %s.", grade.Rating, difficulty, view.Technique(l, grade.Technique))
}

// add prints a record in a machine format.
func (r rater) add(p *ordered.Page, record rateRecord) {
	switch {
	case r.format == gridFormat:
	case r.format == cli.JSON:
		_ = cli.WriteJSON(p, record) // a page takes every write
	case r.format == cli.CSV:
		p.AddCSV(strconv.Itoa(record.Line), record.Puzzle, string(record.Status), record.Rating.String(), record.Difficulty,
			record.Technique, strconv.FormatBool(record.LowerBound), record.Error)
	case record.Status == statusInvalid:
		p.Add(string(statusInvalid), "\n")
	case record.Rating == "":
		p.Add(record.Puzzle, " ", string(record.Status), "\n")
	case record.LowerBound:
		p.Add(record.Puzzle, " ", record.Rating.String(), "+ ", record.Difficulty, " ", record.Technique, "\n")
	default:
		p.Add(record.Puzzle, " ", record.Rating.String(), " ", record.Difficulty, " ", record.Technique, "\n")
	}
}
