package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/aiplayer"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/golden"
)

// join seats a player and returns their token. A name from earlier rounds is free
// until somebody takes its seat, so a game begun at the keyboard can go on by phone.
func (r *room) join(ctx context.Context, name string) (string, error) {
	if err := golden.CheckName(name); err != nil {
		return "", err
	}
	token := newToken()
	return token, r.groupCommit(ctx, r.onGame(func(g *store.Game) error {
		if err := checkCanJoin(g, name); err != nil {
			return err
		}
		return g.PutSeat(name, digest(token))
	}))
}

func checkCanJoin(g *store.Game, name string) error {
	if player, _ := g.Player(name); player.AI || golden.NameKey(name) == golden.NameKey(g.AI.Name) {
		return refuse(http.StatusConflict, "the name %q belongs to an AI: choose another", name)
	}
	existing, found, err := g.Seat(name)
	if existing.TokenDigest != "" {
		return refuse(http.StatusConflict, "the name %q is taken: choose another or, if it is yours, ask the host to let you back in", existing.Name)
	}
	if err != nil || found {
		return err
	}
	count, err := g.SeatCount()
	if count >= maxPlayers {
		return refuse(http.StatusForbidden, "the room is full: it holds %d players", maxPlayers)
	}
	return err
}

// submit returns once the numbers are on disk.
func (r *room) submit(ctx context.Context, player store.Seat, round int, numbers []golden.Number) error {
	if err := r.snapshot().rules.Check(golden.Entry{Name: player.Name, Numbers: numbers}); err != nil {
		return err
	}
	return r.groupCommit(ctx, func(tx *store.Tx) error {
		if taken, err := tx.Submit(r.config.Game, round, player.TokenDigest, numbers); taken || err != nil {
			return err
		}
		// The round is not open, or the seat has been taken away since the request began.
		return r.onGame(func(g *store.Game) error { return cmp.Or(checkOpen(round, g.Rounds+1), unknownToken()) })(tx)
	})
}

func parseNumbers(typed []typedNumber) (numbers []golden.Number, err error) {
	numbers = make([]golden.Number, len(typed))
	for i, text := range typed {
		if numbers[i], err = golden.ParseNumber(textio.Fold(string(text))); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

func checkOpen(round, open int) error {
	switch {
	case round < 1:
		return refuse(http.StatusBadRequest, "say which round is meant: round %d is open", open)
	case round < open:
		return refuse(http.StatusConflict, "round %d has closed: round %d is open", round, open)
	case round > open:
		return refuse(http.StatusConflict, "round %d has not begun: round %d is open", round, open)
	}
	return nil
}

// close scores a round. For one that has already closed, it returns the same result.
func (r *room) close(ctx context.Context, number int) (round golden.Round, err error) {
	closed := false
	err = r.change(ctx, func(g *store.Game) error {
		if 1 <= number && number <= g.Rounds {
			round, err = g.Round(number)
			return err
		}
		if err := checkOpen(number, g.Rounds+1); err != nil {
			return err
		}
		entries, err := g.TakePending()
		if err != nil {
			return err
		}
		if len(entries) == 0 {
			return refuse(http.StatusConflict, "nobody has submitted in round %d yet", number)
		}
		closed = true
		round, err = aiplayer.Play(g, entries, r.config.Seed)
		return err
	})
	if err == nil && closed {
		r.config.Closed(round)
	}
	return round, err
}

// countDown has the open round close after a time, or with 0 stay open. It is
// not stored: after a restart, those who could not submit must get their chance.
func (r *room) countDown(round int, left time.Duration) error {
	return r.locked(func() error {
		next := *r.snapshot()
		if err := checkOpen(round, next.openRound()); err != nil {
			return err
		}
		next.deadline = time.Time{}
		if left > 0 {
			next.deadline = time.Now().Add(left)
		}
		r.publish(next)
		return nil
	})
}

// closeIfDue ends a countdown that has run out. An empty round stays open.
func (r *room) closeIfDue(ctx context.Context) error {
	now := r.snapshot()
	if now.deadline.IsZero() || time.Now().Before(now.deadline) {
		return nil
	}
	_, err := r.close(ctx, now.openRound())
	if err != nil {
		_ = r.countDown(now.openRound(), 0) // fails only if the round is over after all
	}
	if _, refused := errors.AsType[*clientError](err); refused {
		return nil
	}
	return err
}

// changeSeat makes an edit that needs the named player to be in the room.
func (r *room) changeSeat(ctx context.Context, name string, e edit) error {
	return r.change(ctx, func(g *store.Game) error {
		_, found, err := g.Seat(name)
		if err != nil {
			return err
		}
		if !found {
			return refuse(http.StatusNotFound, "nobody in the room is called %q", name)
		}
		return e(g)
	})
}
