package entries

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// How far back a table's rounds are compared with the game's, entry by entry.
// Exact repeats are found in the whole game.
const (
	comparedRounds  = 200
	comparedEntries = 100_000
)

// findHeld returns the indexes of the table's rounds that the game already
// holds. It refuses what would count a round twice, unless the flags allow it.
func (rec *Recorder) findHeld(g *store.Game, v validator) (map[int]bool, error) {
	if v.source == "" || g.Rounds == 0 || rec.opts.again && !rec.opts.OnlyNew {
		return nil, nil
	}
	findRepeats, err := g.RepeatFinder()
	if err != nil {
		return nil, err
	}
	held, matched := map[int]bool{}, map[int]bool{} // rounds of the table, and of the game
	for i, entries := range v.rounds() {
		stored := findRepeats(entries)
		at := slices.IndexFunc(stored, func(round int) bool { return !matched[round] })
		switch {
		case at < 0:
		case rec.opts.OnlyNew:
			held[i], matched[stored[at]] = true, true
		case rec.opts.Table.ManyRounds:
			return nil, lang.Errorf("%s: its round %d is already round %d of game %q, so nothing was saved; to add only the rounds that the game lacks, add --new",
				v.source, i+1, stored[at], g.Name)
		default:
			return nil, lang.Errorf("%s: these entries are already round %d of game %q, so nothing was saved; if they really were played again, add --again",
				v.source, stored[at], g.Name)
		}
	}
	if rec.opts.again {
		return held, nil
	}
	return held, rec.refuseNearRepeats(g, v, held, matched)
}

// refuseNearRepeats finds a round that was saved before and has been edited since.
func (rec *Recorder) refuseNearRepeats(g *store.Game, v validator, held, matched map[int]bool) error {
	stored, err := indexLatest(g, matched)
	if err != nil || len(stored.sizes) == 0 {
		return err
	}
	for i, entries := range v.rounds() {
		if held[i] {
			continue
		}
		sameAs := 0
		if rec.opts.OnlyNew {
			sameAs = i + 1 // in a sheet that grows, round 3 is still round 3
		}
		if number := stored.nearest(entries, sameAs); number > 0 {
			return rec.editedError(g, v.source, i, entries, number)
		}
	}
	return nil
}

// An entryIndex finds the stored rounds that have an entry.
type entryIndex struct {
	rounds map[entryKey][]int
	sizes  map[int]int // how many people played, by round
}

type entryKey struct {
	name    string
	numbers [golden.MaxNumbers]golden.Number
}

func keyOf(e golden.Entry) entryKey {
	key := entryKey{name: golden.NameKey(e.Name)}
	copy(key.numbers[:], e.Numbers)
	return key
}

func isAI(e golden.Entry) bool { return e.AI }

func indexLatest(g *store.Game, except map[int]bool) (entryIndex, error) {
	index := entryIndex{rounds: map[entryKey][]int{}, sizes: map[int]int{}}
	for number, entries := g.Rounds, 0; number > 0 && len(index.sizes) < comparedRounds && entries < comparedEntries; number-- {
		if except[number] {
			continue
		}
		round, err := g.Round(number)
		if err != nil {
			return index, err
		}
		people := slices.DeleteFunc(round.Entries(), isAI)
		for _, e := range people {
			index.rounds[keyOf(e)] = append(index.rounds[keyOf(e)], number)
		}
		index.sizes[number], entries = len(people), entries+len(people)
	}
	return index, nil
}

// nearest returns the latest round that shares most of its entries with these, or 0.
// So does a form that was saved early, before late answers came in. The shared
// entries must vary, since a class that has converged repeats one number.
// For the expected round, a third of the entries is enough.
func (x entryIndex) nearest(entries []golden.Entry, expected int) (nearest int) {
	shared := map[int]map[[golden.MaxNumbers]golden.Number]int{} // by round, how many players gave those numbers both times
	people := 0
	for _, e := range entries {
		if e.AI {
			continue
		}
		people++
		key := keyOf(e)
		for _, round := range x.rounds[key] {
			if shared[round] == nil {
				shared[round] = map[[golden.MaxNumbers]golden.Number]int{}
			}
			shared[round][key.numbers]++
		}
	}
	for round, counts := range shared {
		same, commonest := 0, 0
		for _, n := range counts {
			same, commonest = same+n, max(commonest, n)
		}
		size := max(people, x.sizes[round])
		most := 2*same > size || same == min(people, x.sizes[round])
		if most && 2*commonest <= same || round == expected && 3*same >= size {
			nearest = max(nearest, round)
		}
	}
	return nearest
}

func (rec *Recorder) editedError(g *store.Game, source string, index int, entries []golden.Entry, number int) error {
	const mostShown = 30
	round, err := g.Round(number)
	if err != nil {
		return err
	}
	changes := corrections(g, slices.DeleteFunc(round.Entries(), isAI), entries)
	command := []string{"numgames", "golden", "amend", "--round", strconv.Itoa(number)}
	if place := rec.opts.place; place.DB != "" {
		command = append(command, "--db", place.DB)
	}
	if rec.opts.place.Game != "" {
		command = append(command, "--game", g.Name)
	}
	if slices.ContainsFunc(changes, func(change string) bool { return strings.HasPrefix(change, "-") }) {
		command = append(command, "--")
	}
	return lang.Errorf("%s: its round %d looks like round %d of game %q with some entries changed (%d), so nothing was saved. If it is a new round, add --again. To correct the saved round, run:\n  %s",
		source, index+1, number, g.Name, len(changes), shellLine(append(command, changes[:min(len(changes), mostShown)]...)))
}

// corrections returns the arguments of amend that turn a stored round's entries into the given ones.
func corrections(g *store.Game, stored, given []golden.Entry) (args []string) {
	before := make(map[string][]golden.Number, len(stored))
	for _, e := range stored {
		before[g.Label(e.Identity())] = e.Numbers
	}
	for _, e := range slices.DeleteFunc(given, isAI) {
		label := e.Name
		if player, found, _ := g.Find(e.Identity()); found { // an unclear name is left for amend to refuse
			label = g.Label(player.Identity())
		}
		if !slices.Equal(before[label], e.Numbers) {
			args = append(args, view.Entry(golden.Entry{Name: label, Numbers: e.Numbers}))
		}
		delete(before, label)
	}
	for _, label := range slices.Sorted(maps.Keys(before)) {
		args = append(args, label+"=")
	}
	return args
}
