package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
)

const (
	// pollEvery is how soon another process's change, or the end of a countdown, is noticed.
	pollEvery = 200 * time.Millisecond
	// A snapshot counts as current for freshFor, and a reader waits catchUpWait for a newer.
	freshFor    = 2 * time.Millisecond
	catchUpWait = 50 * time.Millisecond
)

// A room changes the stored game and publishes snapshots of it.
type room struct {
	config  Config
	current atomic.Pointer[snapshot]
	checked atomic.Pointer[time.Time] // when the file was last compared with it

	// turn holds a value while somebody is writing or publishing. It is a channel
	// so that waiting for it can be given up.
	turn chan struct{}

	queueMu sync.Mutex
	queue   []*queuedEdit
}

// An edit changes the game inside a transaction.
type edit func(*store.Game) error

type queuedEdit struct {
	edit func(*store.Tx) error
	done chan error
}

func openRoom(ctx context.Context, config Config) (*room, error) {
	r := &room{config: config, turn: make(chan struct{}, 1)}
	r.current.Store(&snapshot{
		record: &record{gameRevision: -1}, seating: &seating{},
		superseded: make(chan struct{}), news: make(chan struct{}),
	})
	return r, r.refresh(ctx)
}

func (r *room) now() *snapshot { return r.current.Load() }

func (r *room) inTurn(do func() error) error {
	r.turn <- struct{}{}
	defer func() { <-r.turn }()
	return do()
}

// change makes an edit in a transaction of its own.
func (r *room) change(ctx context.Context, e edit) error {
	return r.inTurn(func() error { return r.commit(ctx, r.onGame(e)) })
}

// changeTogether makes an edit in one transaction with whatever others are waiting,
// so that a whole class shares a few writes to the disk. An edit that refuses must
// do so before it has changed anything.
func (r *room) changeTogether(ctx context.Context, e func(*store.Tx) error) error {
	queued := &queuedEdit{e, make(chan error, 1)}
	r.queueMu.Lock()
	r.queue = append(r.queue, queued)
	r.queueMu.Unlock()
	select {
	case err := <-queued.done:
		return err
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
		r.commitQueue(ctx)
		return <-queued.done
	}
}

func (r *room) commitQueue(ctx context.Context) {
	r.queueMu.Lock()
	batch := r.queue
	r.queue = nil
	r.queueMu.Unlock()
	if len(batch) == 0 {
		return
	}
	refusals := make([]error, len(batch))
	err := r.commit(ctx, func(tx *store.Tx) error {
		for i, queued := range batch {
			err := queued.edit(tx)
			if _, refused := errors.AsType[*refusal](err); err != nil && !refused {
				return err
			}
			refusals[i] = err
		}
		return nil
	})
	for i, queued := range batch {
		queued.done <- cmp.Or(err, refusals[i])
	}
}

// commit needs the turn. It finishes even if its client has gone, since the
// transaction may be others' too.
func (r *room) commit(ctx context.Context, e func(*store.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	err := r.config.Store.Update(ctx, e)
	if err == nil {
		_ = r.refresh(ctx) // the edit is safe; watch tries again, and reports
	}
	return err
}

// view reads what a snapshot does not hold.
func (r *room) view(ctx context.Context, read func(*store.Game) error) error {
	return r.config.Store.View(ctx, r.onGame(read))
}

// onGame returns a transaction that loads the room's game for use.
func (r *room) onGame(use func(*store.Game) error) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		g, err := tx.Game(r.config.Game)
		if err != nil {
			return err
		}
		return use(g)
	}
}

// refresh publishes whatever has changed in the file. It needs the turn.
func (r *room) refresh(ctx context.Context) error {
	defer r.checked.Store(new(time.Now()))
	return r.config.Store.View(ctx, func(tx *store.Tx) error {
		next := *r.now()
		room, err := tx.RoomOf(r.config.Game)
		if err != nil {
			return err
		}
		if room.Code == "" {
			return &refusal{http.StatusGone, deleted(r.config.Game)}
		}
		revision, err := tx.Revision(r.config.Game)
		if err != nil || revision == next.gameRevision && room == next.Room {
			return err
		}
		if revision != next.gameRevision {
			g, err := tx.Game(r.config.Game)
			if err != nil {
				return err
			}
			if next.record, err = readRecord(g, revision); err != nil {
				return err
			}
		}
		if next.seating, err = readSeating(tx, r.config.Game, room); err == nil {
			r.publish(next)
		}
		return err
	})
}

// catchUp looks for changes without waiting for the next poll, so that a script
// sees what it has just done with another command. A slow writer is not waited for.
func (r *room) catchUp(ctx context.Context) {
	asked := time.Now()
	stale := func() bool { return asked.Sub(*r.checked.Load()) > freshFor }
	if !stale() {
		return
	}
	select {
	case <-time.After(catchUpWait):
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
		if stale() {
			_ = r.refresh(ctx) // watch reports failures
		}
	}
}

// publish makes an altered copy of the current snapshot current. It needs the turn.
func (r *room) publish(next snapshot) {
	old := r.now()
	if next.openRound() != old.openRound() {
		next.deadline = time.Time{}
	}
	next.superseded = make(chan struct{})
	defer close(old.superseded)
	if next.isNews(old) {
		next.news = make(chan struct{})
		defer close(old.news)
	}
	r.current.Store(&next)
}

// watch follows the file and the countdown until ctx is done or the game is gone.
func (r *room) watch(ctx context.Context) error {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticker.C:
		}
		err := r.inTurn(func() error { return r.refresh(ctx) })
		if gone, ok := errors.AsType[*refusal](err); ok {
			return gone.reason
		}
		if err == nil {
			err = r.closeIfDue(ctx)
		}
		if err != nil && !failing && ctx.Err() == nil {
			r.config.Failed(err)
		}
		failing = err != nil
	}
}
