package server

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/pkg/golden"
)

// state is the reply to GET /api/state, apart from what [gameState.encodeShared] adds.
type state struct {
	Game        string           `json:"game"`
	Round       int              `json:"round"`
	Submitted   int              `json:"submitted"`
	Joined      int              `json:"joined"`
	SecondsLeft *float64         `json:"seconds_left,omitempty"`
	Version     string           `json:"version"`
	Rules       view.RulesRecord `json:"rules"`
	You         *stateYou        `json:"you,omitempty"`
	Seats       []stateSeat      `json:"seats,omitempty"`
}

type stateSeat struct {
	Name      string `json:"name"`
	Submitted bool   `json:"submitted"`
}

type stateYou struct {
	stateSeat
	Rank   int `json:"rank,omitempty"`
	Total  int `json:"total"`
	Points int `json:"points"` // in the last round
}

func (s *Server) state(c *request) error {
	if err := s.longPoll(c); err != nil {
		return err
	}
	own, err := json.Marshal(stateFor(c))
	if err != nil {
		return err
	}
	shared, err := c.snap.sharedJSON()
	if err != nil {
		return err
	}
	// Two objects become one. A RawMessage would be scanned again for each player.
	own[len(own)-1] = ','
	c.send(http.StatusOK, jsonType, own, shared[1:], []byte("\n"))
	return nil
}

func stateFor(c *request) state {
	now := c.snap
	st := state{
		Game: now.game, Round: now.openRound(), Submitted: now.submitted, Joined: len(now.seats),
		SecondsLeft: now.secondsLeft(), Version: now.version(c.role == host),
		Rules: view.NewRulesRecord(now.rules),
	}
	if c.role == host {
		for _, seat := range now.seats {
			st.Seats = append(st.Seats, stateSeat{seat.Name, seat.Submitted})
		}
		return st
	}
	st.You = &stateYou{stateSeat: stateSeat{c.seat.Name, c.seat.Submitted}}
	key := golden.NameKey(c.seat.Name)
	if standing := now.standingOf[key]; standing != nil {
		st.You.Rank, st.You.Total = standing.Rank, standing.Total
	}
	if result := now.resultOf[key]; result != nil {
		st.You.Points = result.Points
	}
	return st
}

// longPoll holds a request for as long as its after parameter names the current
// version, up to longPollTimeout, and leaves it with the latest snapshot.
func (s *Server) longPoll(c *request) error {
	seen := c.URL.Query().Get("after")
	if seen == "" {
		s.room.refreshIfStale(c.Context())
		return c.authorize(s.room.snapshot(), c.role)
	}
	if seen != c.snap.version(c.role == host) {
		return nil
	}
	defer s.polls.add(c.token, -1)
	if s.polls.add(c.token, 1) > maxPolls {
		return refuse(http.StatusTooManyRequests, "this token already has %d requests waiting: close some tabs", maxPolls)
	}
	timeout := time.After(longPollTimeout)
	for seen == c.snap.version(c.role == host) {
		changed := c.snap.changedForPlayers
		if c.role == host {
			changed = c.snap.changed
		}
		select {
		case <-changed:
		case <-timeout:
			seen = ""
		case <-c.Context().Done():
			return c.Context().Err()
		}
		if err := c.authorize(s.room.snapshot(), c.role); err != nil {
			return err
		}
	}
	return nil
}

// pollCounter counts the long polls that each token has open.
type pollCounter struct {
	mu     sync.Mutex
	counts map[string]int
}

func (w *pollCounter) add(token string, change int) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.counts == nil {
		w.counts = map[string]int{}
	}
	count := w.counts[token] + change
	if w.counts[token] = count; count == 0 {
		delete(w.counts, token)
	}
	return count
}
