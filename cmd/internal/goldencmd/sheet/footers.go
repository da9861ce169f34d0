package sheet

import (
	"slices"
	"strings"
)

// settleFooters skips the footers once all the rows are in, and fails the rows that could
// be either. A footer stands below the entries of its round, and holds the statistic that it names.
func (r *rowReader) settleFooters() {
	if slices.ContainsFunc(r.rounds.inOrder, (*labelledRound).hasFooterLabel) {
		var whole tally
		for _, round := range r.rounds.inOrder {
			r.settleRound(round.Round, &whole)
		}
	}
	doubtLastRows(r.rounds.inOrder, r.opts, &r.result.Reading)
}

func (r *Round) hasFooterLabel() bool {
	return slices.ContainsFunc(r.rows, func(row packedRow) bool { return row.stat != noStat })
}

func (r *rowReader) settleRound(round *Round, whole *tally) {
	var others, above, firsts tally // all unlabelled rows; the players above a row; their first numbers
	foot := 0
	for i, row := range round.indexed() {
		if round.rows[i].stat == noStat {
			others.add(appendNumbers(nil, row)...)
			foot = row.Line
		}
	}
	if r.perRound {
		foot = r.lastEntry
	}
	var convincing []int // the rows at the foot that would pass for footers on their own
	for i, row := range round.indexed() {
		if row.Line > foot && (!newTitle(row.Name).is(alsoNames) || r.holds(row, round.rows[i].stat, others)) {
			convincing = append(convincing, i)
		}
	}
	var skipped []int
	for i, row := range round.indexed() {
		if stat := round.rows[i].stat; stat != noStat {
			accompanied := slices.ContainsFunc(convincing, func(other int) bool { return other != i })
			switch r.footRoleOf(row, stat, r.holds(row, stat, above, firsts, others, *whole), row.Line > foot, accompanied) {
			case footer:
				round.rows[i].skipped = true
				r.result.Reading.Footers.add(row.Line, row.Name)
				skipped = append(skipped, i)
				continue
			case footerOrPlayer:
				round.fail(i, &Error{Fault: FooterOrEntry})
			case playerLikeFooter:
				r.result.Reading.Lookalikes.add(row.Line, row.Name)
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
func (r *rowReader) holds(row Row, stat statistic, tallies ...tally) bool {
	return len(row.Numbers) > 0 && slices.ContainsFunc(tallies, func(t tally) bool { return t.gives(stat, row.Numbers[0], r.opts.Rules) })
}

type footRole int

const (
	plainPlayer footRole = iota
	playerLikeFooter
	footerOrPlayer
	footer
)

// footRoleOf judges a row with a footer's label. It may hold the statistic that it
// names, stand at the foot, and have other footers there.
func (r *rowReader) footRoleOf(row Row, stat statistic, holds, atFoot, accompanied bool) footRole {
	label := newTitle(row.Name)
	commonName := label.is(alsoNames) && (stat == lowestStat || stat == highestStat) // Max may well tie for the highest number
	oneWord := !strings.ContainsFunc(strings.TrimSpace(string(label)), func(c rune) bool { return c == ' ' || isChinese(c) })
	playable := len(row.Numbers) > 0 && r.opts.inRange(row.Numbers[0].String())
	switch {
	case r.opts.Anonymous && !atFoot:
		return footerOrPlayer
	case atFoot && (!label.is(alsoNames) || r.opts.Anonymous), atFoot && holds && (!commonName || accompanied):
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
