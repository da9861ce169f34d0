package golden

import "slices"

// A point is a golden point. Only its two neighbours can be nearest to it and
// only the two extremes farthest, so a round needs two exact comparisons; the
// rest are made on digits, against the stand-in.
type point struct {
	exact   fraction
	standIn Number
}

func newPoint(exact fraction) point { return point{exact, exact.standIn(MaxDigits)} }

func (p point) nearest(numbers []Number) []Number {
	var below, above *Number
	for i, n := range numbers {
		if n.Cmp(p.standIn) <= 0 {
			if below == nil || n.Cmp(*below) > 0 {
				below = &numbers[i]
			}
		} else if above == nil || n.Cmp(*above) < 0 {
			above = &numbers[i]
		}
	}
	switch {
	case below == nil:
		return []Number{*above}
	case above == nil:
		return []Number{*below}
	}
	return pick(*below, *above, p.sideOfMiddle(*below, *above))
}

func (p point) farthest(numbers []Number) []Number {
	low, high := slices.MinFunc(numbers, Number.Cmp), slices.MaxFunc(numbers, Number.Cmp)
	if low == high {
		return []Number{low}
	}
	return pick(low, high, -p.sideOfMiddle(low, high))
}

// sideOfMiddle is negative when p is nearer to low, and positive when to high.
func (p point) sideOfMiddle(low, high Number) int {
	return p.exact.cmp(sum([]Number{low, high}).over(integer(2)))
}

func pick(low, high Number, side int) []Number {
	switch {
	case side < 0:
		return []Number{low}
	case side > 0:
		return []Number{high}
	}
	return []Number{low, high}
}
