package lanes

import (
	"sync"
	"sync/atomic"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// A sharedCount is what the goroutines of one Count have in common.
type sharedCount struct {
	limit      int64
	goroutines int
	total      atomic.Int64
	wanted     atomic.Bool  // some goroutine has vacant lanes, and no part is left
	threshold  atomic.Int64 // see splitBusiest

	mu      sync.Mutex
	changed sync.Cond     // parts has grown, or working has come to 0
	parts   []scalar.Grid // that no lane has taken
	working int           // goroutines that are not waiting for parts
}

func newSharedCount(puzzle *scalar.Grid, limit, goroutines int) *sharedCount {
	c := &sharedCount{limit: int64(limit), goroutines: goroutines, working: goroutines, parts: []scalar.Grid{*puzzle}}
	c.changed.L = &c.mu
	return c
}

// exchange adds some parts, and takes up to want in their place. A goroutine with
// nothing to do sets wait, and then gets none only when the count is over.
func (c *sharedCount) exchange(parts []scalar.Grid, want int, wait bool) []scalar.Grid {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.parts = append(c.parts, parts...)
	if c.total.Load() >= c.limit {
		c.parts = nil
	}
	if wait && len(c.parts) == 0 {
		for c.working--; len(c.parts) == 0; c.changed.Wait() {
			if c.working == 0 {
				c.changed.Broadcast()
				return nil
			}
			c.wanted.Store(true)
		}
		c.working++
	}
	if c.working < c.goroutines { // leave half for those that wait
		want = min(want, (len(c.parts)+1)/2)
	}
	left := max(len(c.parts)-want, 0)
	parts, c.parts = append(parts[:0], c.parts[left:]...), c.parts[:left]
	if left > 0 {
		c.wanted.Store(false)
		c.changed.Signal()
	} else if len(parts) < want {
		c.wanted.Store(true)
	}
	return parts
}
