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

func readContest(text string) (*Table, error) {
	history, err := contest.NewReader(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	t, players, entries := &Table{Rules: contest.Rules(), Partial: true}, newRoster(), 0
	for {
		recorded, err := history.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if entries += len(recorded.Players); entries > maxImportRows {
			return nil, &Error{Fault: TooManyEntries, Count: maxImportRows}
		}
		if len(recorded.Players) == 0 {
			t.Reading.Unplayed.add(history.Line(), "")
			continue
		}
		round := &Round{Golden: new(recorded.Golden), roster: players}
		for _, p := range recorded.Players {
			round.add(Row{Entry: p.Entry, Line: history.Line()})
		}
		t.Rounds = append(t.Rounds, round)
	}
	if len(t.Rounds) == 0 {
		return nil, &Error{Fault: Empty}
	}
	return t, history.CheckEnd()
}
