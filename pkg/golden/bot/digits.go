package bot

import (
	"hash/fnv"
	"math"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

const (
	fewestDigits = 4
	// With the check digits this makes 15, the most that always survive a referee's float64.
	mostDigits  = 12
	checkDigits = 3
)

// toDecimals shortens a choice to the fewest digits that lose at most 0.5% of its
// expected points. If checked, the numbers end in check digits for findSelf.
func (g *game) toDecimals(choice pair, scenarios []scenario, checked bool) []golden.Number {
	score := g.expectedPoints(choice, scenarios)
	enough := score - math.Abs(score)/200
	for digits := fewestDigits; digits <= mostDigits; digits++ {
		var short pair
		for i, x := range choice {
			short[i] = g.clamp(shorten(x, digits, checked))
		}
		if g.expectedPoints(short, scenarios) >= enough {
			return short.legal(g.Rules)
		}
	}
	return choice.legal(g.Rules)
}

// shorten cuts x down to so many significant digits, and may add check digits.
func shorten(x float64, digits int, checked bool) float64 {
	if x == 0 {
		return 0
	}
	all, exponent := scientific(x)
	kept := (all + strings.Repeat("0", digits))[:digits]
	if checked {
		kept += checksum(kept)
	}
	short, _ := strconv.ParseFloat(kept[:1]+"."+kept[1:]+"e"+exponent, 64) // always well formed
	return math.Copysign(short, x)
}

// scientific returns the significant digits of x and its power of ten.
func scientific(x float64) (digits, exponent string) {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	return strings.Replace(mantissa, ".", "", 1), exponent
}

// checksum returns the check digits. None is 0, because a trailing 0 is not printed.
func checksum(digits string) string {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(digits)) // a hash never fails
	sum, check := hash.Sum32(), make([]byte, checkDigits)
	for i := range check {
		check[i] = '1' + byte(sum%9)
		sum /= 9
	}
	return string(check)
}

func hasCheckDigits(n golden.Number) bool {
	digits, _ := scientific(n.Float64())
	body := len(digits) - checkDigits
	return body >= fewestDigits && checksum(digits[:body]) == digits[body:]
}

// findSelf returns the player whose latest numbers most often end in our check
// digits, or "" if nobody's do so more often than by chance.
func findSelf(rounds []golden.Round) (self string) {
	rounds = latest(rounds, goneAfter)
	checked, most := map[string]int{}, min(len(rounds), 2)-1
	for i := range rounds {
		for _, player := range rounds[i].Players {
			for _, n := range player.Numbers {
				if hasCheckDigits(n) {
					checked[player.Name]++
				}
			}
			if checked[player.Name] > most {
				self, most = player.Name, checked[player.Name]
			}
		}
	}
	return self
}
