package sheet

import (
	"math"
	"slices"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// A statistic is what the label of a footer says that its number is.
type statistic int

const (
	noStat statistic = iota
	goldenStat
	meanStat
	countStat
	lowestStat
	highestStat
	sumStat
	otherStat
)

// labelOf returns the first cell of a row that is not a number.
func labelOf(r row) string {
	at := slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" && !isNumeric(cell) })
	if r.numbered {
		return ""
	}
	return r.Cell(at)
}

// statisticOf reads a label such as "Total" or "Class average (2/3)". A name that
// only holds such a word, as "Average Joe" and "Max2" do, is not a label.
func statisticOf(label string) statistic {
	t := newTitle(label)
	for stat, words := range footerWords {
		if t.has(words) && t.consistsOf(append(footerWords[:], qualifiers)...) && (!t.is(alsoNames) || !hasDigit(label)) {
			return statistic(stat)
		}
	}
	return noStat
}

// A footerFinder tells footers from players once all the rows are in. A footer
// stands below the entries of its round, and holds the statistic that it names.
type footerFinder struct {
	opts       Options
	statistics map[string]statistic // by label, to look each player up only once

	labelled  map[*Round]map[int]statistic // by index in the round
	lastEntry int                          // the line of the last row without such a label
	lastRound *Round
	setApart  bool // a blank line stands above that row
}

func (f *footerFinder) statisticOf(label string) statistic {
	stat, known := f.statistics[label]
	if !known {
		stat = statisticOf(label)
		if len(f.statistics) < maxRoundRows {
			f.statistics[label] = stat
		}
	}
	return stat
}

// see is told of each row just before it is added to its round.
func (f *footerFinder) see(round *Round, line int, setApart bool, stat statistic) {
	if stat == noStat {
		f.lastEntry, f.lastRound, f.setApart = line, round, setApart
		return
	}
	if f.labelled == nil {
		f.labelled = map[*Round]map[int]statistic{}
	}
	if f.labelled[round] == nil {
		f.labelled[round] = map[int]statistic{}
	}
	f.labelled[round][len(round.rows)] = stat
}

// settle skips the footers, and fails the rows that could be either.
func (f *footerFinder) settle(rounds []*labelledRound, perRound bool, reading *Reading) {
	var whole tally
	for _, round := range rounds {
		if len(f.labelled) > 0 {
			f.settleRound(round.Round, perRound, &whole, reading)
		}
	}
	if f.lastRound != nil {
		f.checkLastEntry()
	}
}

func (f *footerFinder) settleRound(round *Round, perRound bool, whole *tally, reading *Reading) {
	labelled, foot := f.labelled[round], 0
	var others, above, firsts tally // all unlabelled rows; the players above a row; their first numbers
	for i, row := range round.indexed() {
		if labelled[i] == noStat {
			others.add(row.Numbers)
			foot = row.Line
		}
	}
	if perRound {
		foot = f.lastEntry
	}
	convincing := map[int]bool{} // the rows at the foot that would pass for footers on their own
	for i, row := range round.indexed() {
		if stat := labelled[i]; stat != noStat && row.Line > foot && (!newTitle(row.Name).is(alsoNames) || f.holds(row, stat, others)) {
			convincing[i] = true
		}
	}
	var skipped []int
	for i, row := range round.indexed() {
		if stat := labelled[i]; stat != noStat {
			accompanied := len(convincing) > 1 || len(convincing) == 1 && !convincing[i]
			switch f.roleOf(row, stat, f.holds(row, stat, above, firsts, others, *whole), row.Line > foot, accompanied) {
			case footer:
				round.rows[i].skipped = true
				reading.Footers.add(row.Line, row.Name)
				skipped = append(skipped, i)
				continue
			case footerOrPlayer:
				round.fail(i, &Error{Fault: FooterOrEntry})
			case playerLikeFooter:
				reading.Lookalikes.add(row.Line, row.Name)
			case plainPlayer:
			}
		}
		for _, at := range skipped { // they were not at the foot after all
			round.rows[at].skipped = false
			round.fail(at, &Error{Fault: FooterOrEntry})
		}
		skipped = nil
		above.add(row.Numbers)
		whole.add(row.Numbers)
		firsts.add(row.Numbers[:min(len(row.Numbers), 1)])
	}
}

// holds reports whether a row's number is the statistic of any of the tallies.
func (f *footerFinder) holds(row Row, stat statistic, tallies ...tally) bool {
	return len(row.Numbers) > 0 && slices.ContainsFunc(tallies, func(t tally) bool { return t.gives(stat, row.Numbers[0], f.opts.Rules) })
}

type footRole int

const (
	plainPlayer footRole = iota
	playerLikeFooter
	footerOrPlayer
	footer
)

// roleOf judges a row with a footer's label. It may hold the statistic that it
// names, stand at the foot, and have other footers there.
func (f *footerFinder) roleOf(row Row, stat statistic, holds, atFoot, accompanied bool) footRole {
	label := newTitle(row.Name)
	commonName := label.is(alsoNames) && (stat == lowestStat || stat == highestStat) // Max may well tie for the highest number
	oneWord := !strings.ContainsFunc(strings.TrimSpace(string(label)), func(r rune) bool { return r == ' ' || isChinese(r) })
	playable := len(row.Numbers) > 0 && f.opts.inRange(row.Numbers[0].String())
	switch {
	case f.opts.Anonymous && !atFoot:
		return footerOrPlayer
	case atFoot && (!label.is(alsoNames) || f.opts.Anonymous), atFoot && holds && (!commonName || accompanied):
		return footer
	case atFoot && !playable && (accompanied || row.Err == nil && !commonName):
		return footer
	case holds && (atFoot || !commonName), !oneWord, atFoot && (stat == goldenStat || stat == countStat):
		return footerOrPlayer
	case commonName:
		return plainPlayer
	}
	return playerLikeFooter
}

// checkLastEntry finds a footer whose label is unknown or missing. A player could
// hit the mean by chance, but hardly to two decimals, below a blank line, or
// under a name such as "Mean of section B".
func (f *footerFinder) checkLastEntry() {
	var above tally
	for i, row := range f.lastRound.indexed() {
		if row.Line == f.lastEntry && len(row.Numbers) > 0 && above.count > 2 && above.lowest < above.highest {
			n := row.Numbers[0]
			if slices.ContainsFunc([]statistic{meanStat, goldenStat, sumStat, countStat}, func(stat statistic) bool {
				return above.gives(stat, n, f.opts.Rules) && (f.setApart || decimals(n) > 1 || newTitle(row.Name).has(footerWords[stat]))
			}) {
				f.lastRound.fail(i, &Error{Fault: FooterOrEntry})
			}
		}
		above.add(row.Numbers)
	}
}

// A tally is enough about some numbers to recognise their statistics.
type tally struct {
	count                int
	sum, lowest, highest float64
}

func (t *tally) add(numbers []golden.Number) {
	for _, n := range numbers {
		x := n.Float64()
		if t.count++; t.count == 1 {
			t.lowest, t.highest = x, x
		}
		t.sum, t.lowest, t.highest = t.sum+x, min(t.lowest, x), max(t.highest, x)
	}
}

// gives reports whether n is the statistic, rounded to the decimals that n has.
func (t tally) gives(stat statistic, n golden.Number, rules golden.Rules) bool {
	if t.count < 2 {
		return false
	}
	x, mean := n.Float64(), t.sum/float64(t.count)
	near := func(want float64) bool { return math.Abs(x-want) <= math.Pow10(-decimals(n))/2+1e-9*math.Abs(want) }
	switch stat {
	case sumStat:
		return math.Abs(x-t.sum) <= 1e-9*math.Abs(x) || decimals(n) > 0 && near(t.sum)
	case meanStat:
		return near(mean)
	case goldenStat:
		return near(rules.Factor.Float64()*mean) || near(golden.DefaultRules().Factor.Float64()*mean)
	case countStat:
		return x == float64(t.count)
	case lowestStat:
		return x == t.lowest
	case highestStat:
		return x == t.highest
	default:
		return t.lowest <= x && x <= t.highest // a median or a mode could be any of them
	}
}

func decimals(n golden.Number) int {
	_, fraction, _ := strings.Cut(n.String(), ".")
	return len(fraction)
}
