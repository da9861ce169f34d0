package sheet

import (
	"errors"
	"io"
	"strings"

	"github.com/numgames/numgames/cmd/internal/goldencmd/contest"
)

func isContest(text string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	_, ok := contest.ParseHeader(line)
	return ok
}

func readContest(text string, opts Options) (*Table, error) {
	history, err := contest.NewReader(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	table, count := &Table{Rules: contest.Rules(), Partial: true}, 0
	for {
		recorded, err := history.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if count += len(recorded.Players); count > maxImportRows {
			return nil, tooManyRows(maxImportRows)
		}
		if len(recorded.Players) == 0 {
			opts.Notef("Skipped line %d, in which nobody played.", history.Line())
			continue
		}
		round := Round{Golden: new(recorded.Golden)}
		for _, p := range recorded.Players {
			round.Rows = append(round.Rows, Row{Entry: p.Entry, Line: history.Line()})
		}
		table.Rounds = append(table.Rounds, round)
	}
	if len(table.Rounds) == 0 {
		return nil, &Error{Fault: Empty}
	}
	return table, history.CheckEnd()
}
