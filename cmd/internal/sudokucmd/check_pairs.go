package sudokucmd

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
)

const (
	checkBlockSize = 256 << 10
	// A worker takes this many classic grids at a time, to keep the solver's lanes
	// full. Any other grid counts as otherWeight of them.
	shareSize   = 4096
	otherWeight = 256
)

// An entry is a puzzle or a grid of the input, in little memory. The zero entry
// is no puzzle.
type entry struct {
	source *source
	line   int
	grid   sudoku.Grid
	noGrid bool           // the text holds nothing like a grid
	other  *format.Puzzle // nil if the fields above say it all
}

func (e *entry) set(from *source, p *format.Puzzle) {
	e.source, e.line, e.grid, e.other = from, p.Line, p.Givens, nil
	e.noGrid = p.Err != nil && p.Err.Problem == format.NoCells && p.Err.Line == p.Line
	if !e.noGrid && (p.Err != nil || p.Variant != nil || p.Progress != nil) {
		e.other = new(*p)
	}
}

func (e *entry) puzzle() *puzzle {
	if e.other != nil {
		return &puzzle{*e.other, e.source}
	}
	p := &puzzle{format.Puzzle{Line: e.line, Givens: e.grid}, e.source}
	if e.noGrid {
		p.Err = &format.Error{Line: e.line, Problem: format.NoCells}
	}
	return p
}

// isPlain reports whether the entry is a classic grid and nothing more.
func (e *entry) isPlain() bool { return e.other == nil && !e.noGrid }

func (e *entry) weight() int {
	if e.other != nil && e.other.Variant != nil {
		return otherWeight
	}
	return 1
}

// An entryQueue holds the entries that another goroutine has read.
type entryQueue struct {
	arrived chan []entry
	waiting []entry
	err     error // why the input ended, once arrived is closed; nil at its end
}

// readEntries reads the input in the background. With a column of answers it
// queues each answer: after its puzzle if both is set, and otherwise alone.
func (o inputOptions) readEntries(ctx context.Context, env *cli.Env, args []string, both bool) *entryQueue {
	q := &entryQueue{arrived: make(chan []entry)}
	go func() {
		defer close(q.arrived)
		block := format.NewBlock(checkBlockSize)
		// Taking a slice from the channel gives up the one before, so two are enough.
		var entries, spare []entry
		for from, err := range o.sources(env, args) {
			for first := true; err == nil; first = false {
				if err = from.explain(from.ReadBlock(block)); err == nil {
					entries, err = o.appendEntries(entries[:0], from, block, both, first)
				}
				if err != nil || len(entries) == 0 {
					continue
				}
				select {
				case q.arrived <- entries:
					entries, spare = spare, entries
				case <-ctx.Done():
					err = ctx.Err()
				}
			}
			if !errors.Is(err, io.EOF) {
				q.err = err
				return
			}
		}
	}()
	return q
}

func (o inputOptions) appendEntries(entries []entry, from *source, block *format.Block, both, first bool) ([]entry, error) {
	add := func(p *format.Puzzle) {
		entries = slices.Grow(entries, 1)[:len(entries)+1]
		entries[len(entries)-1].set(from, p)
	}
	for p := range block.All() {
		if o.answerColumn == "" || both {
			add(p)
		}
		switch {
		case o.answerColumn == "":
		case p.Answer != nil:
			add(p.Answer)
		case first && p.Err == nil:
			return nil, from.locate(p.Line, o.noSuchColumn(from))
		default:
			add(&format.Puzzle{Line: p.Line, Err: &format.Error{Line: p.Line, Problem: format.NoCells}})
		}
		first = false
	}
	return entries, nil
}

func (o inputOptions) noSuchColumn(from *source) error {
	for _, note := range from.Notes() {
		if note.Kind == format.SkippedAnswers && note.Sample != "" {
			return lang.Errorf("there is no column %q; did you mean --answer-column %q?", o.answerColumn, note.Sample)
		}
	}
	return lang.Errorf("there is no column %q; --answer-column needs CSV with a header line, or JSON objects", o.answerColumn)
}

// wait reports whether there is another entry, and waits for it if need be.
func (q *entryQueue) wait() bool {
	if len(q.waiting) == 0 {
		q.waiting = <-q.arrived
	}
	return len(q.waiting) > 0
}

// pop returns the next entry, which is valid until the next wait.
func (q *entryQueue) pop() *entry {
	first := &q.waiting[0]
	q.waiting = q.waiting[1:]
	return first
}

// only returns the one entry of the queue, which must be sound, or nil if there are more.
func (q *entryQueue) only() (*entry, error) {
	if !q.wait() {
		return nil, q.err
	}
	first := *q.pop()
	if q.wait() {
		q.waiting = append([]entry{first}, q.waiting...)
		return nil, nil
	}
	if q.err != nil {
		return nil, q.err
	}
	return &first, first.puzzle().damage()
}

// A pair is a grid to check, and the puzzle that it started from if that is known.
type pair struct{ puzzle, answer entry }

// A pairing matches grids with puzzles. At most one of its last three fields is set.
type pairing struct {
	answers *entryQueue
	paired  int
	ended   bool

	puzzles   *entryQueue // one for each answer
	only      *entry      // one for all
	inColumns bool        // each answer follows its puzzle in the queue
}

// take appends the next share of pairs. It waits only for the first answer, and
// returns io.EOF after the last.
func (p *pairing) take(share []pair) ([]pair, error) {
	if p.ended {
		return share, io.EOF
	}
	if !p.answers.wait() {
		p.ended = true
		return share, p.end()
	}
	for weight := 0; weight < shareSize && len(p.answers.waiting) > 0; p.paired++ {
		if p.puzzles != nil && !p.puzzles.wait() {
			p.ended = true
			if p.puzzles.err != nil {
				return share, lang.Errorf("%s: %w", "--puzzle", p.puzzles.err)
			}
			return share, p.answers.pop().puzzle().locate(lang.Errorf(
				"the puzzles ran out after %d, so some answers may be paired wrongly; look for a title or an extra line", p.paired))
		}
		share = slices.Grow(share, 1)[:len(share)+1]
		next := &share[len(share)-1]
		switch {
		case p.puzzles != nil:
			next.puzzle = *p.puzzles.pop()
		case p.only != nil:
			next.puzzle = *p.only
		case p.inColumns:
			next.puzzle = *p.answers.pop()
		}
		next.answer = *p.answers.pop()
		weight += max(next.puzzle.weight(), next.answer.weight())
	}
	return share, nil
}

// end returns the error for the end of the answers.
func (p *pairing) end() error {
	switch {
	case p.answers.err != nil:
		return p.answers.err
	case p.puzzles == nil:
	case p.puzzles.wait():
		return p.puzzles.pop().puzzle().locate(lang.Errorf(
			"the answers ran out after %d, so some may be paired wrongly; blank lines are skipped, so write none for a missing answer", p.paired))
	case p.puzzles.err != nil:
		return lang.Errorf("%s: %w", "--puzzle", p.puzzles.err)
	}
	return io.EOF
}
