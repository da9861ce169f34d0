package chart

import (
	"slices"
	"strconv"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

const (
	maxLaps      = 256
	maxRacers    = 100
	racerColumns = 16 // of a name beside its line
)

// leaderColours are for the players whose lines are named.
var leaderColours = [...]string{gold, blue, green, red, "#9a6fdb", "#1aa6b7", "#d9689f", "#8a9440"}

// A race remembers everyone's totals at evenly spaced rounds. Whenever it has too
// many it drops every other one, so its size does not grow with the game.
type race struct {
	lanes  map[string]int // by name: the index into a lap's totals
	latest lap
	laps   []lap
	halved int
}

type lap struct {
	round  int
	totals []int
}

func (r *race) add(round golden.Round) {
	r.latest.round = round.Number
	for _, player := range round.Players {
		lane, known := r.lanes[player.Name]
		if !known {
			lane = len(r.lanes)
			r.lanes[player.Name] = lane
			r.latest.totals = append(r.latest.totals, 0)
		}
		r.latest.totals[lane] = player.Total
	}
	if len(r.laps) == maxLaps {
		r.halved++
		r.laps = slices.DeleteFunc(r.laps, func(l lap) bool { return !r.keeps(l.round) })
	}
	if r.keeps(round.Number) {
		r.laps = append(r.laps, lap{round.Number, slices.Clone(r.latest.totals)})
	}
}

func (r *race) keeps(round int) bool { return round%(1<<r.halved) == 0 }

// total is 0 before a player has joined.
func (l lap) total(lane int) int {
	if lane >= len(l.totals) {
		return 0
	}
	return l.totals[lane]
}

// figure draws the leaders in colour and by name, and the field in grey.
func (r *race) figure(l lang.Language, standings []golden.Standing, size Size) Figure {
	standings = standings[:min(len(standings), maxRacers)]
	laps := slices.Concat([]lap{{}}, r.laps, []lap{r.latest})
	low, high := 0, 0
	for _, s := range standings {
		for _, lap := range laps {
			low, high = min(low, lap.total(r.lanes[s.Name])), max(high, lap.total(r.lanes[s.Name]))
		}
	}
	title, y := l.Text("Total points by round"), wholeScale(low, high, 6)
	y.low = float64(low) // a dip below zero does not deserve a whole step
	c := newCanvas(size, title, y)
	c.right -= charWidth * (racerColumns + 4)
	c.axes(roundTicks(0, r.latest.round, 10), y.ticks())
	for place, s := range slices.Backward(standings) {
		points := make([]point, len(laps))
		for i, lap := range laps {
			points[i] = point{c.x(fraction(lap.round, r.latest.round)), c.y(y.at(float64(lap.total(r.lanes[s.Name]))))}
		}
		if place < len(leaderColours) {
			c.line(points, leaderColours[place], 2.5, 1)
		} else {
			c.line(points, ink, 1, 0.18)
		}
	}
	nameLeaders(c, y, standings[:min(len(standings), len(leaderColours))])
	return Figure{title, c.finish()}
}

// nameLeaders labels the ends of lines, moving apart the labels that would overlap.
func nameLeaders(c *canvas, y scale, leaders []golden.Standing) {
	const spacing = 1.25 * fontSize
	above := 0.0
	for place, s := range leaders {
		lowest := c.bottom - spacing*float64(len(leaders)-1-place)
		above = min(max(c.y(y.at(float64(s.Total))), above+spacing), lowest)
		label := screen.Truncate(screen.Safe(s.Name), racerColumns) + " (" + strconv.Itoa(s.Total) + ")"
		c.text(point{c.right + charWidth, above}, "start", leaderColours[place], label)
	}
}
