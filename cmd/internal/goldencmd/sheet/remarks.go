package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func isEntry(r row) bool { return r.Count(isNumeric) > 0 && !isRemark(r) }

// mayBeEntry reports a row with a name and a number that could be played, however it was cut.
func mayBeEntry(r row, opts Options) bool {
	cells := r.Cells
	if r.filled() == 1 {
		cells = splitLine(r.text(), false, opts.Rules)
	}
	return slices.ContainsFunc(cells, opts.inRange) && !isRemark(r)
}

// isRemark reports a row that talks about the game instead of playing it.
func isRemark(r row) bool {
	switch {
	case isExample(r):
		return true
	case r.numbered:
		return false
	case r.Count(isNumeric) > 0:
		return isCaptionWithNumber(r)
	}
	text := r.text()
	words := newTitle(text)
	comment := strings.HasPrefix(text, "#") && r.filled() == 1 || strings.HasPrefix(text, "# ") && !r.Padded
	caption := words.has(captions) && (r.filled() == 1 || r.firstWords().has(captions))
	sentence := !words.isLabel() && !hasDigit(text) && r.filled() != 2
	return comment || caption || sentence
}

// isExample reports "例 张三 25", but not "例 25", which could be a player.
func isExample(r row) bool {
	first := r.firstWords()
	return first.startsWith(examples) && (r.filled() > 2 || !first.is(examples) || r.Count(isNumeric) == 0)
}

// isCaptionWithNumber reports "Round 3" and "Pick a number from 0 to 100". Such a
// row could be an entry, so "Game Boy,10" and "Round 1,Ann,10" must not pass.
func isCaptionWithNumber(r row) bool {
	if !r.firstWords().has(captions) {
		return false
	}
	beforeNumber := newTitle(strings.Join(r.Cells[:slices.IndexFunc(r.Cells, isNumeric)], " "))
	sentence := !beforeNumber.isLabel() && (beforeNumber.has(qualifiers) || beforeNumber.has(goldenPoint))
	return sentence || !slices.ContainsFunc(r.Cells, mayBeName)
}

// mayBeName reports words that are not all those of captions.
func mayBeName(cell string) bool {
	t := newTitle(cell)
	if !isWord(cell) || t.consistsOf(captions, qualifiers) {
		return false
	}
	// Two or three Chinese characters, such as "李轮", are a name whatever they mean.
	short := utf8.RuneCountInString(cell) <= 3 && strings.TrimFunc(cell, isChinese) == "" && roundOf(cell) == noRound
	return short || !t.chinese().has(captions)
}

// isProperty reports a row such as "Section,2" or "Players,30", which above a header describes the table.
func isProperty(r row) bool {
	label := r.firstWords()
	return r.filled() == 2 && !hasDigit(labelOf(r)) && label.consistsOf(asides, captions, qualifiers, footerWords[meanStat], footerWords[countStat]) && !label.is(alsoNames)
}

func isDoubleSpaced(rows []row) bool {
	return !slices.ContainsFunc(rows[1:], func(r row) bool { return !r.setApart })
}
