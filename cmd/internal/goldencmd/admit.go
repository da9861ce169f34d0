package goldencmd

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/sheet"
	"github.com/numgames/numgames/cmd/internal/goldencmd/tell"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// maxReported is how many bad entries are spelt out.
const maxReported = 20

// parseArgument reads NAME=X[,Y]. A name may itself hold an equals sign.
func parseArgument(arg string) (name, numbers string, err error) {
	at := strings.LastIndexAny(arg, "=＝")
	if at < 0 {
		return "", "", lang.Errorf("%q is not an entry; write NAME=NUMBER, or NAME=X,Y for two, in quotes if it has spaces", arg)
	}
	return arg[:at], strings.TrimLeft(arg[at:], "=＝"), nil
}

// typedDelivery makes one round of rows. Most of them decide how many numbers
// a new game takes, so that the odd one out is the one refused.
func typedDelivery(rows []sheet.Row) delivery {
	table := &sheet.Table{Rules: golden.DefaultRules(), Rounds: []sheet.Round{{Rows: rows}}}
	var counts [golden.MaxNumbers + 1]int
	for _, row := range rows {
		counts[min(len(row.Numbers), golden.MaxNumbers)]++
	}
	if counts[2] > counts[1] || counts[2] == counts[1] && len(rows[0].Numbers) == 2 {
		table.Rules.Numbers = 2
	}
	return delivery{Table: table}
}

// admit returns the entries of each round. It reports the bad ones, and then
// refuses everything unless told to skip those.
func (d delivery) admit(env *cli.Env, rules golden.Rules, skipInvalid bool) ([][]golden.Entry, error) {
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
	for _, round := range d.Rounds {
		entries, err := d.sift(round.Rows, rules, report)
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

// sift returns a round's good entries, and reports the others. Two good ones
// from a player are an error, since skipping either would be a guess.
func (d delivery) sift(rows []sheet.Row, rules golden.Rules, report func(error)) ([]golden.Entry, error) {
	entries := make([]golden.Entry, 0, len(rows))
	lines := make(map[string]int, len(rows))
	for _, row := range rows {
		if err := d.check(row, rules); err != nil {
			report(d.locate(row, err))
			continue
		}
		key := golden.NameKey(row.Name)
		if first, seen := lines[key]; seen && d.source != "" {
			return nil, lang.Errorf("%s: %q is on both line %d and line %d, so nothing was saved; keep one", d.source, row.Name, first, row.Line)
		} else if seen {
			return nil, lang.Errorf("%q is in both entry %d and entry %d, so nothing was saved; keep one", row.Name, first, row.Line)
		}
		entries, lines[key] = append(entries, row.Entry), row.Line
	}
	return entries, nil
}

func (d delivery) check(row sheet.Row, rules golden.Rules) error {
	if row.Err != nil {
		return row.Err
	}
	if d.Partial && d.Rules.Numbers == rules.Numbers {
		rules.Numbers = min(rules.Numbers, len(row.Numbers))
	}
	return tell.Error(rules.Check(row.Entry))
}

// locate adds to err the file, line and player that it is about.
func (d delivery) locate(row sheet.Row, err error) error {
	if d.source == "" {
		return about(row.Name, err)
	}
	return lang.Errorf("%s, line %d: %w", d.source, row.Line, about(row.Name, err))
}

func about(player string, err error) error {
	if player = strings.TrimSpace(player); player == "" {
		return err
	}
	return lang.Errorf("%s: %w", screen.Truncate(screen.Safe(player), 32), err)
}
