package golden

import (
	"math/big"
	"slices"
	"strconv"
)

// A fraction is num/den × 10^power, with den > 0. Keeping the power apart and
// never reducing makes it as cheap near 1e-300 as near 1, which big.Rat is not.
type fraction struct {
	num, den *big.Int
	power    int
}

func (n Number) fraction() fraction {
	num, _ := new(big.Int).SetString("0"+n.digits, 10)
	if n.negative {
		num.Neg(num)
	}
	return fraction{num, big.NewInt(1), n.lastPower()}
}

// lastPower is the power of ten of the last significant digit.
func (n Number) lastPower() int { return int(n.power) - len(n.digits) + 1 }

func integer(n int) fraction { return fraction{big.NewInt(int64(n)), big.NewInt(1), 0} }

// sum adds numbers as on paper, a column for each power of ten, so that an
// entry costs one small addition a digit and no big arithmetic.
func sum(numbers []Number) fraction {
	low, high := numbers[0].lastPower(), int(numbers[0].power)
	for _, n := range numbers {
		low, high = min(low, n.lastPower()), max(high, int(n.power))
	}
	columns := make([]int64, high-low+1)
	for _, n := range numbers {
		first, sign := high-int(n.power), int64(n.sign())
		for i := range len(n.digits) {
			columns[first+i] += sign * int64(n.digits[i]-'0')
		}
	}
	total, small := new(big.Int), new(big.Int)
	for group := range slices.Chunk(columns, 8) { // eight columns of a billion numbers fit an int64
		value, scale := int64(0), int64(1)
		for _, column := range group {
			value, scale = value*10+column, scale*10
		}
		total.Mul(total, small.SetInt64(scale))
		total.Add(total, small.SetInt64(value))
	}
	return fraction{total, big.NewInt(1), low}
}

func (f fraction) times(g fraction) fraction {
	return fraction{product(f.num, g.num), product(f.den, g.den), f.power + g.power}
}

// over divides by a positive g.
func (f fraction) over(g fraction) fraction {
	return f.times(fraction{g.den, g.num, -g.power})
}

func (f fraction) cmp(g fraction) int {
	left := shift(product(f.num, g.den), f.power-g.power)
	return left.Cmp(shift(product(g.num, f.den), g.power-f.power))
}

// truncate returns at least the given count of leading digits of the size of a
// non-zero f, the power of ten of the last one, and whether nothing was cut off.
func (f fraction) truncate(count int) (digits string, power int, exact bool) {
	// A bit is worth between 0.301 and 0.302 digits.
	missing := f.den.BitLen()*302/1000 - (f.num.BitLen()-1)*301/1000
	places := count + missing + 1
	num := shift(new(big.Int).Abs(f.num), places)
	quotient, rest := num.QuoRem(num, shift(f.den, -places), new(big.Int))
	return quotient.String(), f.power - places, rest.Sign() == 0
}

// standIn returns a decimal that rounds like f and compares like f with every
// number of at most count digits: f's leading digits, then a 1 for any others.
func (f fraction) standIn(count int) Number {
	if f.num.Sign() == 0 {
		return Number{}
	}
	digits, power, exact := f.truncate(count + 1)
	if !exact {
		digits, power = digits+"1", power-1
	}
	n := decimal(digits + "e" + strconv.Itoa(power))
	n.negative = f.num.Sign() < 0
	return n
}

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// shift returns n × 10^places, or n itself unless places is positive.
func shift(n *big.Int, places int) *big.Int {
	if places <= 0 {
		return n
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	return scale.Mul(scale, n)
}
