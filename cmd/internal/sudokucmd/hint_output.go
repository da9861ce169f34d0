package sudokucmd

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// A hintRecord is a step, or the reason that there is none, in a machine format.
type hintRecord struct {
	Line      int               `json:"line"`
	Puzzle    string            `json:"puzzle"`
	Status    status            `json:"status"`
	Step      int               `json:"step,omitempty"`
	Technique logic.Technique   `json:"technique,omitempty"`
	Rating    json.Number       `json:"rating,omitempty"`
	Text      string            `json:"text"`
	Place     []candidateRecord `json:"place"`
	Eliminate []candidateRecord `json:"eliminate"`
}

type candidateRecord struct {
	Row   int `json:"row"`
	Col   int `json:"col"`
	Digit int `json:"digit"`
}

func candidateRecords(candidates []logic.Candidate) []candidateRecord {
	records := make([]candidateRecord, len(candidates))
	for i, c := range candidates {
		records[i] = candidateRecord{Row: c.Cell.Row(), Col: c.Cell.Col(), Digit: int(c.Digit)}
	}
	return records
}

// A hintPrinter prints the steps of one puzzle after another.
type hintPrinter struct {
	env      *cli.Env
	format   cli.Format
	lang     lang.Language
	numbered bool // there may be several steps
	sparing  bool // of grids, because there will be many steps

	started bool
	puzzle  puzzle
	steps   int // of that puzzle
}

func newHintPrinter(env *cli.Env, opts *hintOptions) *hintPrinter {
	h := &hintPrinter{env: env, format: settleFormat(env, opts.format), numbered: opts.all || opts.untilDigit, sparing: opts.all}
	// Text is for reading even when it is piped; a machine format is asked for by name.
	if opts.format == cli.Text || opts.format == gridFormat {
		h.lang = env.Lang
	}
	return h
}

func (h *hintPrinter) begin(p puzzle) { h.puzzle, h.steps = p, 0 }

func (h *hintPrinter) step(position *logic.Position, step logic.Step) {
	h.steps++
	heading := h.lang.Sprintf("%s (%v)", view.Technique(h.lang, step.Technique), step.Rating)
	if h.numbered {
		heading = h.lang.Sprintf("Step %d: %s", h.steps, heading)
	}
	switch h.format {
	case gridFormat:
		h.drawStep(heading, position, step)
	case lineFormat:
		h.env.Out.Println(h.lang.Sprintf("%s. %s", heading, view.Text(h.lang, step)))
	default:
		h.write(hintRecord{
			Status: statusStep, Step: h.steps, Technique: step.Technique, Rating: json.Number(step.Rating.String()),
			Text: view.Text(h.lang, step),
		}, step)
	}
}

func (h *hintPrinter) drawStep(heading string, position *logic.Position, step logic.Step) {
	out := h.env.Out
	h.separate()
	out.Paragraph(out.Colors.Strong(heading))
	if _, single := step.Reason.(logic.Single); !single || !h.sparing || h.steps == 1 {
		h.drawCandidates(position, step)
	}
	for _, line := range view.Why(h.lang, step) {
		out.Paragraph(line)
	}
	out.Paragraph(out.Colors.Good(view.Outcome(h.lang, step)))
}

func (h *hintPrinter) drawCandidates(position *logic.Position, step logic.Step) {
	out := h.env.Out
	grid := board.Candidates{Board: board.Board{Givens: position.Grid()}, Of: position.Candidates, Step: step}
	out.Print(grid.Draw(out))
	out.Println(out.Colors.Faint(grid.Legend(h.lang)))
}

// separate leaves a blank line after whatever was drawn before.
func (h *hintPrinter) separate() {
	if h.started {
		h.env.Out.Println("")
	}
	h.started = true
}

// complete ends a path. Only a reader needs to be told, unless it had no step.
func (h *hintPrinter) complete(position *logic.Position) {
	if h.format == gridFormat {
		h.separate()
		h.env.Out.Print(board.Board{Givens: h.puzzle.Grid(), Solution: position.Grid(), Labels: true}.Draw(h.env.Out))
	}
	if h.format == gridFormat || h.steps == 0 {
		h.say(hintRecord{Status: statusComplete, Text: h.lang.Text("The grid is complete.")})
	}
}

func (h *hintPrinter) stuck(position *logic.Position) {
	if h.format == gridFormat {
		h.separate()
		h.drawCandidates(position, logic.Step{})
	}
	text := h.lang.Text("No technique up to dynamic forcing chains gets any further: the next step is rated 9.0 " +
		"or more. numgames sudoku solve gives the solution.")
	h.say(hintRecord{Status: statusBeyond, Technique: beyondChains, Rating: "9.0", Text: text})
}

// refuse answers a puzzle that can have no hint, and says why on stderr.
func (h *hintPrinter) refuse(word status, why func(lang.Language) error) {
	switch h.format {
	case gridFormat:
	case lineFormat:
		h.env.Out.Println(string(word))
	default:
		h.say(hintRecord{Status: word, Text: lang.English.Error(why(lang.English))})
	}
	h.env.Report(h.puzzle.locate(why(h.env.Lang)))
}

// say prints a record that is not a step.
func (h *hintPrinter) say(r hintRecord) {
	if h.format == gridFormat || h.format == lineFormat {
		h.env.Out.Paragraph(r.Text)
		return
	}
	h.write(r, logic.Step{})
}

// write completes a record and prints it. Output keeps its own write errors.
func (h *hintPrinter) write(r hintRecord, step logic.Step) {
	r.Line = h.puzzle.Line
	if h.puzzle.Err == nil {
		r.Puzzle = h.puzzle.Grid().String()
	}
	if h.format == cli.JSON {
		r.Place, r.Eliminate = candidateRecords(step.Place), candidateRecords(step.Eliminate)
		_ = cli.WriteJSON(h.env.Out, r)
		return
	}
	if !h.started {
		h.env.Out.Println("line,puzzle,status,step,technique,rating,place,eliminate,text")
	}
	h.started = true
	number := ""
	if r.Step > 0 {
		number = strconv.Itoa(r.Step)
	}
	spaced := func(candidates []logic.Candidate) string { return strings.Trim(fmt.Sprint(candidates), "[]") }
	_ = csv.NewWriter(h.env.Out).WriteAll([][]string{{
		strconv.Itoa(r.Line), r.Puzzle, string(r.Status), number, string(r.Technique), r.Rating.String(),
		spaced(step.Place), spaced(step.Eliminate), r.Text,
	}})
}
