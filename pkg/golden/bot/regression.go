package bot

import "math"

const (
	maxRegressors    = 8
	regressionRounds = 128
	regressionPasses = 5
	// settledBits is the least that a pass must save for the fit to go on.
	settledBits = 4
	// bitsPerWeight is the cost added for each weight, against overfitting.
	bitsPerWeight = 1
)

// regress fits a weighted sum of the regressors by iteratively reweighted least
// squares, starting from model m. It reports false in a large game, or if there
// are too few rounds for so many weights.
func (f *forecaster) regress(m model, regressors []series) (model, bool) {
	if !f.thorough {
		return model{}, false
	}
	rows := f.rows(m.played, regressors)
	if len(rows) < 2*len(regressors) {
		return model{}, false
	}
	for range regressionPasses {
		if m.typicalMiss < exactMiss {
			break
		}
		var system equations
		for i := range rows {
			r := &rows[i]
			miss := f.miss(&m, r.round) / (2 * m.typicalMiss)
			system.add(r, 1/(1+mul(miss, miss)))
		}
		weights, before := system.solve(), m.bits
		m = f.evaluate(m, f.series(func(round int) (sum float64) {
			for i, regressor := range regressors {
				sum += mul(weights[i], regressor[round])
			}
			return sum
		}), 1)
		if before-m.bits < settledBits {
			break
		}
	}
	m.bits += float64(bitsPerWeight * len(regressors))
	return m, true
}

// A row is one round's regressors and then the number played, as shares of the
// golden point, so that rounds count alike however low it has fallen.
type row struct {
	round  int
	values [maxRegressors + 1]float64
}

func (f *forecaster) rows(played []float64, regressors []series) []row {
	rows := make([]row, 0, min(f.now, regressionRounds))
	for round := max(f.now-regressionRounds, 1); round < f.now; round++ {
		if missing(played[round]) {
			continue
		}
		r := row{round: round}
		for i, regressor := range regressors {
			r.values[i] = ratio(regressor[round], f.scale[round])
		}
		r.values[maxRegressors] = ratio(played[round], f.scale[round])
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
