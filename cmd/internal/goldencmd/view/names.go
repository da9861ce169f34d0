package view

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/golden"
)

// maxListed is the most names that a message spells out.
const maxListed = 30

// Names joins users' names for a message, cutting a long list short.
func Names(names []string) string {
	list := screen.Safe(strings.Join(names[:min(len(names), maxListed)], ", "))
	if len(names) > maxListed {
		list += ", …"
	}
	return list
}

// shorten keeps a mistaken paste from filling the screen.
func shorten(text string) string {
	if runes := []rune(text); len(runes) > 32 {
		return string(runes[:30]) + "…"
	}
	return text
}

// Attendance notes who has joined and who missed the last round, as a misspelt
// name shows up as one of each. Players are in order of joining, and the first
// known of them are not new.
func Attendance(env *cli.Env, players []golden.Standing, known int, last golden.Round) {
	present := presentIn(last)
	var newcomers, absentees []string
	for i, p := range players {
		if i >= known && !p.AI {
			newcomers = append(newcomers, p.Name)
		}
		if !present[p.Name] && !p.AI {
			absentees = append(absentees, p.Name)
		}
	}
	if len(newcomers) > 0 {
		env.Notef("New (%d): %s", len(newcomers), Names(newcomers))
	}
	if len(absentees) > 0 {
		env.Notef("Absent from round %d (%d): %s", last.Number, len(absentees), Names(absentees))
	}
}

func presentIn(round golden.Round) map[string]bool {
	present := make(map[string]bool, len(round.Players))
	for _, p := range round.Players {
		present[p.Name] = true
	}
	return present
}

// NearMatches notes the newcomers who may be earlier players under a misspelt
// name. It takes what Attendance does.
func NearMatches(env *cli.Env, players []golden.Standing, known int, last golden.Round) {
	present := presentIn(last)
	for i := known; i < min(len(players), known+maxListed); i++ {
		newcomer := players[i]
		at := slices.IndexFunc(players[:i], func(p golden.Standing) bool {
			met := present[p.Name] && present[newcomer.Name] || p.Rounds+newcomer.Rounds > last.Number
			return !met && !p.AI && !newcomer.AI && resembles(newcomer.Name, p.Name)
		})
		if at >= 0 {
			suggestMerge(env, newcomer.Name, players[at].Name)
		}
	}
}

// Newcomer notes a name that none of the known players has, and a near match.
func Newcomer(env *cli.Env, name string, known []golden.Standing) {
	if slices.ContainsFunc(known, func(p golden.Standing) bool { return p.Name == name }) {
		return
	}
	env.Notef("New (%d): %s", 1, screen.Safe(name))
	if at := slices.IndexFunc(known, func(p golden.Standing) bool { return !p.AI && resembles(name, p.Name) }); at >= 0 {
		suggestMerge(env, name, known[at].Name)
	}
}

func suggestMerge(env *cli.Env, newcomer, known string) {
	env.Notef("Is %q the same person as %q? If so, merge them with 'numgames golden rename'.", newcomer, known)
}

// resembles reports whether one name could be a slip for the other: a wrong
// character or two, or the same words in another order.
func resembles(a, b string) bool {
	wordsA, wordsB := strings.Fields(golden.NameKey(a)), strings.Fields(golden.NameKey(b))
	x, y := []rune(strings.Join(wordsA, "")), []rune(strings.Join(wordsB, ""))
	slices.Sort(wordsA)
	slices.Sort(wordsB)
	slips := 1
	switch shorter := min(len(x), len(y)); {
	case shorter < 2, stem(x) != "" && stem(x) == stem(y): // "Team 1" and "Team 2"
		slips = 0
	case shorter >= 6:
		slips = 2
	}
	return slices.Equal(wordsA, wordsB) || within(x, y, slips)
}

func stem(name []rune) string { return strings.TrimRight(string(name), "0123456789") }

// within reports whether so many slips turn a into b. A slip adds, drops or
// changes a character, or swaps two neighbours.
func within(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 || slips == 0 {
		return len(a)+len(b) <= slips
	}
	slips--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips) || within(a, b[1:], slips) || within(a[1:], b[1:], slips) ||
		swapped && within(a[2:], b[2:], slips)
}
