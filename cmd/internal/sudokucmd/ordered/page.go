package ordered

import (
	"bytes"
	"encoding/csv"
	"fmt"

	"github.com/numgames/numgames/cmd/internal/cli"
)

const (
	// A page is written out early once it holds this much.
	fullPage = 2304 << 10
	// Ctrl-C takes effect between writes, each of whole lines and about this size.
	writeSize = 64 << 10
)

// A Page gathers the output of one share until it is that share's turn.
type Page struct {
	Text    []byte // whole lines for stdout; a blank one that starts the job is dropped
	notes   []byte // for stderr
	verdict error  // nil, cli.ErrNo or cli.ErrReported

	table      *csv.Writer
	team       *team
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
func (p *Page) Conclude(verdict error) { p.verdict = cli.Worse(p.verdict, verdict) }

// Report tells of a problem on stderr; on a terminal, right after the text so far.
func (p *Page) Report(err error) {
	env := p.team.Env
	if !env.Err.Terminal {
		p.notes = fmt.Appendln(p.notes, "numgames:", env.Describe(err))
	} else if p.print() {
		env.Report(err)
	}
}

// EndResult is called between results, and keeps the page from growing too long.
func (p *Page) EndResult() {
	if len(p.Text)+len(p.notes) > fullPage {
		p.print()
	}
}

// print waits for the page's turn and empties it. It returns false if the job has ended.
func (p *Page) print() bool {
	t, text, notes := p.team, p.Text, p.notes
	p.Text, p.notes = text[:0], notes[:0]
	<-p.turn
	t.printing.Lock()
	defer t.printing.Unlock()
	t.verdict = cli.Worse(t.verdict, p.verdict)
	if !t.started && len(text) > 0 {
		t.started, text = true, bytes.TrimPrefix(text, []byte("\n"))
		t.write(t.Env.Out, []byte(t.Header))
	}
	t.write(t.Env.Out, text)
	t.write(t.Env.Err, notes)
	return t.ctx.Err() == nil
}

func (t *team) write(out *cli.Output, lines []byte) {
	for len(lines) > 0 && t.ctx.Err() == nil {
		end := bytes.LastIndexByte(lines[:min(len(lines), writeSize)], '\n') + 1
		if end == 0 {
			end = len(lines)
		}
		_, _ = out.Write(lines[:end]) // a failure cancels the context
		lines = lines[end:]
	}
}
