package book

import (
	"encoding/binary"
	"sync"

	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A plan is written as:
//
//	uvarint  its guess, as a number whose base is the number of symbols
//	byte     how many branches it has, and for each of them:
//	byte       bulls × 16 + cows
//	plan       what follows

// Encode appends a plan to data.
func Encode(data []byte, rules space.Rules, plan *search.Plan) []byte {
	var number uint64
	for position := range rules.Length {
		number = number*uint64(rules.Symbols) + uint64(plan.Guess.At(position))
	}
	data = append(binary.AppendUvarint(data, number), byte(len(plan.Branches)))
	for _, branch := range plan.Branches {
		data = Encode(append(data, byte(branch.Reply.Bulls<<4|branch.Reply.Cows)), rules, branch.Plan)
	}
	return data
}

// A page is one plan of a book. It is decoded only when a game reaches it, so that the
// first move does not wait for the whole book. The data is trusted: it is embedded, and
// checked by the tests.
type page struct {
	data []byte

	once  sync.Once
	guess space.Code
	next  []branch
}

type branch struct {
	reply space.Reply
	page  page
}

// read returns the page's guess.
func (p *page) read(rules space.Rules) space.Code {
	p.once.Do(func() {
		number, size := binary.Uvarint(p.data)
		for position := rules.Length - 1; position >= 0; position-- {
			p.guess = p.guess.With(position, int(number%uint64(rules.Symbols)))
			number /= uint64(rules.Symbols)
		}
		p.next = make([]branch, p.data[size])
		rest := p.data[size+1:]
		for i := range p.next {
			p.next[i].reply = space.Reply{Bulls: int(rest[0] >> 4), Cows: int(rest[0] & 15)}
			p.next[i].page.data, rest = rest[1:], skip(rest[1:])
		}
	})
	return p.guess
}

// after returns the page that follows a reply, or nil. The page must have been read.
func (p *page) after(reply space.Reply) *page {
	for i := range p.next {
		if p.next[i].reply == reply {
			return &p.next[i].page
		}
	}
	return nil
}

// skip returns what follows the plan at the start of data.
func skip(data []byte) []byte {
	_, size := binary.Uvarint(data)
	branches, rest := data[size], data[size+1:]
	for range branches {
		rest = skip(rest[1:])
	}
	return rest
}
