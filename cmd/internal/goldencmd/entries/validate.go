package entries

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// maxReported is how many bad entries are spelt out.
const maxReported = 20

// validate returns the entries of each round. It reports the bad ones, and then
// refuses everything unless told to skip those.
func (b Batch) validate(env *cli.Env, rules golden.Rules, skipInvalid bool) ([][]golden.Entry, error) {
	bad := 0
	report := func(err error) {
		switch bad++; {
		case bad > maxReported:
		case skipInvalid:
			env.Notef("Skipped %s", env.Describe(err))
		default:
			env.Report(err)
		}
	}
	var rounds [][]golden.Entry
	for _, round := range b.table.Rounds {
		entries, err := b.validateRound(round.Rows, rules, report)
		if err != nil {
			return nil, err
		}
		if len(entries) > 0 {
			rounds = append(rounds, entries)
		}
	}
	switch {
	case len(rounds) == 0:
		return nil, lang.Errorf("no entry can be used, so nothing was saved")
	case bad > 0 && !skipInvalid:
		return nil, lang.Errorf(lang.Plural(bad,
			"%d entry is bad, so nothing was saved; correct it, or leave it out with --skip-invalid",
			"%d entries are bad, so nothing was saved; correct them, or leave them out with --skip-invalid"), bad)
	case bad > maxReported:
		env.Notef("Skipped %d entries in all.", bad)
	}
	return rounds, nil
}

// validateRound returns a round's good entries, and reports the others. Two good ones
// from a player are an error, since skipping either would be a guess.
func (b Batch) validateRound(rows []sheet.Row, rules golden.Rules, report func(error)) ([]golden.Entry, error) {
	entries := make([]golden.Entry, 0, len(rows))
	lines := make(map[string]int, len(rows))
	for _, row := range rows {
		if err := b.check(row, rules); err != nil {
			report(b.locate(row, err))
			continue
		}
		key := golden.NameKey(row.Name)
		if first, seen := lines[key]; seen && b.source != "" {
			return nil, lang.Errorf("%s: %q is on both line %d and line %d, so nothing was saved; keep one", b.source, row.Name, first, row.Line)
		} else if seen {
			return nil, lang.Errorf("%q is in both entry %d and entry %d, so nothing was saved; keep one", row.Name, first, row.Line)
		}
		entries, lines[key] = append(entries, row.Entry), row.Line
	}
	return entries, nil
}

func (b Batch) check(row sheet.Row, rules golden.Rules) error {
	if row.Err != nil {
		return view.Error(row.Err)
	}
	if b.table.Partial && b.table.Rules.Numbers == rules.Numbers {
		rules.Numbers = min(rules.Numbers, len(row.Numbers))
	}
	return view.Error(rules.Check(row.Entry))
}

// locate adds to err the file, line and player that it is about.
func (b Batch) locate(row sheet.Row, err error) error {
	if b.source == "" {
		return about(row.Name, err)
	}
	return lang.AtLine(b.source, row.Line, about(row.Name, err))
}

func about(player string, err error) error {
	if player = strings.TrimSpace(player); player == "" {
		return err
	}
	return lang.Errorf("%s: %w", screen.Truncate(screen.Safe(player), 32), err)
}
