package server

import (
	"errors"
	"net/http"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// A refusal is an error of the client's, with its HTTP status.
type refusal struct {
	status int
	reason error
}

func refuse(status int, format lang.Message, args ...any) error {
	return &refusal{status, lang.Errorf(format, args...)}
}

func (r *refusal) Error() string { return r.reason.Error() }

func unknownToken() error {
	return refuse(http.StatusUnauthorized, "the token is missing or no longer valid: join again")
}

func noSuchRoute() error { return refuse(http.StatusNotFound, "there is no such route") }

// asRefusal returns nil for an error that is not the client's fault.
func asRefusal(err error) *refusal {
	switch err := err.(type) { //nolint:errorlint // none of these is ever wrapped
	case *refusal:
		return err
	case *golden.RangeError:
		if !err.Rules.Inclusive { // a student who tries 0 has no use for advice on flags
			return &refusal{http.StatusBadRequest, lang.Errorf(
				"%v is out of range; give a number strictly between %v and %v", err.Number, err.Rules.Min, err.Rules.Max)}
		}
		return &refusal{http.StatusBadRequest, view.Error(err)}
	case *golden.NumberError, *golden.NameError, *golden.CountError:
		return &refusal{http.StatusBadRequest, view.Error(err)}
	case *store.UnknownRoundError, *store.UnknownPlayerError:
		return &refusal{http.StatusNotFound, view.Error(err)}
	case *golden.TakenError, *store.MergeError, *store.AIEntryError:
		return &refusal{http.StatusConflict, view.Error(err)}
	case *store.UnknownGameError:
		return &refusal{http.StatusGone, deleted(err.Name)}
	}
	if errors.Is(err, golden.ErrNoEntries) {
		return &refusal{http.StatusConflict, view.Error(err)}
	}
	return nil
}

func deleted(game string) error { return lang.Errorf("game %q has been deleted", game) }

func (s *Server) fail(c *call, err error) {
	refused := asRefusal(err)
	switch {
	case c.Context().Err() != nil:
		refused = &refusal{http.StatusServiceUnavailable, lang.Errorf("the server is stopping")}
	case refused == nil:
		s.config.Failed(err)
		refused = &refusal{http.StatusInternalServerError, lang.Errorf("the server failed, and nothing was changed: the host's terminal says why")}
	case refused.status == http.StatusUnauthorized:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case refused.status == http.StatusTooManyRequests:
		c.w.Header().Set("Connection", "close")
	}
	// A program names no language, and so gets the same words from every server.
	_ = c.reply(refused.status, struct { // a string always encodes
		Error string `json:"error"`
	}{c.language(lang.English).Error(refused.reason)})
}
