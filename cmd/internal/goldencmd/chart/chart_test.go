package chart

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// anyRules allow negative numbers and zero, which the charts must also draw.
func anyRules() golden.Rules {
	rules := golden.DefaultRules()
	rules.Min, _ = golden.ParseNumber("-1e99")
	rules.Max, _ = golden.ParseNumber("1e99")
	return rules
}

func numbers(values ...float64) []golden.Number {
	rules, out := anyRules(), make([]golden.Number, len(values))
	for i, v := range values {
		out[i] = rules.Clamp(v)
	}
	return out
}

func entries(values ...float64) []golden.Entry {
	var out []golden.Entry
	for i, n := range numbers(values...) {
		out = append(out, golden.Entry{Name: fmt.Sprint("P", i+1), Numbers: []golden.Number{n}})
	}
	return out
}

func score(values ...float64) golden.Round {
	round, err := anyRules().Score(entries(values...))
	if err != nil {
		panic(err)
	}
	return round
}

// xmlText returns the character data of a document, or why it is not well formed.
func xmlText(document string) (string, error) {
	var text strings.Builder
	decoder := xml.NewDecoder(strings.NewReader(document))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		if err != nil {
			return "", err
		}
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
}

func TestTrendOfAShortGame(t *testing.T) {
	const want = `
Golden point by round
40 ┤
   │
   │
30 ┤ ●·
   │   ·
   │    ··
20 ┤      · ·····●·
   │       ●       ·
   │                ·
10 ┤                 ··
   │                   ●
   │
 0 ┤
   └─┬─────┬─────┬─────┬
     1     2     3     4
`
	if got := Trend(lang.English, numbers(30.9, 18, 21, 6), 80); got != want[1:] {
		t.Errorf("got\n%swant%s", got, want)
	}
	if got := Trend(lang.English, numbers(30.9), 80); got != "" {
		t.Errorf("one round has the trend\n%s", got)
	}
}

func TestSpreadMarksTheScoringNumbers(t *testing.T) {
	const want = `
Spread of the numbers
 0 – 5  0 │
 5 – 10 0 │
10 – 15 1 │████
15 – 20 0 │         ← G
20 – 25 2 │████████ ← nearest
25 – 30 0 │
30 – 35 0 │
35 – 40 1 │████
40 – 45 0 │
45 – 50 0 │
50 – 55 0 │
55 – 60 1 │████     ← farthest
`
	if got := Spread(lang.English, score(10, 20, 22, 35, 60), 80); got != want[1:] {
		t.Errorf("got\n%swant%s", got, want)
	}
}

func TestACollapseFillsTheChart(t *testing.T) {
	values := make([]float64, 1400)
	for i := range values {
		values[i] = 30 * math.Pow(0.618, float64(i))
	}
	got := Trend(lang.English, numbers(values...), 80)
	used := 0
	for line := range strings.Lines(got) {
		if strings.Contains(line, "●") {
			used++
		}
	}
	if used < trendRows || !strings.Contains(got, "logarithmic") || !strings.Contains(got, "1e-250") {
		t.Errorf("the fall is not drawn over the whole height:\n%s", got)
	}
}

func TestOneOddRoundAmongThousandsShows(t *testing.T) {
	values := make([]float64, 10_000)
	for i := range values {
		values[i] = 10
	}
	values[4321] = 50
	got := Trend(lang.English, numbers(values...), 80)
	if top := strings.Split(got, "\n")[1]; !strings.HasPrefix(top, "50 ┤") || !strings.HasSuffix(top, "│") {
		t.Errorf("the spike is missing:\n%s", got)
	}
}

// someValues are near one another, or spread over hundreds of powers of ten.
func someValues(t *rapid.T) []float64 {
	base := math.Pow10(rapid.IntRange(-300, 98).Draw(t, "power"))
	kind := rapid.SampledFrom([]*rapid.Generator[float64]{
		rapid.Just(base),
		rapid.Float64Range(0, 100),
		rapid.Float64Range(-base, base),
		rapid.Map(rapid.Float64Range(0, 1e-6), func(f float64) float64 { return base * (1 + f) }),
		rapid.Map(rapid.IntRange(-301, 2), math.Pow10),
	}).Draw(t, "kind")
	return rapid.SliceOfN(kind, 1, 120).Draw(t, "values")
}

func TestAnyNumbersAreDrawnWithinBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := someValues(t)
		round, points := score(values...), numbers(values...)
		text := Trend(lang.English, points, 80) + Spread(lang.English, round, 80)
		for line := range strings.Lines(text) {
			if screen.Width(strings.TrimSuffix(line, "\n")) > 80 {
				t.Fatalf("too wide:\n%s", text)
			}
		}
		size := Size{500, 300}
		for _, drawing := range []string{TrendFigure(lang.English, points, size).SVG, SpreadFigure(lang.English, round, size).SVG} {
			if _, err := xmlText(drawing); err != nil || strings.Contains(drawing+text, "NaN") || strings.Contains(drawing+text, "Inf") {
				t.Fatalf("%v in\n%s%s", err, text, drawing)
			}
		}
		counted := 0
		for _, count := range newHistogram(round, spreadBins).counts {
			counted += count
		}
		if counted != len(values) {
			t.Fatalf("the histogram holds %d of %d numbers", counted, len(values))
		}
	})
}

func TestTicksAreDistinctAndInPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := fitScale(floats(numbers(someValues(t)...)), 6)
		ticks := s.ticks()
		if len(ticks) < 2 {
			t.Fatalf("%+v has the ticks %v", s, ticks)
		}
		for _, tick := range ticks {
			var n golden.Number
			if err := n.UnmarshalText([]byte(tick.label)); err != nil || math.Abs(s.at(n.Float64())-tick.at) > 0.01 {
				t.Fatalf("%+v has the ticks %v (%v)", s, ticks, err)
			}
		}
	})
}

const hostile = "<b>x</b>&\"\x1b[2J"

func TestSVGKeepsTheNameAsText(t *testing.T) {
	var file strings.Builder
	if err := WriteSVG(&file, lang.English, hostile, numbers(30.9, 18)); err != nil {
		t.Fatal(err)
	}
	text, err := xmlText(file.String())
	if err != nil || !strings.Contains(text, `<b>x</b>&"\x1b[2J`) || !strings.Contains(text, "Round 2: G = 18") {
		t.Errorf("%v in\n%s", err, file.String())
	}
}

// report plays a game in which the first player is called name.
func report(t *testing.T, name string, rounds, players int) string {
	t.Helper()
	game, err := golden.NewGame(golden.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	r, values := NewReport(name, "The rules."), make([]float64, players)
	for range rounds {
		for i := range values {
			values[i] = float64(1+rng.IntN(9899)) / 100
		}
		played := entries(values...)
		played[0].Name = name
		round, err := game.Play(played)
		if err != nil {
			t.Fatal(err)
		}
		r.Add(round)
	}
	var page strings.Builder
	if err := r.Write(&page, lang.English, game.Standings()); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestReportIsSelfContainedAndKeepsNamesAsText(t *testing.T) {
	for _, rounds := range []int{0, 1, 12, maxCharted + 1} {
		page := report(t, hostile, rounds, 3)
		for _, unwanted := range []string{"<b>x", "\x1b", "<script", "src=", "href=", "url("} {
			if strings.Contains(page, unwanted) {
				t.Errorf("%d rounds: the page holds %q", rounds, unwanted)
			}
		}
		if !strings.Contains(page, "&lt;b&gt;x&lt;/b&gt;") {
			t.Errorf("%d rounds: the name is missing", rounds)
		}
		if spreads := strings.Count(page, "<article>") + strings.Count(page, "<mark>"); spreads != rounds {
			t.Errorf("%d rounds have %d distributions", rounds, spreads)
		}
	}
}

func TestReportOfALongGameStaysSmall(t *testing.T) {
	const rounds = 2000
	if size := len(report(t, "A", rounds, 20)); size > 400*rounds {
		t.Errorf("%d rounds take %d bytes", rounds, size)
	}
}
