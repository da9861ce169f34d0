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
	// With the check digits this makes 15, which any referee's floats keep.
	mostDigits  = 12
	checkDigits = 3
)

// spell writes a choice with as few digits as keep its score, so that it looks
// no more exact than it is. Signed numbers end in check digits.
func (g *game) spell(choice pair, scenarios []scenario, signed bool) []golden.Number {
	score := g.expect(choice, scenarios)
	enough := score - math.Abs(score)/200
	for digits := fewestDigits; digits <= mostDigits; digits++ {
		var short pair
		for i, x := range choice {
			short[i] = g.clamp(shorten(x, digits, signed))
		}
		if g.expect(short, scenarios) >= enough {
			return short.legal(g.Rules)
		}
	}
	return choice.legal(g.Rules)
}

// shorten cuts x down to so many significant digits, and may add check digits.
func shorten(x float64, digits int, signed bool) float64 {
	if x == 0 {
		return 0
	}
	all, exponent := scientific(x)
	kept := (all + strings.Repeat("0", digits))[:digits]
	if signed {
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

// checksum returns the check digits, none of them 0, which could be dropped.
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

func isSigned(n golden.Number) bool {
	digits, _ := scientific(n.Float64())
	body := len(digits) - checkDigits
	return body >= fewestDigits && checksum(digits[:body]) == digits[body:]
}

// recognise returns the player with the most signed numbers in the latest
// rounds, or "" if nobody has more than chance would give.
func recognise(rounds []golden.Round) (self string) {
	rounds = latest(rounds, goneAfter)
	signed, most := map[string]int{}, min(len(rounds), 2)-1
	for i := range rounds {
		for _, player := range rounds[i].Players {
			for _, n := range player.Numbers {
				if isSigned(n) {
					signed[player.Name]++
				}
			}
			if signed[player.Name] > most {
				self, most = player.Name, signed[player.Name]
			}
		}
	}
	return self
}
