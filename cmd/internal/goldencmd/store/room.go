package store

import (
	"database/sql"
	"strings"

	"github.com/numgames/numgames/pkg/golden"
)

// A Room holds the secrets with which a class joins a game. The zero value is no room.
type Room struct {
	Code      string
	HostToken string
	Revision  int // differs after any change to the room or its seats
}

// A Seat is a player's place in a room. It leaves out the numbers that they have
// submitted, which only [Game.TakePending] returns.
type Seat struct {
	Name        string
	TokenDigest string // empty while the seat waits for its player to join again
	Submitted   bool
}

// RoomOf returns a game's room without loading the game.
func (tx *Tx) RoomOf(game string) (Room, error) {
	rooms, err := queryAll(tx, func(rows *sql.Rows) (r Room, err error) {
		err = rows.Scan(&r.Code, &r.HostToken, &r.Revision)
		return r, err
	}, `SELECT code, host_token, rooms.revision FROM rooms JOIN games ON games.id = game
		WHERE name_key = ?`, golden.NameKey(game))
	if len(rooms) == 0 {
		return Room{}, err
	}
	return rooms[0], err
}

// OpenRoom gives the game a room with no seats, in place of any that it had.
func (g *Game) OpenRoom(code, hostToken string) error {
	if err := g.CheckNotPending(); err != nil {
		return err
	}
	err := g.tx.exec(`
		INSERT INTO rooms (game, code, host_token) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET code = excluded.code, host_token = excluded.host_token`, g.id, code, hostToken)
	if err != nil {
		return err
	}
	return g.changeSeats("DELETE FROM seats WHERE game = ?", g.id)
}

func (g *Game) changeSeats(query string, args ...any) error {
	g.tx.changedRooms[golden.NameKey(g.Name)] = true
	return g.tx.exec(query, args...)
}

// saveRoomRevisions runs once, just before the commit, however many seats changed.
func (tx *Tx) saveRoomRevisions() error {
	for key := range tx.changedRooms {
		if err := tx.exec("UPDATE rooms SET revision = revision + 1 WHERE game = "+gameByKey, key); err != nil {
			return err
		}
	}
	return nil
}

const (
	gameByKey   = "(SELECT id FROM games WHERE name_key = ?)"
	selectSeats = "SELECT name, token_digest, pending != '' FROM seats WHERE game = "
)

func scanSeat(rows *sql.Rows) (s Seat, err error) {
	err = rows.Scan(&s.Name, &s.TokenDigest, &s.Submitted)
	return s, err
}

// SeatsOf returns a game's seats in order of joining, without loading the game.
func (tx *Tx) SeatsOf(game string) ([]Seat, error) {
	return queryAll(tx, scanSeat, selectSeats+gameByKey+" ORDER BY id", golden.NameKey(game))
}

// Seat finds a seat by any spelling of its name.
func (g *Game) Seat(name string) (seat Seat, found bool, err error) {
	seats, err := queryAll(g.tx, scanSeat, selectSeats+"? AND name_key = ?", g.id, golden.NameKey(name))
	if len(seats) == 0 {
		return Seat{}, false, err
	}
	return seats[0], true, err
}

// SeatCount returns how many seats the room has.
func (g *Game) SeatCount() (int, error) {
	return g.countSeats("SELECT count(*) FROM seats WHERE game = ?")
}

// Pending counts the submissions that wait for the open round to close.
func (g *Game) Pending() (int, error) {
	return g.countSeats("SELECT count(*) FROM seats WHERE game = ? AND pending != ''")
}

func (g *Game) countSeats(query string) (int, error) {
	counts, err := queryAll(g.tx, scanValue[int], query, g.id)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// PutSeat makes a seat, or gives an existing one another token and keeps its
// submission. A name that the game knows keeps its spelling.
func (g *Game) PutSeat(name, tokenDigest string) error {
	if player, known := g.Player(name); known {
		name = player.Name
	}
	return g.changeSeats(`
		INSERT INTO seats (game, name, name_key, token_digest) VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET token_digest = excluded.token_digest`,
		g.id, strings.TrimSpace(name), golden.NameKey(name), tokenDigest)
}

// RemoveSeat removes a seat and its submission. Past rounds stay as they are.
func (g *Game) RemoveSeat(name string) error {
	return g.changeSeats("DELETE FROM seats WHERE game = ? AND name_key = ?", g.id, golden.NameKey(name))
}

// Submit sets the numbers of the seat with that token, and reports false if there
// is none or the round is not the open one. The caller has checked the numbers.
// A whole class submits at once, so this is one statement and loads no game.
func (tx *Tx) Submit(game string, round int, tokenDigest string, numbers []golden.Number) (bool, error) {
	statement, err := tx.prepare(`UPDATE seats SET pending = ?
		WHERE game = (SELECT id FROM games WHERE name_key = ? AND rounds + 1 = ?) AND token_digest = ?`)
	if err != nil {
		return false, err
	}
	key := golden.NameKey(game)
	result, err := statement.ExecContext(tx.ctx, encodeNumbers(numbers), key, round, tokenDigest)
	if err != nil {
		return false, err
	}
	changed, err := result.RowsAffected()
	if changed > 0 {
		tx.changedRooms[key] = true
	}
	return changed > 0, err
}

// TakePending removes the submissions and returns them in order of joining, to
// be added as a round in the same transaction.
func (g *Game) TakePending() ([]golden.Entry, error) {
	entries, err := queryAll(g.tx, func(rows *sql.Rows) (e golden.Entry, err error) {
		var numbers string
		if err = rows.Scan(&e.Name, &numbers); err != nil {
			return e, err
		}
		e.Numbers, err = decodeNumbers(numbers)
		return e, damaged(err)
	}, "SELECT name, pending FROM seats WHERE game = ? AND pending != '' ORDER BY id", g.id)
	if err != nil {
		return nil, err
	}
	return entries, g.changeSeats("UPDATE seats SET pending = '' WHERE game = ?", g.id)
}

// renameInRoom follows a player's change of name. Of two seats that merge, the
// one with a submission stays, or else the renamed one.
func (g *Game) renameInRoom(oldName, newName string) error {
	from, seated, err := g.Seat(oldName)
	if err != nil || !seated {
		return err
	}
	into, _, err := g.Seat(newName)
	switch {
	case err != nil:
		return err
	case into.Submitted && from.Submitted && into != from:
		return &golden.MergeError{From: from.Name, Into: into.Name, Round: g.Rounds + 1}
	case into.Submitted && !from.Submitted:
		return g.RemoveSeat(oldName)
	}
	return g.changeSeats("UPDATE OR REPLACE seats SET name = ?, name_key = ? WHERE game = ? AND name_key = ?",
		newName, golden.NameKey(newName), g.id, golden.NameKey(oldName))
}
