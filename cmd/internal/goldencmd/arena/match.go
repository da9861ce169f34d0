package arena

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/process"
	"github.com/numgames/numgames/pkg/golden"
)

// A batch of rounds is stored once it has taken this long or has this many entries.
const (
	batchTime    = 500 * time.Millisecond
	batchEntries = 25_000
)

// A Match is a tournament that is stored as a game.
type Match struct {
	*Tournament
	Game      string
	Saved     int               // the last round that is on disk
	Standings []golden.Standing // as of that round

	games    *store.Store
	progress atomic.Int64
}

// Join prepares to add rounds to a game, under its rules. The game must be one
// of bots alone: hundreds of their rounds would swamp a class's record.
func Join(games *store.Store, game *store.Game, setup Setup) (*Match, error) {
	for _, player := range game.Players() {
		if !player.AI {
			return nil, lang.Errorf("people play in game %q; make one for bots with 'numgames golden new NAME --numbers 2', and name it with --game", game.Name)
		}
	}
	if err := game.CheckNotPending(); err != nil {
		return nil, err
	}
	for i, e := range setup.Entrants {
		if player, known := game.Player(e.Name); known {
			setup.Entrants[i].Name = player.Name
		}
	}
	setup.Rules = game.Rules
	m := &Match{Tournament: New(setup), Game: game.Name, Saved: game.Rounds, games: games}
	first := 1
	if m.history == nil {
		first = max(game.Rounds-m.window+1, 1)
	}
	for round, err := range game.Range(first, game.Rounds) {
		if err != nil {
			return nil, err
		}
		m.recall(round)
	}
	return m, nil
}

// Progress returns the round being played. Any goroutine may call it.
func (m *Match) Progress() int { return int(m.progress.Load()) }

// Play plays so many more rounds. However it ends, it stores the finished ones.
// The games file is never locked while a bot is thinking.
func (m *Match) Play(ctx context.Context, rounds int) error {
	endStrays := func() {}
	if m.history != nil {
		endStrays = process.AdoptStrays()
	}
	// Each batch is saved while the next is played.
	var saving sync.WaitGroup
	var playErr, saveErr error
	for last := m.played + rounds; m.played < last && playErr == nil; {
		var batch []golden.Round
		batch, playErr = m.playBatch(ctx, last, endStrays)
		if saving.Wait(); saveErr != nil {
			break
		}
		saving.Go(func() { saveErr = m.save(context.WithoutCancel(ctx), batch) })
	}
	saving.Wait()
	return cmp.Or(saveErr, playErr)
}

func (m *Match) playBatch(ctx context.Context, last int, afterRound func()) (batch []golden.Round, err error) {
	for start := time.Now(); m.played < last && time.Since(start) < batchTime && len(batch)*len(m.Entrants) < batchEntries; {
		m.progress.Store(int64(m.played + 1))
		round, err := m.Next(ctx)
		afterRound()
		if err != nil {
			return batch, err
		}
		batch = append(batch, round)
	}
	return batch, nil
}

func (m *Match) save(ctx context.Context, batch []golden.Round) error {
	if len(batch) == 0 {
		return nil
	}
	var standings []golden.Standing
	err := m.games.Update(ctx, func(tx *store.Tx) error {
		game, err := tx.Game(m.Game)
		if err != nil {
			return err
		}
		if game.Rounds != m.Saved {
			return lang.Errorf("another command changed game %q, so the tournament stopped; run it again to play on", m.Game)
		}
		for _, round := range batch {
			if _, err := game.Add(round.Entries()); err != nil {
				return err
			}
		}
		standings = game.Standings()
		return nil
	})
	if err == nil {
		m.Saved, m.Standings = m.Saved+len(batch), standings
	}
	return err
}
