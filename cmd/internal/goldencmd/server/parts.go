package server

import (
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// partsType is not HTML's, since parts are for a page's script and not for opening.
const partsType = "text/plain; charset=utf-8"

// A cue is the first line of a live page's parts: what its script must know.
type cue struct {
	Version     string   `json:"version"`
	Round       int      `json:"round"`
	SecondsLeft *float64 `json:"seconds_left,omitempty"`
	Submitted   bool     `json:"submitted"`
}

func (s *Server) playerParts(c *call) error {
	if err := s.awaitNews(c); err != nil {
		return err
	}
	l := c.language(s.config.Lang)
	own, err := s.pages.render(l, "own parts", newOwnView(l, c.now.record, c.seat.Name))
	if err != nil {
		return err
	}
	return s.sendLive(c, l, own)
}

func (s *Server) hostParts(c *call) error {
	if err := s.awaitNews(c); err != nil {
		return err
	}
	// A host who came by another of this computer's addresses knows that it works.
	l, url := c.language(s.config.Lang), "http://"+c.Host
	if OnlyLocal(url) {
		url = s.config.URL
	}
	view, err := newRoomView(c.now, url)
	if err != nil {
		return err
	}
	own, err := s.pages.render(l, "room parts", view)
	if err != nil {
		return err
	}
	return s.sendLive(c, l, own)
}

// sendLive sends the cue, the caller's own parts, and those that show the game.
func (s *Server) sendLive(c *call, l lang.Language, own []byte) error {
	line, lineErr := json.Marshal(cue{c.now.version(c.role == host), c.now.openRound(), c.now.secondsLeft(), c.seat.Submitted})
	shared, sharedErr := s.gameParts(c.now.record, audience{l, c.role})
	if err := errors.Join(lineErr, sharedErr); err != nil {
		return err
	}
	c.send(http.StatusOK, partsType, append(line, '\n'), own, shared)
	return nil
}

// An audience is those who are shown a game alike.
type audience struct {
	language lang.Language
	role     role
}

// gameParts are drawn once for each audience, however many phones ask at once.
func (s *Server) gameParts(r *record, to audience) ([]byte, error) {
	draw, _ := r.sharedHTML.LoadOrStore(to, sync.OnceValues(func() ([]byte, error) {
		if to.role == host {
			return s.pages.render(to.language, "screen parts", newScreenView(to.language, r))
		}
		return s.pages.render(to.language, "phone parts", newPhoneView(to.language, r))
	}))
	return draw.(func() ([]byte, error))()
}

func (s *Server) rosterParts(c *call) error { return s.sendParts(c, "roster parts", newRoster(c.now)) }

func (s *Server) entryParts(c *call) error {
	round, err := s.namedRound(c)
	if err != nil {
		return err
	}
	return s.sendParts(c, "entry parts", round)
}

func (s *Server) sendParts(c *call, name string, data any) error {
	html, err := s.pages.render(c.language(s.config.Lang), name, data)
	if err == nil {
		c.send(http.StatusOK, partsType, html)
	}
	return err
}
