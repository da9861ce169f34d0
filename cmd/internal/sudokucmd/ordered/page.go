package ordered

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"

	"github.com/numgames/numgames/cmd/internal/cli"
)

const (
	// A page whose turn has come is written out at this size, while it is in the cache.
	shortPage = 2*writeSize - 1<<10
	// Any other waits for its turn at this size.
	fullPage = 2304 << 10
	// Ctrl-C takes effect between writes, each of whole lines and about this size.
	writeSize = 64 << 10
)

// MaxFrequent is how many problems [Page.ReportFrequent] shows in one job.
const MaxFrequent = 100

type span struct{ start, end int }

// A Page gathers the output of one share until it is that share's turn.
type Page struct {
	Text    []byte // whole lines for stdout; a blank one that starts the job is dropped
	notes   []byte // for stderr
	outcome error  // nil, cli.ErrNo or cli.ErrReported

	frequent []span // the notes from ReportFrequent
	omitted  int    // further calls of it, for which no note was made

	table      *csv.Writer
	runner     *runner
	turn, done chan struct{}
}

// Write adds to the page's text, and never fails.
func (p *Page) Write(text []byte) (int, error) {
	p.Text = append(p.Text, text...)
	return len(text), nil
}

// Add adds to the page's text.
func (p *Page) Add(texts ...string) {
	for _, text := range texts {
		p.Text = append(p.Text, text...)
	}
}

// AddCSV adds a row of CSV.
func (p *Page) AddCSV(fields ...string) {
	if p.table == nil {
		p.table = csv.NewWriter(p)
	}
	_ = p.table.Write(fields)
	p.table.Flush()
}

// Conclude makes the job end with cli.ErrNo or cli.ErrReported, unless there is worse.
func (p *Page) Conclude(outcome error) { p.outcome = cli.Worse(p.outcome, outcome) }

// Report tells of a problem on stderr; on a terminal, right after the text so far.
func (p *Page) Report(err error) {
	env := p.runner.Env
	if !env.Err.Terminal {
		p.notes = fmt.Appendln(p.notes, "numgames:", env.Describe(err))
	} else if p.print() {
		env.Report(err)
	}
}

// ReportFrequent is Report for a problem that every result may have. The first
// MaxFrequent of the job are described, and the rest are only counted.
func (p *Page) ReportFrequent(describe func() error) {
	if p.runner.Env.Err.Terminal && p.runner.frequent.Load() < MaxFrequent {
		p.print() // a terminal is told at once, so earlier pages must be counted first
	}
	if p.runner.frequent.Load()+int64(len(p.frequent)) >= MaxFrequent {
		p.omitted++
		return
	}
	start := len(p.notes)
	p.Report(describe())
	p.frequent = append(p.frequent, span{start, len(p.notes)})
}

// EndResult is called between results, and keeps the page from growing too long.
func (p *Page) EndResult() {
	if size := len(p.Text) + len(p.notes); size > shortPage && (size > fullPage || p.hasTurn()) {
		p.print()
	}
}

func (p *Page) hasTurn() bool {
	select {
	case <-p.turn:
		return true
	default:
		return false
	}
}

// Flush prints the results so far, once it is the page's turn.
func (p *Page) Flush() { p.print() }

// print waits for the page's turn and empties it. It returns false if the job has ended.
func (p *Page) print() bool {
	r, text, notes := p.runner, p.Text, p.notes
	p.Text, p.notes = text[:0], notes[:0]
	<-p.turn
	r.printMu.Lock()
	defer r.printMu.Unlock()
	r.outcome = cli.Worse(r.outcome, p.outcome)
	for i, note := range slices.Backward(p.frequent) {
		if r.frequent.Load()+int64(i) >= MaxFrequent {
			notes = slices.Delete(notes, note.start, note.end)
		}
	}
	r.frequent.Add(int64(len(p.frequent) + p.omitted))
	p.frequent, p.omitted = p.frequent[:0], 0
	if !r.started && len(text) > 0 {
		r.started, text = true, bytes.TrimPrefix(text, []byte("\n"))
		r.write(r.Env.Out, []byte(r.Header))
	}
	r.write(r.Env.Out, text)
	r.write(r.Env.Err, notes)
	return r.ctx.Err() == nil
}

func (r *runner) write(out *cli.Output, lines []byte) {
	for len(lines) > 0 && r.ctx.Err() == nil {
		end := bytes.LastIndexByte(lines[:min(len(lines), writeSize)], '\n') + 1
		if end == 0 {
			end = len(lines)
		}
		_, _ = out.Write(lines[:end]) // a failure cancels the context
		lines = lines[end:]
	}
}
