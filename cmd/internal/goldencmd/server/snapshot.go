package server

import (
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

// A snapshot is the room at one moment. Once it is published, only its seats'
// submissions change.
type snapshot struct {
	*gameState
	*seating
	countdown

	// changed is closed when the next snapshot is published, and changedForPlayers
	// only when one affects players. Waking every player for every submission would
	// take time that grows with the square of the class.
	changed, changedForPlayers chan struct{}
}

type countdown struct {
	deadline time.Time // when the open round closes by itself, or zero
	timeUp   bool      // it ran out while the round was empty
}

// A gameState is the rules and the results of the closed rounds.
type gameState struct {
	game         *store.Game // its transaction has ended, so only its fields and players may be used
	gameRevision int64
	points       []golden.Number

	// These two have labels for names and no student IDs, so anybody may see them.
	last      *golden.Round // nil before the first round closes
	standings []golden.Standing

	standingOf    map[string]*golden.Standing // by identity key
	resultOf      map[string]*golden.Result   // in the last round, by label
	byVisibleName map[string][]string         // the players' names, by visibleKey

	// What every player is sent is made once, not once for each.
	sharedJSON func() ([]byte, error)
	sharedHTML sync.Map // from audience to func() ([]byte, error)
}

func (r *gameState) openRound() int { return len(r.points) + 1 }

func readGameState(g *store.Game, revision int64) (*gameState, error) {
	r := &gameState{
		game: g, gameRevision: revision, standings: g.PublicStandings(),
		standingOf: map[string]*golden.Standing{}, resultOf: map[string]*golden.Result{}, byVisibleName: map[string][]string{},
	}
	r.sharedJSON = sync.OnceValues(r.encodeShared)
	for i, s := range g.Standings() {
		r.standingOf[s.Identity().Key()] = &r.standings[i]
		visible := visibleKey(s.Name)
		r.byVisibleName[visible] = append(r.byVisibleName[visible], s.Name)
	}
	summaries, err := g.Summaries()
	if err != nil || len(summaries) == 0 {
		return r, err
	}
	for _, s := range summaries {
		r.points = append(r.points, s.Golden)
	}
	last, err := g.Round(g.Rounds)
	last = g.PublicRound(last)
	r.last = &last
	for i, p := range last.Players {
		r.resultOf[p.Name] = &last.Players[i]
	}
	return r, err
}

// scoresOf returns a seat's standing and its result in the last round. Either may be nil.
func (r *gameState) scoresOf(who golden.Identity) (*golden.Standing, *golden.Result) {
	player, found := playerOf(r.game, who)
	if !found {
		return nil, nil
	}
	standing := r.standingOf[player.Identity().Key()]
	return standing, r.resultOf[standing.Name]
}

func (r *gameState) encodeShared() ([]byte, error) {
	return json.Marshal(struct {
		Standings []golden.Standing `json:"standings"`
		Last      *golden.Round     `json:"last"`
	}{append([]golden.Standing{}, r.standings...), r.last})
}

// gameVersion changes with anything that every player must be sent.
func (s *snapshot) gameVersion() string {
	return fmt.Sprintf("%d.%d.%t", s.gameRevision, max(s.deadline.UnixMilli(), 0), s.timeUp)
}

// secondsLeft returns the time on the countdown, or nil if none is running.
func (s *snapshot) secondsLeft() *float64 {
	if s.deadline.IsZero() {
		return nil
	}
	return new(float64(max(time.Until(s.deadline).Milliseconds(), 0)) / 1000)
}
