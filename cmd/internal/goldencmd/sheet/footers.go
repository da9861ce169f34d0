package sheet

import (
	"slices"
	"strings"
)

// A footerFinder tells footers from players once all the rows are in. A footer
// stands below the entries of its round, and holds the statistic that it names.
type footerFinder struct {
	opts       Options
	statistics map[string]statistic // by label, to look each player up only once

	labelled  map[*Round]map[int]statistic // by index in the round
	lastEntry int                          // the line of the last row without such a label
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
func (f *footerFinder) see(round *Round, line int, stat statistic) {
	if stat == noStat {
		f.lastEntry = line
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
	doubtLastRows(rounds, f.opts, reading)
}

func (f *footerFinder) settleRound(round *Round, perRound bool, whole *tally, reading *Reading) {
	labelled, foot := f.labelled[round], 0
	var others, above, firsts tally // all unlabelled rows; the players above a row; their first numbers
	for i, row := range round.indexed() {
		if labelled[i] == noStat {
			others.add(appendNumbers(nil, row)...)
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
		numbers := appendNumbers(nil, row)
		above.add(numbers...)
		whole.add(numbers...)
		firsts.add(numbers[:min(len(numbers), 1)]...)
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
