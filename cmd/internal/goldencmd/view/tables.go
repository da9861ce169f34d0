package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// holderWidth is the most columns that a name takes in the list of rounds.
const holderWidth = 16

// Made notes that a command has made a game along the way, and by what rules.
func Made(env *cli.Env, game string, rules golden.Rules) {
	env.Notef("Made game %q.", game)
	env.Err.Paragraph(Rules(env.Lang, rules))
}

// Round prints a round's golden point, and everyone's numbers and points.
func Round(env *cli.Env, r golden.Round) {
	l, colors := env.Lang, env.Out.Colors
	env.Sayf("Round %d: the golden point is %s", r.Number, colors.Strong(r.Golden.String()))
	count := 1
	for _, p := range r.Players {
		count = max(count, len(p.Numbers))
	}
	table := screen.NewTable(screen.Left, screen.Left, screen.Right, screen.Right)
	table.Add(env.Header("Player", lang.Plural(count, "Number", "Numbers"), "Points", "Total")...)
	for _, p := range r.Players {
		points, outcome := "0", []string(nil)
		if p.Points != 0 {
			points = fmt.Sprintf("%+d", p.Points)
		}
		if p.Won {
			outcome = append(outcome, colors.Good(l.Text("nearest")))
		}
		if p.Lost {
			outcome = append(outcome, colors.Bad(l.Text("farthest")))
		}
		table.Add(screen.Safe(p.Name), Numbers(p.Numbers), points, strconv.Itoa(p.Total), l.List(outcome))
	}
	env.Out.Print("\n" + table.String())
}

// Standings prints the players from the highest total down.
func Standings(env *cli.Env, standings []golden.Standing) {
	table := screen.NewTable(screen.Right, screen.Left, screen.Right, screen.Right, screen.Right, screen.Right)
	table.Add(env.Header("Rank", "Player", "Total", "Rounds", "Wins", "Losses")...)
	for _, s := range standings {
		table.Add(strconv.Itoa(s.Rank), screen.Safe(s.Name), strconv.Itoa(s.Total),
			strconv.Itoa(s.Rounds), strconv.Itoa(s.Wins), strconv.Itoa(s.Losses))
	}
	env.Out.Print(table.String())
}

// Summaries prints a line for each round. Numbers are never cut short, so the
// names of those who held them appear only where there is room.
func Summaries(env *cli.Env, rounds []store.Summary) {
	rows := make([][]string, 1, 1+len(rounds))
	rows[0] = env.Header("Round", "Golden point", "Winning", "Winner", "Losing", "Loser")
	for _, r := range rounds {
		rows = append(rows, []string{
			strconv.Itoa(r.Number), r.Golden.String(), Numbers(r.Winning), holders(r.Winners), Numbers(r.Losing), holders(r.Losers),
		})
	}
	roomy := tableWidth(rows) <= env.Out.Width()
	table := screen.NewTable(screen.Right)
	for _, row := range rows {
		if !roomy {
			row = append(row[:3], row[4])
		}
		table.Add(row...)
	}
	env.Out.Print(table.String())
}

func tableWidth(rows [][]string) int {
	const gap = 2
	total := -gap
	for column := range rows[0] {
		widest := 0
		for _, row := range rows {
			widest = max(widest, screen.Width(row[column]))
		}
		total += widest + gap
	}
	return total
}

func holders(h store.Holders) string {
	name := screen.Safe(h.First.Name)
	if screen.Width(name) > holderWidth {
		name = screen.Truncate(name, holderWidth)
	}
	if h.Count > 1 {
		return name + " +" + strconv.Itoa(h.Count-1)
	}
	return name
}

// Numbers joins numbers for people to read, with a dash for none.
func Numbers(numbers []golden.Number) string {
	if len(numbers) == 0 {
		return "-"
	}
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = n.String()
	}
	return strings.Join(texts, ", ")
}
