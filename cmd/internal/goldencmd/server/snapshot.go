package server

import (
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

// A snapshot is the room at one moment. It never changes once published.
type snapshot struct {
	*gameState
	*seating
	deadline time.Time // when the open round closes by itself, or zero

	// changed is closed when the next snapshot is published, and changedForPlayers
	// only when one affects players. Waking every player for every submission would
	// take time that grows with the square of the class.
	changed, changedForPlayers chan struct{}
}

// A gameState is the rules and the results of the closed rounds.
type gameState struct {
	game         string
	gameRevision int64
	rules        golden.Rules
	strategy     string // of the AI, or ""
	points       []golden.Number
	last         *golden.Round // nil before the first round closes
	standings    []golden.Standing

	standingOf map[string]*golden.Standing // by name key
	resultOf   map[string]*golden.Result   // in the last round, by name key

	// What every player is sent is made once, not once for each.
	sharedJSON func() ([]byte, error)
	sharedHTML sync.Map // from audience to func() ([]byte, error)
}

// seating is who is in the room.
type seating struct {
	store.Room
	seats     []store.Seat
	byToken   map[string]*store.Seat // by the token's digest
	submitted int
}

func (r *gameState) openRound() int { return len(r.points) + 1 }

func readGameState(g *store.Game, revision int64) (*gameState, error) {
	r := &gameState{
		game: g.Name, gameRevision: revision, rules: g.Rules, strategy: g.AI.Strategy, standings: g.Standings(),
		standingOf: map[string]*golden.Standing{}, resultOf: map[string]*golden.Result{},
	}
	r.sharedJSON = sync.OnceValues(r.encodeShared)
	for i, s := range r.standings {
		r.standingOf[golden.NameKey(s.Name)] = &r.standings[i]
	}
	summaries, err := g.Summaries()
	if err != nil || len(summaries) == 0 {
		return r, err
	}
	for _, s := range summaries {
		r.points = append(r.points, s.Golden)
	}
	last, err := g.Round(g.Rounds)
	r.last = &last
	for i, p := range last.Players {
		r.resultOf[golden.NameKey(p.Name)] = &last.Players[i]
	}
	return r, err
}

func (r *gameState) encodeShared() ([]byte, error) {
	return json.Marshal(struct {
		Standings []golden.Standing `json:"standings"`
		Last      *golden.Round     `json:"last"`
	}{append([]golden.Standing{}, r.standings...), r.last})
}

func readSeating(tx *store.Tx, game string, room store.Room) (*seating, error) {
	seats, err := tx.SeatsOf(game)
	s := &seating{Room: room, seats: seats, byToken: make(map[string]*store.Seat, len(seats))}
	for i, seat := range seats {
		if seat.TokenDigest != "" {
			s.byToken[seat.TokenDigest] = &seats[i]
		}
		if seat.Submitted {
			s.submitted++
		}
	}
	return s, err
}

// affectsPlayers reports whether a player who has seen old must be sent s.
func (s *snapshot) affectsPlayers(old *snapshot) bool {
	for token := range old.byToken {
		if s.byToken[token] == nil {
			return true
		}
	}
	return s.gameState != old.gameState || !s.deadline.Equal(old.deadline)
}

// version names what a client has seen. The host's changes with every seat.
func (s *snapshot) version(host bool) string {
	version := fmt.Sprintf("%d.%d", s.gameRevision, max(s.deadline.UnixMilli(), 0))
	if host {
		version += fmt.Sprintf(".%d", s.Revision)
	}
	return version
}

// secondsLeft returns the time on the countdown, or nil if none is running.
func (s *snapshot) secondsLeft() *float64 {
	if s.deadline.IsZero() {
		return nil
	}
	return new(float64(max(time.Until(s.deadline).Milliseconds(), 0)) / 1000)
}
