package bot

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// maxRounds is the most finished rounds that are ever read.
const maxRounds = 256

// A roundSet is a set of finished rounds.
type roundSet [maxRounds / 64]uint64

func (p *past) where(holds func(round int) bool) (set roundSet) {
	for round := range p.now {
		if holds(round) {
			set[round/64] |= 1 << (round % 64)
		}
	}
	return set
}

func (s roundSet) and(other roundSet) roundSet {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s roundSet) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s roundSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// commonConditions returns conditions that the coming round meets, each as the set
// of past rounds that met it too: being recent, having the same place in a cycle,
// or following a similar run of golden points. They serve for every player.
func (p *past) commonConditions() (sets []roundSet) {
	for age := 4; age < p.now; age += (age + 1) / 2 {
		sets = append(sets, p.where(func(i int) bool { return p.now-i <= age }))
	}
	for _, period := range []int{2, 3, 4, 5, 6, 7, 8, 10} {
		sets = append(sets, p.where(func(i int) bool { return (p.now-i)%period == 0 }))
	}
	last, second, third, ten := p.lagged(1), p.lagged(2), p.lagged(3), p.average(10)
	for _, feature := range []series{
		last,
		second,
		p.series(func(i int) float64 { return ratio(last[i], second[i]) }),
		p.series(func(i int) float64 { return ratio(second[i], third[i]) }),
		p.series(func(i int) float64 { return ratio(last[i], ten[i]) }),
		p.series(func(i int) float64 {
			return math.Abs(ratio(last[i], second[i])-1) + math.Abs(ratio(second[i], third[i])-1)
		}),
	} {
		sets = p.appendNear(sets, feature)
	}
	for _, earlier := range []series{second, third, p.average(5), ten} {
		rising := func(i int) bool { return last[i] > earlier[i] }
		sets = append(sets, p.where(func(i int) bool { return rising(i) == rising(p.now) }))
	}
	return sets
}

// appendNear adds the sets of rounds in which the feature was nearest to what it is now.
func (p *past) appendNear(sets []roundSet, feature series) []roundSet {
	gaps := make([]float64, p.now)
	for i := range gaps {
		gaps[i] = math.Abs(feature[i] - feature[p.now])
	}
	sorted := slices.Clone(gaps)
	slices.Sort(sorted)
	for _, share := range []float64{0.2, 0.45, 0.7} {
		reach := quantile(sorted, share)
		sets = append(sets, p.where(func(i int) bool { return gaps[i] <= reach }))
	}
	return sets
}

// missConditions selects the rounds before which a player's model had missed by
// about as much as it has just done.
func (p *past) missConditions(misses [][]float64) (sets []roundSet) {
	for _, number := range misses {
		sets = p.appendNear(sets, append(series{0}, number...))
	}
	return sets
}

// modeConditions selects the rounds before which a player's modes were as they are
// now, or they had been aiming for about as many rounds in a row.
func (p *past) modeConditions(history []mode) (sets []roundSet) {
	at := func(round int) mode {
		if round < 0 {
			return aiming
		}
		return history[round]
	}
	for lag := 1; lag <= 4; lag++ {
		sets = append(sets, p.where(func(i int) bool { return at(i-lag) == at(p.now-lag) }))
	}
	streak := 0.0
	since := p.series(func(i int) float64 {
		if streak++; at(i-1) != aiming {
			streak = 0
		}
		return streak
	})
	return append(sets,
		p.where(func(i int) bool { return since[i] == since[p.now] }),
		p.where(func(i int) bool { return since[i] >= since[p.now] }),
		p.where(func(i int) bool { return since[i] <= since[p.now] }))
}
