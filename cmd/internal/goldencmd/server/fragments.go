package server

import (
	"encoding/json"
	"errors"
	"net/http"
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
	Submitted   bool     `json:"submitted"`
}

func (s *Server) playerFragments(c *request) error {
	if err := s.longPoll(c); err != nil {
		return err
	}
	l := c.language(s.config.Lang)
	own, err := s.pages.render(l, "own parts", newPlayerView(l, c.snap.gameState, c.seat.Name))
	if err != nil {
		return err
	}
	return s.sendLive(c, l, own)
}

func (s *Server) hostFragments(c *request) error {
	if err := s.longPoll(c); err != nil {
		return err
	}
	// A host who came by another of this computer's addresses knows that it works.
	l, url := c.language(s.config.Lang), "http://"+c.Host
	if OnlyLocal(url) {
		url = s.config.URL
	}
	view, err := newRoomView(c.snap, url)
	if err != nil {
		return err
	}
	own, err := s.pages.render(l, "room parts", view)
	if err != nil {
		return err
	}
	return s.sendLive(c, l, own)
}

// sendLive sends the page state, the caller's own fragments, and those of the game.
func (s *Server) sendLive(c *request, l lang.Language, own []byte) error {
	line, lineErr := json.Marshal(pageState{c.snap.version(c.role == host), c.snap.openRound(), c.snap.secondsLeft(), c.seat.Submitted})
	shared, sharedErr := s.gameFragments(c.snap.gameState, audience{l, c.role})
	if err := errors.Join(lineErr, sharedErr); err != nil {
		return err
	}
	c.send(http.StatusOK, fragmentsType, append(line, '\n'), own, shared)
	return nil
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
			return s.pages.render(to.language, "screen parts", newScreenView(to.language, r))
		}
		return s.pages.render(to.language, "phone parts", newPhoneView(to.language, r))
	}))
	return draw.(func() ([]byte, error))()
}

func (s *Server) rosterFragments(c *request) error {
	return s.sendFragments(c, "roster parts", newRoster(c.snap))
}

func (s *Server) entryFragments(c *request) error {
	round, err := s.roundInPath(c)
	if err != nil {
		return err
	}
	return s.sendFragments(c, "entry parts", round)
}

func (s *Server) sendFragments(c *request, name string, data any) error {
	html, err := s.pages.render(c.language(s.config.Lang), name, data)
	if err == nil {
		c.send(http.StatusOK, fragmentsType, html)
	}
	return err
}
