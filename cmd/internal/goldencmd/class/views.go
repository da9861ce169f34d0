package class

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/goldencmd/chart"
	"github.com/numgames/numgames/cmd/internal/goldencmd/rulebook"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

const (
	leadersOnPhone  = 5
	leadersOnScreen = 10
	namedHolders    = 3
	shownArrivals   = 80
	shownDigits     = 6
)

// A briefing is the open round and what it asks.
type briefing struct {
	Round      int
	Ask, Rules string
}

func (r *record) briefing(l lang.Language) briefing {
	rules := r.rules
	ask := lang.Plural(rules.Numbers, "Pick a number above %v and below %v.", "Pick two numbers above %v and below %v.")
	if rules.Inclusive {
		ask = lang.Plural(rules.Numbers, "Pick a number from %v to %v.", "Pick two numbers from %v to %v.")
	}
	return briefing{r.openRound(), l.Sprintf(ask, rules.Min, rules.Max), rulebook.Describe(l, rules)}
}

// An outcome is the last round as a page shows it.
type outcome struct {
	Number        int
	Golden        string
	Holders       []holders
	Spread, Trend chart.Figure
}

// holders are the nearest or farthest numbers and who held them.
type holders struct{ Label, Tone, Numbers, Names string }

type outcomeKey struct {
	language lang.Language
	role     role
}

// outcome is nil before the first round closes. It is drawn once for all phones.
func (r *record) outcome(l lang.Language, who role) *outcome {
	if r.last == nil {
		return nil
	}
	draw, _ := r.outcomes.LoadOrStore(outcomeKey{l, who}, sync.OnceValue(func() *outcome { return r.drawOutcome(l, who) }))
	return draw.(func() *outcome)()
}

func (r *record) drawOutcome(l lang.Language, who role) *outcome {
	last := *r.last
	o := &outcome{Number: last.Number, Golden: last.Golden.Round(shownDigits).String()}
	if who == host {
		o.Spread = chart.SpreadFigure(l, last, chart.Size{Width: 480, Height: 215})
		o.Trend = chart.TrendFigure(l, r.points, chart.Size{Width: 480, Height: 150})
	} else {
		o.Spread = chart.SpreadFigure(l, last, chart.Size{Width: 380, Height: 190})
	}
	var winners, losers []string
	for _, p := range last.Players {
		if p.Won {
			winners = append(winners, p.Name)
		}
		if p.Lost {
			losers = append(losers, p.Name)
		}
	}
	if winners != nil {
		o.Holders = append(o.Holders, holders{"nearest", "good", l.List(texts(last.Winning)), someNames(l, winners)})
	}
	if losers != nil {
		o.Holders = append(o.Holders, holders{"farthest", "bad", l.List(texts(last.Losing)), someNames(l, losers)})
	}
	return o
}

func someNames(l lang.Language, names []string) string {
	list := screen.Safe(l.List(names[:min(len(names), namedHolders)]))
	if len(names) > namedHolders {
		return list + " +" + strconv.Itoa(len(names)-namedHolders)
	}
	return list
}

// A leader is a line of the leaderboard.
type leader struct {
	golden.Standing
	Gain int  // in the last round
	Own  bool // is the reader's line
}

func (r *record) leader(s golden.Standing) leader {
	line := leader{Standing: s}
	if result := r.resultOf[golden.NameKey(s.Name)]; result != nil {
		line.Gain = result.Points
	}
	return line
}

// leaders returns the top of the standings, and the reader's own line if any.
func (r *record) leaders(count int, own *golden.Standing) []leader {
	top := r.standings[:min(len(r.standings), count)]
	if own != nil && !slices.Contains(top, *own) {
		top = append(slices.Clip(top), *own)
	}
	lines := make([]leader, len(top))
	for i, s := range top {
		lines[i] = r.leader(s)
		lines[i].Own = own != nil && s == *own
	}
	return lines
}

type playerView struct {
	briefing
	Name     string
	Standing *golden.Standing
	Ranked   int // how many players have a rank
	Numbers  int
	Keyboard string
	Last     *outcome
	Result   *golden.Result
	Verdict  string
	Leaders  []leader
}

func newPlayerView(l lang.Language, r *record, name string) playerView {
	key := golden.NameKey(name)
	v := playerView{
		briefing: r.briefing(l), Name: name, Standing: r.standingOf[key], Ranked: len(r.standings),
		Numbers: r.rules.Numbers, Keyboard: "decimal", Last: r.outcome(l, player), Result: r.resultOf[key],
	}
	v.Verdict, v.Leaders = verdict(l, v.Result), r.leaders(leadersOnPhone, v.Standing)
	if r.rules.Min.Float64() < 0 {
		v.Keyboard = "text" // a phone's decimal keys have no minus
	}
	return v
}

func verdict(l lang.Language, result *golden.Result) string {
	if result == nil {
		return l.Text("You did not play in this round.")
	}
	numbers := l.List(texts(result.Numbers))
	switch {
	case result.Won && result.Lost:
		return l.Sprintf("You played %s: both the nearest and the farthest!", numbers)
	case result.Won:
		return l.Sprintf("You played %s and came nearest!", numbers)
	case result.Lost:
		return l.Sprintf("You played %s and were farthest.", numbers)
	}
	return l.Sprintf("You played %s.", numbers)
}

type hostView struct {
	briefing
	Game, Strategy    string
	Address, Code     string
	QR                qrDrawing
	OnlyLocal         bool
	Submitted, Joined int
	Arrivals          []store.Seat // the latest first
	Last              *outcome
	Leaders           []leader
	Roster            []rosterLine
}

type rosterLine struct {
	Name, Status              string
	Seated, Submitted, Ranked bool
}

func newHostView(l lang.Language, now *snapshot, url string) (v hostView, err error) {
	v = hostView{
		briefing: now.briefing(l), Game: now.game, Strategy: now.strategy,
		Address: strings.TrimPrefix(url, "http://"), Code: now.Code, OnlyLocal: OnlyLocal(url),
		Submitted: now.submitted, Joined: len(now.seats),
		Arrivals: slices.Clone(now.seats[max(0, len(now.seats)-shownArrivals):]),
		Last:     now.outcome(l, host), Leaders: now.leaders(leadersOnScreen, nil), Roster: now.roster(),
	}
	slices.Reverse(v.Arrivals)
	v.QR, err = drawQR(joinURL(url, now.Code))
	return v, err
}

// roster lists those in the room, and then the people who played but are not.
func (s *snapshot) roster() []rosterLine {
	var lines []rosterLine
	seated := map[*golden.Standing]bool{}
	for _, seat := range s.seats {
		standing := s.standingOf[golden.NameKey(seat.Name)]
		seated[standing] = true
		line := rosterLine{Name: seat.Name, Status: "choosing", Seated: true, Submitted: seat.Submitted, Ranked: standing != nil}
		switch {
		case seat.TokenDigest == "":
			line.Status = "readmitted"
		case seat.Submitted:
			line.Status = "submitted"
		}
		lines = append(lines, line)
	}
	for i, standing := range s.standings {
		if !seated[&s.standings[i]] && !standing.AI {
			lines = append(lines, rosterLine{Name: standing.Name, Status: "absent", Ranked: true})
		}
	}
	return lines
}
