package bot

import "math"

const (
	maxRegressors = 8
	blendRounds   = 128
	blendPasses   = 5
	// settledBits is what a pass must save for another to follow.
	settledBits = 4
	// bitsPerWeight is what each fitted weight must save to be believed.
	bitsPerWeight = 1
)

// blend is the habit of playing a weighted sum of the regressors. It refines
// the habit h by least squares, giving little weight to rounds that fit badly.
// It fails in a crowd, or if there are too few rounds to fit so many weights.
func (s *study) blend(h habit, regressors []series) (habit, bool) {
	if !s.thorough {
		return habit{}, false
	}
	rows := s.rows(h.played, regressors)
	if len(rows) < 2*len(regressors) {
		return habit{}, false
	}
	for range blendPasses {
		if h.typical < exactEnough {
			break
		}
		var system equations
		for i := range rows {
			r := &rows[i]
			miss := s.miss(&h, r.round) / (2 * h.typical)
			system.add(r, 1/(1+mul(miss, miss)))
		}
		weights, before := system.solve(), h.surprise
		h = s.judge(h, s.series(func(round int) (sum float64) {
			for i, regressor := range regressors {
				sum += mul(weights[i], regressor[round])
			}
			return sum
		}), 1)
		if before-h.surprise < settledBits {
			break
		}
	}
	h.surprise += float64(bitsPerWeight * len(regressors))
	return h, true
}

// A row is one round's regressors and then the number played, as shares of the
// golden point, so that rounds count alike however low it has fallen.
type row struct {
	round  int
	values [maxRegressors + 1]float64
}

func (s *study) rows(played []float64, regressors []series) []row {
	rows := make([]row, 0, min(s.now, blendRounds))
	for round := max(s.now-blendRounds, 1); round < s.now; round++ {
		if missing(played[round]) {
			continue
		}
		r := row{round: round}
		for i, regressor := range regressors {
			r.values[i] = ratio(regressor[round], s.scale[round])
		}
		r.values[maxRegressors] = ratio(played[round], s.scale[round])
		rows = append(rows, r)
	}
	return rows
}

// equations are the upper triangle of the normal equations of least squares,
// with their right-hand side as the last column.
type equations [maxRegressors][maxRegressors + 1]float64

func (e *equations) add(r *row, weight float64) {
	for i := range e {
		scaled := mul(weight, r.values[i])
		for j := i; j <= maxRegressors; j++ {
			e[i][j] += mul(scaled, r.values[j])
		}
	}
}

// solve returns the weights. A regressor that adds nothing to the earlier ones gets 0.
func (e *equations) solve() (weights [maxRegressors]float64) {
	var negligible [maxRegressors]float64
	for i := range e {
		negligible[i] = mul(e[i][i], 1e-10)
	}
	for i := range e {
		if e[i][i] <= negligible[i] {
			e[i][i] = math.Inf(1)
		}
		for k := i + 1; k < maxRegressors; k++ {
			share := e[i][k] / e[i][i]
			for j := k; j <= maxRegressors; j++ {
				e[k][j] -= mul(share, e[i][j])
			}
		}
	}
	for i := maxRegressors - 1; i >= 0; i-- {
		rest := e[i][maxRegressors]
		for j := i + 1; j < maxRegressors; j++ {
			rest -= mul(e[i][j], weights[j])
		}
		weights[i] = rest / e[i][i]
	}
	return weights
}
