package server

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

// seating is who is in the room. So that a join or a submission costs the same in
// a room of any size, the next seating is a shallow copy: it shares the seats and
// the indexes, which only grow. Any other change reads a new one from the file.
type seating struct {
	store.Room
	seats     []*seat // in order of joining
	submitted int
	byToken   *sync.Map // from a token's digest to its *seat

	// Only the holder of the room's lock may use these.
	byFormerToken map[string]*seat   // by the digest of the token that a readmission ended
	byVisibleName map[string][]*seat // by visibleKey
}

// A seat is a student's place in the room.
type seat struct {
	golden.Identity
	tokenDigest string // empty while the seat waits for its player to join again
	submission  atomic.Pointer[submission]
}

// A submission stands for a seat's numbers without holding them.
type submission struct {
	id       string // empty while the seat has none
	replaced chan struct{}
}

func readSeating(tx *store.Tx, game string, room store.Room) (*seating, error) {
	stored, err := tx.SeatsOf(game)
	s := &seating{Room: room, byToken: new(sync.Map), byFormerToken: map[string]*seat{}, byVisibleName: map[string][]*seat{}}
	for _, each := range stored {
		s.add(each)
	}
	return s, err
}

func (s *seating) add(stored store.Seat) {
	added := &seat{Identity: stored.Identity, tokenDigest: stored.TokenDigest}
	added.submission.Store(&submission{replaced: make(chan struct{})})
	if stored.Submitted {
		s.setSubmission(added, cmp.Or(stored.SubmissionID, "unknown")) // a file of version 1 has no ids
	}
	s.seats = append(s.seats, added)
	if stored.TokenDigest != "" {
		s.byToken.Store(stored.TokenDigest, added)
	} else if stored.FormerTokenDigest != "" {
		s.byFormerToken[stored.FormerTokenDigest] = added
	}
	key := visibleKey(stored.Name)
	s.byVisibleName[key] = append(s.byVisibleName[key], added)
}

// withToken returns the seat whose token has that digest, or nil.
func (s *seating) withToken(digest string) *seat {
	found, _ := s.byToken.Load(digest)
	holder, _ := found.(*seat)
	return holder
}

func (s *seating) setSubmission(of *seat, id string) {
	old := of.submission.Swap(&submission{id, make(chan struct{})})
	time.AfterFunc(s.newsDelay(), func() { close(old.replaced) })
	if old.id == "" {
		s.submitted++
	}
}

// newsDelay is how long the news of a join or a submission is held back from long
// polls: 10 ms in a class of 40. When a large room submits at once, the submissions
// are then answered first, and the host hears of many together.
func (s *seating) newsDelay() time.Duration {
	const perSeat = 250 * time.Microsecond
	return time.Duration(len(s.seats)) * perSeat
}

func (s *seat) hasSubmitted() bool { return s.submission.Load().id != "" }
