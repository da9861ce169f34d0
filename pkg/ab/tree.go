package ab

import (
	"bufio"
	"io"

	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A treeWriter streams a strategy as nested JSON, since one with millions of nodes
// is too large to build in memory. A nil treeWriter writes nothing.
type treeWriter struct {
	out      *bufio.Writer // it keeps its first error for finish
	rules    space.Rules
	alphabet string
	first    bool // the open node has no reply yet
}

func newTreeWriter(w io.Writer, rules Rules) *treeWriter {
	if w == nil {
		return nil
	}
	return &treeWriter{out: bufio.NewWriter(w), rules: rules.space(), alphabet: rules.Alphabet()}
}

func (t *treeWriter) write(text string) { _, _ = t.out.WriteString(text) }

// open starts a node. Each of its replies is followed by a node, and then it is closed.
func (t *treeWriter) open(guess space.Code) {
	if t != nil {
		t.write(`{"guess":"` + string(toCode(guess, t.rules.Length, t.alphabet)) + `","replies":{`)
		t.first = true
	}
}

func (t *treeWriter) reply(reply space.Reply) {
	if t == nil {
		return
	}
	if !t.first {
		t.write(",")
	}
	t.write(`"` + Reply(reply).String() + `":`)
}

func (t *treeWriter) close() {
	if t != nil {
		t.write("}}")
		t.first = false
	}
}

func (t *treeWriter) finish() error {
	if t == nil {
		return nil
	}
	t.write("\n")
	return t.out.Flush()
}

func (t *treeWriter) writePlan(plan *search.Plan, codes []space.Code) {
	guess := plan.GuessAmong(codes)
	t.open(guess)
	if len(codes) > 1 {
		for _, cell := range search.Split(t.rules, codes, guess) {
			t.reply(cell.Reply)
			t.writePlan(plan.After(cell.Reply), cell.Codes)
		}
	}
	t.close()
}
