package server

import (
	"cmp"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/golden"
)

type tokenReply struct {
	Token string `json:"token"`
}

func (s *Server) join(c *request, b body) (tokenReply, error) {
	if err := s.checkCode(c, b.Code); err != nil {
		return tokenReply{}, err
	}
	who := golden.Identity{Name: strings.TrimSpace(b.Name)}
	if s.config.AskID {
		if who.ID = textio.Fold(b.ID); visibleKey(who.ID) == "" {
			return tokenReply{}, refuse(http.StatusBadRequest, "this game needs your student ID")
		}
		if visibleKey(who.ID) != golden.NameKey(who.ID) {
			return tokenReply{}, refuse(http.StatusBadRequest, "the student ID holds an invisible character: clear it and type it again")
		}
	}
	if err := cmp.Or(golden.CheckName(b.Name), golden.CheckID(who.ID)); err != nil {
		return tokenReply{}, err
	}
	token := newToken()
	if b.JoinKey != "" {
		if len(b.JoinKey) < minJoinKeyLength || len(b.JoinKey) > maxKeyLength {
			return tokenReply{}, refuse(http.StatusBadRequest, "%s must have from %d to %d characters", "join_key", minJoinKeyLength, maxKeyLength)
		}
		token = derive(c.snap.HostToken, "token", b.JoinKey, who.Key()) // so a retry gets the same one
	}
	return tokenReply{token}, s.room.groupCommit(c.Context(), func(batch *batch) error {
		g, err := batch.tx.Game(s.config.Game)
		if err != nil {
			return err
		}
		return batch.join(g, who, digest(token), digest(b.PreviousToken))
	})
}

func (s *Server) checkCode(c *request, code string) error {
	if equalSecrets(normalizeCode(code), c.snap.Code) {
		return nil
	}
	address, _, _ := net.SplitHostPort(c.RemoteAddr)
	if !s.wrongCodes.add(address, time.Now()) {
		return refuse(http.StatusTooManyRequests, "too many wrong room codes have come from this address: scan the code on the screen")
	}
	return refuse(http.StatusForbidden, "the room code is wrong: check it against the screen")
}

// join gives a student a new seat, or the one that is waiting for them. A player
// from earlier rounds goes to the first who joins as them, so a game begun at the
// keyboard can go on by phone.
func (b *batch) join(g *store.Game, who golden.Identity, tokenDigest, previousDigest string) error {
	if b.seating.withToken(tokenDigest) != nil {
		return nil // a retry
	}
	if own := b.seating.byFormerToken[previousDigest]; own != nil {
		who = golden.Identity{Name: own.Name, ID: cmp.Or(own.ID, who.ID)} // the host may have renamed it
	}
	who, err := b.identify(g, who)
	if err != nil {
		return err
	}
	existing, found, err := b.seatFor(g, who)
	switch {
	case err != nil, existing.TokenDigest == tokenDigest:
		return err
	case existing.TokenDigest != "" && who.ID != "" && existing.Key() == who.Key():
		return refuse(http.StatusConflict, "this student ID is already in the room: check it or, if it is yours, ask the host to let you back in")
	case existing.TokenDigest != "":
		return nameTaken(existing.Name)
	case found:
		b.reload = true
		return g.ClaimSeat(existing, who.ID, tokenDigest)
	case len(b.seating.seats) >= maxPlayers:
		return refuse(http.StatusForbidden, "the room is full: it holds %d players", maxPlayers)
	}
	b.changed = true
	b.seating.add(store.Seat{Identity: who, TokenDigest: tokenDigest})
	return g.AddSeat(who, tokenDigest)
}

func nameTaken(name string) error {
	return refuse(http.StatusConflict, "the name %q is taken: choose another or, if it is yours, ask the host to let you back in", name)
}

// identify returns a joining student as the game knows them, or checks a new name.
func (b *batch) identify(g *store.Game, who golden.Identity) (golden.Identity, error) {
	if named, _ := g.Player(who.Name); named.AI || golden.NameKey(who.Name) == golden.NameKey(g.AI.Name) {
		return who, refuse(http.StatusConflict, "the name %q belongs to an AI: choose another", who.Name)
	}
	if _, _, err := g.Find(who); err != nil {
		return who, refuse(http.StatusConflict, "several players are named %q: ask the host to start the server with --ask-id", who.Name)
	}
	if player, found := playerOf(g, who); found {
		if typed := golden.NameKey(who.Name); who.ID == "" && typed == golden.NameKey(player.ID) && typed != golden.NameKey(player.Name) {
			return who, refuse(http.StatusConflict, "give your name here, not a student ID") // or it would tell whose ID that is
		}
		return golden.Identity{Name: player.Name, ID: cmp.Or(player.ID, who.ID)}, nil
	}
	visible := visibleKey(who.Name)
	similar := slices.Clone(b.game.byVisibleName[visible])
	for _, seat := range b.seating.byVisibleName[visible] {
		similar = append(similar, seat.Name)
	}
	return who, checkVisible(who.Name, similar)
}

// seatFor finds the seat that is who's already. A seat is matched by name unless
// both it and who have a student ID.
func (b *batch) seatFor(g *store.Game, who golden.Identity) (store.Seat, bool, error) {
	if existing, found, err := g.Seat(who); found || err != nil {
		return existing, found, err
	}
	if who.ID != "" {
		return g.Seat(golden.Identity{Name: who.Name})
	}
	namesakes := slices.DeleteFunc(slices.Clone(b.seating.byVisibleName[visibleKey(who.Name)]), func(s *seat) bool {
		return golden.NameKey(s.Name) != golden.NameKey(who.Name)
	})
	switch len(namesakes) {
	case 0:
		return store.Seat{}, false, nil
	case 1:
		return g.Seat(namesakes[0].Identity)
	}
	return store.Seat{}, false, nameTaken(who.Name)
}

// playerOf finds the player who sits in a seat. One whose rounds were entered
// without a student ID gets the seat's only when they next play.
func playerOf(g *store.Game, who golden.Identity) (golden.Standing, bool) {
	player, found, _ := g.Find(who) // an ambiguous name is nobody's
	if found || who.ID == "" {
		return player, found
	}
	player, found = g.Player(who.Name)
	return player, found && player.ID == "" && !player.AI
}

// ownID returns the ID that a student may see. Without --ask-id, anybody can take
// a player's seat by name, and must not learn that player's ID by it.
func (s *Server) ownID(of *seat) string {
	if !s.config.AskID {
		return ""
	}
	return of.ID
}
