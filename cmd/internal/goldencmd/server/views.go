package server

import (
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/goldencmd/chart"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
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

// A gameView is what everyone sees of the rounds so far.
type gameView struct {
	Rules   string
	Last    int // the last closed round, or 0
	Golden  string
	Holders []holders
	Spread  chart.Figure
	Leaders []leader
}

// holders are the nearest or farthest numbers and who held them.
type holders struct{ Label, Class, Numbers, Names string }

type leader struct {
	golden.Standing
	Gain int // in the last round
}

func newGameView(l lang.Language, r *gameState, leaders int, spread chart.Size) gameView {
	v := gameView{Rules: view.Rules(l, r.rules)}
	if r.last == nil {
		return v
	}
	v.Last, v.Golden = r.last.Number, r.last.Golden.Round(shownDigits).String()
	v.Holders, v.Spread = holdersOf(l, *r.last), chart.SpreadFigure(l, *r.last, spread)
	for _, s := range r.standings[:min(len(r.standings), leaders)] {
		line := leader{Standing: s}
		if result := r.resultOf[golden.NameKey(s.Name)]; result != nil {
			line.Gain = result.Points
		}
		v.Leaders = append(v.Leaders, line)
	}
	return v
}

func holdersOf(l lang.Language, round golden.Round) (all []holders) {
	var winners, losers []string
	for _, p := range round.Players {
		if p.Won {
			winners = append(winners, p.Name)
		}
		if p.Lost {
			losers = append(losers, p.Name)
		}
	}
	if winners != nil {
		all = append(all, holders{"nearest", "good", l.List(numberStrings(round.Winning)), someNames(l, winners)})
	}
	if losers != nil {
		all = append(all, holders{"farthest", "bad", l.List(numberStrings(round.Losing)), someNames(l, losers)})
	}
	return all
}

func someNames(l lang.Language, names []string) string {
	list := screen.Safe(l.List(names[:min(len(names), namedHolders)]))
	if len(names) > namedHolders {
		return list + " +" + strconv.Itoa(len(names)-namedHolders)
	}
	return list
}

type screenView struct {
	gameView
	Trend chart.Figure
}

func newScreenView(l lang.Language, r *gameState) screenView {
	return screenView{
		newGameView(l, r, leadersOnScreen, chart.Size{Width: 480, Height: 215}),
		chart.TrendFigure(l, r.points, chart.Size{Width: 480, Height: 150}),
	}
}

type phoneView struct {
	gameView
	Round, Numbers int
	Ask, Keyboard  string
}

func newPhoneView(l lang.Language, r *gameState) phoneView {
	rules := r.rules
	ask := lang.Plural(rules.Numbers, "Pick a number above %v and below %v.", "Pick two numbers above %v and below %v.")
	if rules.Inclusive {
		ask = lang.Plural(rules.Numbers, "Pick a number from %v to %v.", "Pick two numbers from %v to %v.")
	}
	keyboard := "decimal"
	if rules.Min.Float64() < 0 {
		keyboard = "text" // a phone's decimal keys have no minus
	}
	return phoneView{
		gameView: newGameView(l, r, leadersOnPhone, chart.Size{Width: 380, Height: 190}),
		Round:    r.openRound(), Numbers: rules.Numbers, Ask: l.Sprintf(ask, rules.Min, rules.Max), Keyboard: keyboard,
	}
}

// An playerView is what one player alone sees.
type playerView struct {
	Name       string
	Standing   *golden.Standing
	Ranked     int // how many players have a rank
	Result     *golden.Result
	ResultText string
}

func newPlayerView(l lang.Language, r *gameState, name string) playerView {
	key := golden.NameKey(name)
	return playerView{name, r.standingOf[key], len(r.standings), r.resultOf[key], resultText(l, r.resultOf[key])}
}

func resultText(l lang.Language, result *golden.Result) string {
	if result == nil {
		return l.Text("You did not play in this round.")
	}
	numbers := l.List(numberStrings(result.Numbers))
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

// A roomView is what the host sees of the open round.
type roomView struct {
	Game, Strategy           string
	Address, Code            string
	QR                       qrDrawing
	OnlyLocal                bool
	Round, Submitted, Joined int
	Arrivals                 []store.Seat // the latest first
}

func newRoomView(now *snapshot, url string) (v roomView, err error) {
	v = roomView{
		Game: now.game, Strategy: now.strategy,
		Address: strings.TrimPrefix(url, "http://"), Code: now.Code, OnlyLocal: OnlyLocal(url),
		Round: now.openRound(), Submitted: now.submitted, Joined: len(now.seats),
	}
	if now.last == nil {
		v.Arrivals = slices.Clone(now.seats[max(0, len(now.seats)-shownArrivals):])
		slices.Reverse(v.Arrivals)
	}
	v.QR, err = drawQR(joinURL(url, now.Code))
	return v, err
}

type rosterLine struct {
	Name, Status              string
	Seated, Submitted, Ranked bool
}

// newRoster lists those in the room, and then the people who played but are not.
func newRoster(s *snapshot) []rosterLine {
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
