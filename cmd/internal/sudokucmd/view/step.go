// Package view puts the deductions of package logic into the user's language.
//
// A hint comes in three parts, each giving more away than the one before:
// [Nudge], [Why] and [Outcome].
package view

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// Nudge names the technique of a step and where to look, but not what follows.
func Nudge(l lang.Language, step logic.Step) string {
	technique := Technique(l, step.Technique)
	inUnit := func(u sudoku.Unit) string { return l.Sprintf("Look in %s. Technique: %s.", Unit(l, u), technique) }
	atDigit := func(d sudoku.Digit) string { return l.Sprintf("Look at the digit %d. Technique: %s.", d, technique) }
	atCell := func(c sudoku.Cell) string { return l.Sprintf("Start from %v. Technique: %s.", c, technique) }
	switch r := step.Reason.(type) {
	case logic.Single:
		if r.Unit == (sudoku.Unit{}) {
			return inUnit(boxOf(step.Place[0].Cell))
		}
		return inUnit(r.Unit)
	case logic.Intersection:
		return inUnit(r.Base)
	case logic.Subset:
		return inUnit(r.Unit)
	case logic.Fish:
		return atDigit(r.Digit)
	case logic.StrongLinks:
		return atDigit(r.Digit)
	case logic.Wing:
		return atCell(r.Pivot)
	case logic.Exclusion:
		return atCell(r.Cells[0])
	default:
		return atCell(step.Pattern[0].Cell)
	}
}

// Why says why a step holds, in lines that are not yet wrapped. The links of a
// chain are numbered and indented, one to a line.
func Why(l lang.Language, step logic.Step) []string {
	w := &writer{lang: l, step: step}
	switch r := step.Reason.(type) {
	case logic.Single:
		w.single(r)
	case logic.Intersection:
		w.intersection(r)
	case logic.Subset:
		w.subset(r)
	case logic.Fish:
		w.fish(r)
	case logic.StrongLinks:
		w.strongLinks(r)
	case logic.Wing:
		w.wing(r)
	case logic.Deadly:
		w.deadly(r)
	case logic.Exclusion:
		w.exclusion(r)
	case logic.Alternation:
		w.alternation(r)
	case logic.Contradiction:
		w.contradiction(r)
	case logic.Cases:
		w.cases(r)
	}
	return w.lines
}

// Outcome says what a step lets the player do.
func Outcome(l lang.Language, step logic.Step) string {
	if len(step.Place) > 0 {
		return l.Sprintf("Put %d in %v.", step.Place[0].Digit, step.Place[0].Cell)
	}
	// Cells that lose the same digits are named together.
	var outcome string
	for cells := cellsOf(step.Eliminate); len(cells) > 0; {
		digits := digitsIn(step.Eliminate, cells[0])
		var alike, others []sudoku.Cell
		for _, c := range cells {
			if slices.Equal(digitsIn(step.Eliminate, c), digits) {
				alike = append(alike, c)
			} else {
				others = append(others, c)
			}
		}
		outcome = joinSentences(l, outcome, l.Sprintf("Remove %s from %s.", all(l, digits), all(l, alike)))
		cells = others
	}
	return outcome
}

// Text is [Why] and [Outcome] on one line.
func Text(l lang.Language, step logic.Step) string {
	var text string
	for _, line := range Why(l, step) {
		text = joinSentences(l, text, strings.TrimSpace(line))
	}
	return joinSentences(l, text, Outcome(l, step))
}

// A writer collects the lines that explain a step.
type writer struct {
	lang  lang.Language
	step  logic.Step
	lines []string
	open  bool // the last line is a paragraph that can take another sentence
	links int  // the numbered lines so far
}

// sayf adds a sentence to the current paragraph.
func (w *writer) sayf(format lang.Message, args ...any) {
	if !w.open {
		w.lines, w.open = append(w.lines, ""), true
	}
	last := &w.lines[len(w.lines)-1]
	*last = joinSentences(w.lang, *last, w.lang.Sprintf(format, args...))
}

// item adds an indented line of its own.
func (w *writer) item(text string) {
	w.lines, w.open = append(w.lines, "  "+text), false
}

func (w *writer) unit(u sudoku.Unit) string { return Unit(w.lang, u) }

func boxOf(c sudoku.Cell) sudoku.Unit { return sudoku.Unit{Kind: sudoku.Box, Number: c.Box()} }

// cellsOf returns the cells of the candidates, once each and in reading order.
func cellsOf(candidates []logic.Candidate) []sudoku.Cell {
	cells := make([]sudoku.Cell, len(candidates))
	for i, c := range candidates {
		cells[i] = c.Cell
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// digitsIn returns the digits that the candidates give to any of the cells.
func digitsIn(candidates []logic.Candidate, cells ...sudoku.Cell) []sudoku.Digit {
	var digits []sudoku.Digit
	for _, c := range candidates {
		if slices.Contains(cells, c.Cell) {
			digits = append(digits, c.Digit)
		}
	}
	slices.Sort(digits)
	return slices.Compact(digits)
}
