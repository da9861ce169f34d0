package chart

import (
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

//go:embed report.html
var reportPage string

const (
	// A game with more rounds than this gets a table row for each, not a chart.
	maxCharted   = 100
	rowsPerTable = 100
	maxNamed     = 3 // winners or losers of a round
)

// A Report collects a game, round by round, for one self-contained HTML page. It
// keeps a summary of each round rather than the entries.
type Report struct {
	game, rules string
	rounds      []roundSummary
	race        race
}

type roundSummary struct {
	number          int
	spread          histogram
	winners, losers []string // one more than maxNamed at most
}

// NewReport starts the report of a game, whose rules are given in words.
func NewReport(game, rules string) *Report {
	return &Report{game: game, rules: rules, race: race{lanes: map[string]int{}}}
}

// Add takes the game's next round.
func (r *Report) Add(round golden.Round) {
	summary := roundSummary{number: round.Number, spread: newHistogram(round, spreadBins)}
	for _, player := range round.Players {
		if player.Won && len(summary.winners) <= maxNamed {
			summary.winners = append(summary.winners, player.Name)
		}
		if player.Lost && len(summary.losers) <= maxNamed {
			summary.losers = append(summary.losers, player.Name)
		}
	}
	r.rounds = append(r.rounds, summary)
	r.race.add(round)
}

// Write writes the page.
func (r *Report) Write(w io.Writer, l lang.Language, standings []golden.Standing) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"drawing": func(f Figure) template.HTML { return template.HTML(f.SVG) }, // a canvas escapes its text
		"safe":    screen.Safe,
	}).Parse(reportPage)
	if err != nil {
		return err
	}
	return page.Execute(w, r.view(l, standings))
}

type reportView struct {
	Language, Game, Rules, Summary string
	Words                          reportWords
	Figures                        []Figure
	Standings                      []golden.Standing
	Charts                         []roundView
	Tables                         []tableView
}

type reportWords struct {
	Standings, Rank, Player, Total, Rounds, Wins, Losses string
	EachRound, Round, Nearest, Farthest, Spread          string
}

type tableView struct {
	Title string
	Rows  []roundView
}

type roundView struct {
	Number                    int
	Title                     string
	Golden, Nearest, Farthest string
	Figure                    Figure
	Spark                     sparkline
}

// A sparkline is a histogram in block characters, split around the golden point.
type sparkline struct{ Low, Below, Golden, Above, High string }

func (r *Report) view(l lang.Language, standings []golden.Standing) reportView {
	view := reportView{
		Language: l.String(), Game: r.game, Rules: r.rules, Standings: standings, Words: wordsOfReport(l),
		Summary: l.Sprintf("Golden Point report. Rounds: %d. Players: %d.", len(r.rounds), len(standings)),
	}
	if len(r.rounds) == 0 {
		return view
	}
	points := make([]golden.Number, len(r.rounds))
	for i, round := range r.rounds {
		points[i] = round.spread.golden
	}
	view.Figures = []Figure{TrendFigure(l, points, Size{960, 360}), r.race.figure(l, standings, Size{960, 420})}
	if len(r.rounds) <= maxCharted {
		for _, round := range r.rounds {
			view.Charts = append(view.Charts, round.chart(l))
		}
		return view
	}
	for rounds := range slices.Chunk(r.rounds, rowsPerTable) {
		table := tableView{Title: l.Sprintf("Rounds %d to %d", rounds[0].number, rounds[len(rounds)-1].number)}
		for _, round := range rounds {
			table.Rows = append(table.Rows, round.row())
		}
		view.Tables = append(view.Tables, table)
	}
	return view
}

func wordsOfReport(l lang.Language) reportWords {
	return reportWords{
		Standings: l.Text("Standings"), Rank: l.Text("Rank"), Player: l.Text("Player"), Total: l.Text("Total"),
		Rounds: l.Text("Rounds"), Wins: l.Text("Wins"), Losses: l.Text("Losses"),
		EachRound: l.Text("Round by round"), Round: l.Text("Round"),
		Nearest: l.Text("Nearest"), Farthest: l.Text("Farthest"), Spread: l.Text("Spread of the numbers"),
	}
}

func (s roundSummary) row() roundView {
	return roundView{
		Number: s.number, Golden: brief(s.spread.golden), Spark: s.spread.sparkline(),
		Nearest: held(s.spread.nearest, s.winners), Farthest: held(s.spread.farthest, s.losers),
	}
}

func (s roundSummary) chart(l lang.Language) roundView {
	view := s.row()
	view.Title, view.Figure = l.Sprintf("Round %d", s.number), s.spread.figure(l, Size{460, 220})
	return view
}

// held writes numbers and who held them.
func held(numbers []golden.Number, names []string) string {
	if len(numbers) == 0 {
		return "–"
	}
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = brief(n)
	}
	if len(names) > maxNamed {
		names = append(names[:maxNamed:maxNamed], "…")
	}
	return strings.Join(texts, ", ") + " (" + strings.Join(names, ", ") + ")"
}

func (h histogram) sparkline() sparkline {
	heights := []rune("_▁▂▃▄▅▆▇█")
	most := slices.Max(h.counts)
	bars := make([]rune, len(h.counts))
	for bin, count := range h.counts {
		bars[bin] = heights[(count*(len(heights)-1)+most-1)/most]
	}
	g := h.bin(h.golden.Float64())
	return sparkline{h.edge(0), string(bars[:g]), string(bars[g]), string(bars[g+1:]), h.edge(len(bars))}
}
