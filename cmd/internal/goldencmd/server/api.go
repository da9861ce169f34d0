package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net"
	"net/http"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/numgames/numgames/cmd/internal/goldencmd/aiplayer"
	"github.com/numgames/numgames/cmd/internal/goldencmd/export"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

// A body holds the fields that any route takes.
type body struct {
	Code     string        `json:"code"`
	Name     string        `json:"name"`
	NewName  string        `json:"new_name"`
	Round    int           `json:"round"`
	Numbers  []typedNumber `json:"numbers"`
	Seconds  int           `json:"seconds"`
	Strategy string        `json:"strategy"`
}

// A typedNumber is the text of a JSON string or number, with every digit kept.
type typedNumber string

func (t *typedNumber) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = typedNumber(data)
	return nil
}

// withBody reads the request's body for a handler, and sends what that returns.
func withBody[Reply any](handle func(*request, body) (Reply, error)) func(*request) error {
	return func(c *request) error {
		b, err := c.readBody()
		if err != nil {
			return err
		}
		reply, err := handle(c, b)
		if err != nil {
			return err
		}
		return c.reply(http.StatusOK, reply)
	}
}

func (c *request) readBody() (b body, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, maxBody))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return b, refuse(http.StatusRequestEntityTooLarge, "the body is longer than %d bytes", maxBody)
	}
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &b)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return b, refuse(http.StatusBadRequest, "the field %q has the wrong type", wrong.Field)
	}
	if err != nil || !utf8.Valid(data) {
		return b, refuse(http.StatusBadRequest, "the body must be one JSON object in UTF-8")
	}
	return b, nil
}

func (c *request) reply(status int, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		c.send(status, jsonType, data, []byte("\n"))
	}
	return err
}

const jsonType = "application/json"

func (c *request) send(status int, contentType string, pieces ...[]byte) {
	length := 0
	for _, piece := range pieces {
		length += len(piece)
	}
	c.w.Header().Set("Content-Type", contentType)
	c.w.Header().Set("Content-Length", strconv.Itoa(length))
	c.w.WriteHeader(status)
	for _, piece := range pieces {
		_, _ = c.w.Write(piece) // a client that has gone needs no answer
	}
}

type joined struct {
	Token string `json:"token"`
}

func (s *Server) join(c *request, b body) (joined, error) {
	if !equalSecrets(normalizeCode(b.Code), c.snap.Code) {
		address, _, _ := net.SplitHostPort(c.RemoteAddr)
		if !s.wrongCodes.add(address, time.Now()) {
			return joined{}, refuse(http.StatusTooManyRequests, "too many wrong room codes have come from this address: scan the code on the screen")
		}
		return joined{}, refuse(http.StatusForbidden, "the room code is wrong: check it against the screen")
	}
	token, err := s.room.join(c.Context(), b.Name)
	return joined{token}, err
}

// A receipt has its numbers as strings, which JavaScript will not round.
type receipt struct {
	Round   int      `json:"round"`
	Numbers []string `json:"numbers"`
}

func (s *Server) submit(c *request, b body) (receipt, error) {
	numbers, err := parseNumbers(b.Numbers)
	if err != nil {
		return receipt{}, err
	}
	return receipt{b.Round, numberStrings(numbers)}, s.room.submit(c.Context(), c.seat, b.Round, numbers)
}

func numberStrings(numbers []golden.Number) []string {
	out := make([]string, len(numbers))
	for i, n := range numbers {
		out[i] = n.String()
	}
	return out
}

func (s *Server) close(c *request, b body) (golden.Round, error) {
	return s.room.close(c.Context(), b.Round)
}

// done is the reply of a route that has nothing to tell.
type done struct{}

func (s *Server) countDown(_ *request, b body) (done, error) {
	if most := int(maxCountdown.Seconds()); b.Seconds < 0 || b.Seconds > most {
		return done{}, refuse(http.StatusBadRequest, "a countdown takes from 0 to %d seconds", most)
	}
	return done{}, s.room.countDown(b.Round, time.Duration(b.Seconds)*time.Second)
}

func (s *Server) setAI(c *request, b body) (done, error) {
	choice, err := aiplayer.ParseChoice(b.Strategy)
	if err != nil {
		return done{}, refuse(http.StatusBadRequest, "%w", err)
	}
	return done{}, s.room.change(c.Context(), choice.Apply)
}

func (s *Server) remove(c *request, b body) (done, error) {
	return done{}, s.room.changeSeat(c.Context(), b.Name, func(g *store.Game) error { return g.RemoveSeat(b.Name) })
}

// readmit ends a seat's token and leaves the seat to whoever next joins under its name.
func (s *Server) readmit(c *request, b body) (done, error) {
	return done{}, s.room.changeSeat(c.Context(), b.Name, func(g *store.Game) error { return g.PutSeat(b.Name, "") })
}

func (s *Server) rename(c *request, b body) (done, error) {
	return done{}, s.room.change(c.Context(), func(g *store.Game) error {
		_, _, err := g.Rename(b.Name, b.NewName)
		return err
	})
}

func (s *Server) amend(c *request, b body) (round golden.Round, err error) {
	if b.Numbers == nil {
		return round, refuse(http.StatusBadRequest, "give the new numbers, or an empty list to remove the entry")
	}
	correction := golden.Entry{Name: b.Name}
	if correction.Numbers, err = parseNumbers(b.Numbers); err != nil {
		return round, err
	}
	if len(correction.Numbers) > 0 {
		if err := c.snap.rules.Check(correction); err != nil {
			return round, err
		}
	}
	err = s.room.change(c.Context(), func(g *store.Game) (err error) {
		round, _, err = g.Amend(b.Round, []golden.Entry{correction})
		return err
	})
	return round, err
}

func (s *Server) round(c *request) error {
	round, err := s.roundInPath(c)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, round)
}

// roundInPath reads the closed round that the path names.
func (s *Server) roundInPath(c *request) (round golden.Round, err error) {
	number, err := strconv.Atoi(c.PathValue("round"))
	if err != nil {
		return round, noSuchRoute()
	}
	err = s.room.view(c.Context(), func(g *store.Game) (err error) {
		round, err = g.Round(number)
		return err
	})
	return round, err
}

// export sends nothing until it has everything, so that a failure cannot pass for a short game.
func (s *Server) export(c *request) error {
	var csv bytes.Buffer
	err := s.room.view(c.Context(), func(g *store.Game) error { return export.CSV(&csv, g.Rules, g.All()) })
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": c.snap.game + ".csv"}))
	c.send(http.StatusOK, "text/csv; charset=utf-8", csv.Bytes())
	return nil
}
