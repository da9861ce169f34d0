// Package export writes games as files for spreadsheets.
package export

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/goldencmd/flags"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/table"
	"github.com/numgames/numgames/pkg/golden"
)

// CSV writes a game as CSV, a row for each entry. Excel opens it as UTF-8,
// and sheet.Read turns it back into the same rules and entries.
func CSV(w io.Writer, rules golden.Rules, rounds iter.Seq2[golden.Round, error]) error {
	numberTitles := []string{"number"}
	if rules.Numbers == 2 {
		numberTitles = []string{"number1", "number2"}
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	// Excel takes a file for UTF-8 only if it starts with a byte order mark.
	row := slices.Concat([]string{"\ufeffround", "player"}, numberTitles, []string{"points", "total", "golden", sheet.AITitle, sheet.RulesTitle})
	if err := out.Write(row); err != nil {
		return err
	}
	rulesCell := flags.FormatRules(rules)
	for round, err := range rounds {
		if err != nil {
			return err
		}
		number, point := strconv.Itoa(round.Number), round.Golden.String()
		for _, p := range round.Players {
			row = append(row[:0], number, table.Guard(p.Name), p.Numbers[0].String(), "")[:2+rules.Numbers]
			if len(p.Numbers) > 1 {
				row[3] = p.Numbers[1].String()
			}
			row = append(row, strconv.Itoa(p.Points), strconv.Itoa(p.Total), point, strconv.FormatBool(p.AI), rulesCell)
			if err := out.Write(row); err != nil {
				return err
			}
			rulesCell = "" // once is enough
		}
	}
	out.Flush()
	return out.Error()
}
