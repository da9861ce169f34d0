package server

import (
	"errors"
	"net/http"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/goldencmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/golden"
)

// A clientError is an error of the client's, with its HTTP status.
type clientError struct {
	status int
	reason error
}

func refuse(status int, format lang.Message, args ...any) error {
	return &clientError{status, lang.Errorf(format, args...)}
}

func (r *clientError) Error() string { return r.reason.Error() }

func unknownToken() error {
	return refuse(http.StatusUnauthorized, "the token is missing or no longer valid: join again")
}

func noSuchRoute() error { return refuse(http.StatusNotFound, "there is no such route") }

// asClientError returns nil for an error that is not the client's fault.
func asClientError(err error) *clientError {
	switch err := err.(type) { //nolint:errorlint // none of these is ever wrapped
	case *clientError:
		return err
	case *golden.RangeError:
		if !err.Rules.Inclusive { // a student who tries 0 has no use for advice on flags
			return &clientError{http.StatusBadRequest, lang.Errorf(
				"%v is out of range; give a number strictly between %v and %v", err.Number, err.Rules.Min, err.Rules.Max)}
		}
		return &clientError{http.StatusBadRequest, view.Error(err)}
	case *golden.NumberError, *golden.NameError, *golden.CountError:
		return &clientError{http.StatusBadRequest, view.Error(err)}
	case *store.UnknownRoundError, *golden.UnknownPlayerError:
		return &clientError{http.StatusNotFound, view.Error(err)}
	case *golden.TakenError, *golden.MergeError, *golden.AIEntryError:
		return &clientError{http.StatusConflict, view.Error(err)}
	case *store.UnknownGameError:
		return &clientError{http.StatusGone, deleted(err.Name)}
	}
	if errors.Is(err, golden.ErrNoEntries) {
		return &clientError{http.StatusConflict, view.Error(err)}
	}
	return nil
}

func deleted(game string) error { return lang.Errorf("game %q has been deleted", game) }

func (s *Server) fail(c *request, err error) {
	refused := asClientError(err)
	switch {
	case c.Context().Err() != nil:
		refused = &clientError{http.StatusServiceUnavailable, lang.Errorf("the server is stopping")}
	case refused == nil:
		s.config.Failed(err)
		refused = &clientError{http.StatusInternalServerError, lang.Errorf("the server failed, and nothing was changed: the host's terminal says why")}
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
