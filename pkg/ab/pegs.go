package ab

import "strings"

const (
	blackPegs  = "●⚫⬤■⬛🐂"
	whitePegs  = "○⚪◯□⬜🐄🐮"
	emptyHoles = "·._- "
)

// readPegs reads a reply that has a mark for each bull and cow: ●●○, ++- or BBW.
func readPegs(text string) (reply writtenReply, ok bool) {
	if strings.ContainsAny(text, blackPegs+whitePegs) {
		for _, mark := range text {
			switch {
			case strings.ContainsRune(blackPegs, mark):
				reply.counts[bulls]++
			case strings.ContainsRune(whitePegs, mark):
				reply.counts[cows]++
			case !strings.ContainsRune(emptyHoles, mark):
				return writtenReply{}, false
			}
		}
		return reply, true
	}
	// The game Bagels says Fermi for a bull and Pico for a cow, in any order.
	if fermi, pico := strings.Count(text, "FERMI"), strings.Count(text, "PICO"); fermi+pico > 0 {
		reply.counts[bulls], reply.counts[cows] = fermi, pico
		return reply, len(strings.ReplaceAll(text, " ", "")) == fermi*len("FERMI")+pico*len("PICO")
	}
	// Only a + shows that spaced dashes are pegs: "0123 - -" may be a dash and one peg.
	if strings.HasPrefix(text, "+") {
		text = strings.ReplaceAll(text, " ", "")
	}
	if reply, ok = countMarks(text, "+", "-"); ok {
		reply.signs, reply.onlyDashes = true, reply.counts[bulls] == 0
		return reply, true
	}
	reply, ok = countMarks(text, "B", "W")
	if text != "B" { // alone, it may as well be a cow
		reply.implies = bIsBull
	}
	return reply, ok
}

// countMarks reads a run of bull marks followed by a run of cow marks.
func countMarks(text, bull, cow string) (reply writtenReply, ok bool) {
	afterBulls := strings.TrimLeft(text, bull)
	reply.counts[bulls], reply.counts[cows] = len(text)-len(afterBulls), len(afterBulls)
	return reply, text != "" && strings.TrimLeft(afterBulls, cow) == ""
}

// usesSigns reports whether a game's replies are written with + and -, so that a reply
// of dashes counts cows. Elsewhere a dash often means "no pegs".
func usesSigns(clues []writtenClue) (uses bool) {
	for _, clue := range clues {
		reply := clue.reply
		if !reply.signs && reply.counts != (writtenReply{}).counts {
			return false
		}
		uses = uses || reply.signs && reply.text != "-"
	}
	return uses
}
