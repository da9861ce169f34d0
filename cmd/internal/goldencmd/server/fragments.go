package server

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// fragmentsType is plain text, so that a browser never opens fragments as a page.
// A fragment is a piece of HTML that a page's script puts in place.
const fragmentsType = "text/plain; charset=utf-8"

// A pageState is the line of JSON before a live page's fragments.
type pageState struct {
	Version     string   `json:"version"`
	Round       int      `json:"round"`
	SecondsLeft *float64 `json:"seconds_left,omitempty"`
	TimeUp      bool     `json:"time_up,omitempty"`
	Submitted   int      `json:"submitted"`

	// For a student's page:
	Name       string `json:"name,omitempty"`
	Submission string `json:"submission,omitempty"`
}

func (s *Server) playerFragments(c *request) error {
	if err := s.longPoll(c, watchOwnSubmission); err != nil {
		return err
	}
	state := newPageState(c, watchOwnSubmission)
	_, state.Submission, _ = strings.Cut(state.Version, "~") // read once, so that the two agree
	state.Name = c.seat.Name
	if c.hasSeenGame() {
		return s.sendLive(c, state, nil)
	}
	l := c.language(s.config.Lang)
	own, err := s.pages.render(l, "player fragments", newPlayerView(l, c.snap.gameState, c.seat.Identity, s.ownID(c.seat)))
	if err != nil {
		return err
	}
	return s.sendLive(c, state, own)
}

func (s *Server) hostFragments(c *request) error {
	if err := s.longPoll(c, watchSeats); err != nil {
		return err
	}
	// A host who came by another of this computer's addresses knows that it works.
	url := "http://" + c.Host
	if OnlyLocal(url) {
		url = s.config.URL
	}
	view, err := newRoomView(c.snap, url)
	if err != nil {
		return err
	}
	own, err := s.pages.render(c.language(s.config.Lang), "room fragments", view)
	if err != nil {
		return err
	}
	return s.sendLive(c, newPageState(c, watchSeats), own)
}

func newPageState(c *request, w watch) pageState {
	version, _ := c.version(w)
	return pageState{
		Version: version, Round: c.snap.openRound(), SecondsLeft: c.snap.secondsLeft(),
		TimeUp: c.snap.timeUp, Submitted: c.snap.submitted,
	}
}

// sendLive sends the page state, the caller's own fragments and, if the caller
// has not seen them, those of the game.
func (s *Server) sendLive(c *request, state pageState, own []byte) error {
	line, err := json.Marshal(state)
	var shared []byte
	if err == nil && !c.hasSeenGame() {
		shared, err = s.gameFragments(c.snap.gameState, audience{c.language(s.config.Lang), c.role})
	}
	if err == nil {
		c.send(http.StatusOK, fragmentsType, append(line, '\n'), own, shared)
	}
	return err
}

// An audience is the people who are sent the same fragments.
type audience struct {
	language lang.Language
	role     role
}

// gameFragments are drawn once for each audience, however many phones ask at once.
func (s *Server) gameFragments(r *gameState, to audience) ([]byte, error) {
	draw, _ := r.sharedHTML.LoadOrStore(to, sync.OnceValues(func() ([]byte, error) {
		if to.role == host {
			return s.pages.render(to.language, "screen fragments", newScreenView(to.language, r))
		}
		return s.pages.render(to.language, "phone fragments", newPhoneView(to.language, r))
	}))
	return draw.(func() ([]byte, error))()
}

func (s *Server) rosterFragments(c *request) error {
	return s.sendFragments(c, "roster fragments", s.roster(c.snap))
}

func (s *Server) entryFragments(c *request) error {
	round, err := s.roundInPath(c, true)
	if err != nil {
		return err
	}
	return s.sendFragments(c, "entry fragments", s.entryLines(c.snap, round))
}

func (s *Server) sendFragments(c *request, name string, data any) error {
	html, err := s.pages.render(c.language(s.config.Lang), name, data)
	if err == nil {
		c.send(http.StatusOK, fragmentsType, html)
	}
	return err
}
