package view

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/goldencmd/contest"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/lang"
)

func sheetError(e *sheet.Error) error {
	switch e.Fault {
	case sheet.Empty:
		return lang.Errorf("there are no entries; give a row for each player, with a name and a number")
	case sheet.TooManyEntries:
		return lang.Errorf("the table has more than the limit of %d entries", e.Count)
	case sheet.RoundTooLarge:
		return lang.Errorf("line %d: a round has more than the limit of %d entries", e.Line, e.Count)
	case sheet.SeveralRounds:
		return lang.Errorf("column %v names %d different rounds; add them with 'numgames golden import'", e.Columns, e.Count)
	case sheet.RoundMissing:
		return lang.Errorf("line %d does not say which round it belongs to; fill in column %v", e.Line, e.Columns)
	case sheet.ExtraNumber:
		return lang.Errorf("the row has a number too many; write decimals with a point, as in 22.5, or name the columns with --number-columns")
	case sheet.BadCell:
		return lang.Errorf("column %v: %w", e.Columns, Error(e.Err))
	case sheet.MaybeHeader:
		return lang.Errorf("%w, or if this is the header, give its titles to --name-column and --number-columns", Error(e.Err))
	case sheet.UnclearComma:
		return lang.Errorf("%s could be %v or %s; write it without the comma", e.Text, strings.ReplaceAll(e.Text, ",", "."), strings.ReplaceAll(e.Text, ",", ""))
	case sheet.NoSuchColumn:
		return lang.Errorf("%s: there is no column %q; the columns are %v", e.Flag, e.Text, e.Columns)
	case sheet.SeveralColumns:
		return lang.Errorf("%s: %q fits several columns; give a position from %v", e.Flag, e.Text, e.Columns)
	case sheet.ColumnTwice:
		return lang.Errorf("%s: column %v is named twice", e.Flag, e.Columns)
	case sheet.UnclearNames:
		return lang.Errorf("cannot tell which of columns %v holds the names; name it with --name-column", e.Columns)
	case sheet.UnclearRound:
		return lang.Errorf("cannot tell which of columns %v holds the round; name it with --round-column", e.Columns)
	case sheet.UnclearNumbers:
		return lang.Errorf("cannot tell which of columns %v hold this round's numbers; name them with --number-columns", e.Columns)
	case sheet.UnclearShape:
		return lang.Errorf("columns %v could be separate rounds or the numbers of one; list them after --round-columns or --number-columns", e.Columns)
	case sheet.NoNumbers:
		return lang.Errorf("cannot find a column of numbers among %v; name it with --number-columns", e.Columns)
	}
	return e
}

func contestError(e *contest.Error) error {
	switch e.Fault {
	case contest.NoHistory:
		return lang.Errorf("there is no history; before the first round, give a line such as \"0 25\"")
	case contest.BadHeader:
		return lang.Errorf("line %d: a history starts with its counts of rounds and of columns (1 + 2 × players), such as \"400 25\", not %.40q", e.Line, e.Text)
	case contest.TooLarge:
		return lang.Errorf("line %d: the limits are %d rounds and %d players", e.Line, contest.MaxRounds, contest.MaxPlayers)
	case contest.WrongWidth:
		return lang.Errorf("line %d has %d columns, but the first line promises %d", e.Line, e.Got, e.Want)
	case contest.BadNumber:
		return lang.Errorf("line %d, column %d: %.40q is not a number such as 12.5; write 0 for a missing one", e.Line, e.Column, e.Text)
	case contest.TooManyRounds:
		return lang.Errorf("line %d is past the %d rounds that the first line promises; correct that count", e.Line, e.Want)
	case contest.TooFewRounds:
		return lang.Errorf("the history ends after %d of the %d rounds that its first line promises", e.Got, e.Want)
	case contest.TooManyBlanks:
		return lang.Errorf("line %d: there are too many blank lines in a row", e.Line)
	case contest.LongLine:
		return lang.Errorf("line %d is longer than the limit of %d bytes", e.Line, e.Want)
	}
	return e
}
