package cluefile

import (
	"slices"

	"github.com/numgames/numgames/pkg/ab"
)

// chatTime is the time stamp of a message: "[10:32] ", "下午10:32 " or "5/1/24, 10:32 PM - ".
const chatTime = `\[?(?:\d+[-/.]\d+[-/.]\d+,? )?(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?\]?(?: -)? `

// speaker finds the name before a message, or another program's prompt: "Amy: ", "10:32 小明 ",
// "Enter 4 digits: ". It has no room for two digits in a row, which might be part of a clue.
var speaker = lazyRegexp(`^(?:` + chatTime + `)?(\pL(?:\d?[^\d:])*\d?): ?|^` + chatTime + `(\pL+) `)

// readChat reads rows without their speakers. It succeeds only if one speaker made every
// guess, since two would be guessing different codes.
func readChat(rows []row, rules ab.Rules) (Reading, bool) {
	rows = slices.Clone(rows)
	speakers := map[int]string{} // by line number
	for i, row := range rows {
		m := speaker().FindStringSubmatch(row.text)
		isReply := hasClueShape("0 = "+row.text, rules) // "Bulls: 1, Cows: 2" has no speaker
		if m != nil && !isReply && !isSound(row.text, rules) {
			rows[i].text, speakers[row.Number] = row.text[len(m[0]):], m[1]+m[2]
		} else if i > 0 && rows[i-1].text == "" { // the name has a line to itself
			speakers[row.Number] = speakers[rows[i-1].Number]
		}
	}
	r, err := readRows(rows, rules)
	if err != nil || len(r.entries) < 2 {
		return Reading{}, false
	}
	r.Guesser = speakers[r.entries[0].Number]
	return r.Reading, r.Guesser != "" && !slices.ContainsFunc(r.entries, func(entry row) bool {
		// What was taken for a name may have said which count is which: "Cows and bulls: 2 1".
		return speakers[entry.Number] != r.Guesser || hasBareCounts(entry.text, rules)
	})
}
