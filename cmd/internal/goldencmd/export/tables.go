// Package export writes games as files for spreadsheets.
package export

import (
	"iter"
	"slices"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

// A cell is one value of a table. The zero value is an empty cell.
type cell struct {
	value    string
	isNumber bool
}

func text(s string) cell          { return cell{value: s} }
func integer(n int) cell          { return cell{strconv.Itoa(n), true} }
func number(n golden.Number) cell { return cell{n.String(), true} }

func titles(names ...string) []cell {
	cells := make([]cell, len(names))
	for i, name := range names {
		cells[i] = text(name)
	}
	return cells
}

// A rowWriter takes a table row by row, the titles first. It must not keep the row.
type rowWriter func(row []cell) error

// writeEntries writes a row for each entry, which sheet.Read turns back into the
// same rules and entries. New columns go last, for scripts that count columns.
func writeEntries(write rowWriter, rules golden.Rules, rounds iter.Seq2[golden.Round, error]) error {
	numberTitles := titles("number")
	if rules.Numbers == 2 {
		numberTitles = titles("number1", "number2")
	}
	row := slices.Concat(titles("round", "player"), numberTitles, titles("points", "total", "golden", sheet.AITitle, sheet.RulesTitle, "mean", "id"))
	if err := write(row); err != nil {
		return err
	}
	rulesCell := text(flags.FormatRules(rules))
	for round, err := range rounds {
		if err != nil {
			return err
		}
		roundNumber, point, mean := integer(round.Number), number(round.Golden), number(round.Mean)
		for _, p := range round.Players {
			row = append(row[:0], roundNumber, text(p.Name), number(p.Numbers[0]), cell{})[:2+rules.Numbers]
			if len(p.Numbers) > 1 {
				row[3] = number(p.Numbers[1])
			}
			row = append(row, integer(p.Points), integer(p.Total), point, text(strconv.FormatBool(p.AI)), rulesCell, mean, text(p.ID))
			if err := write(row); err != nil {
				return err
			}
			rulesCell = cell{} // once is enough
		}
	}
	return nil
}

func gradebookTitles() []cell {
	return titles("rank", "id", "player", "total", "rounds", "wins", "losses")
}

// writeGradebook writes a row for each player, with their points in every round.
// A round that they missed is an empty cell.
func writeGradebook(write rowWriter, g *store.Game) error {
	type score struct{ round, points int }
	scores := map[golden.Identity][]score{}
	row := gradebookTitles()
	beforeRounds := len(row) - 1
	for round, err := range g.All() {
		if err != nil {
			return err
		}
		row = append(row, text("round"+strconv.Itoa(round.Number)))
		for _, p := range round.Players {
			scores[p.Identity()] = append(scores[p.Identity()], score{round.Number, p.Points})
		}
	}
	if err := write(row); err != nil {
		return err
	}
	for _, s := range g.Ranking() {
		clear(row)
		copy(row, []cell{integer(s.Rank), text(s.ID), text(s.Name), integer(s.Total), integer(s.Rounds), integer(s.Wins), integer(s.Losses)})
		for _, score := range scores[s.Identity()] {
			row[beforeRounds+score.round] = integer(score.points)
		}
		if err := write(row); err != nil {
			return err
		}
	}
	return nil
}
