package format

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// A Layout tells a [Reader] what to expect.
type Layout int

const (
	// Auto detects the layout.
	Auto Layout = iota
	// Lines takes the input to be a puzzle a line, from its first line on.
	Lines
)

// A Reader reads puzzles from a stream, in constant memory. It hands over each
// puzzle as soon as it is whole, without waiting for more input.
type Reader struct {
	lines    lineReader
	detector detector
	xml      *xmlReader // set once the input turns out to be XML
	err      error
}

// NewReader returns a Reader of the UTF-8 text in r.
func NewReader(r io.Reader, layout Layout) *Reader {
	return &Reader{lines: lineReader{source: r, next: 1}, detector: detector{layout: layout}}
}

// Options say how to read puzzles of every kind.
type Options struct {
	Layout Layout
	// Size is the size of plain lines and grids. If it is 0, the first one sets it.
	Size int
	// Variants are added to the rules of plain lines and grids.
	Variants variant.Variants
}

// NewReader returns a Reader of the UTF-8 text in r that reads every kind of puzzle.
func (o Options) NewReader(r io.Reader) *Reader {
	reader := NewReader(r, o.Layout)
	reader.detector.parser.kinds = &variant.Options{Size: o.Size, Variants: o.Variants}
	return reader
}

// All yields the puzzles in order, damaged ones too. If reading fails, or
// finds no puzzle ([ErrNoPuzzle]), it yields that error and stops.
func (r *Reader) All() iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		block := NewBlock(16 << 10)
		for {
			if err := r.ReadBlock(block); err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Puzzle{}, err)
				}
				return
			}
			for puzzle := range block.All() {
				if !yield(*puzzle, nil) {
					return
				}
			}
		}
	}
}

// ReadBlock replaces the contents of b with the next part of the input. It
// returns [io.EOF] at the end, or [ErrNoPuzzle] if there was no puzzle at all.
func (r *Reader) ReadBlock(b *Block) error {
	b.parsed, b.raw = b.parsed[:0], nil
	for r.err == nil && len(b.parsed) == 0 && len(b.raw) == 0 {
		if r.xml != nil {
			b.parsed, r.err = r.xml.read(b.parsed)
		} else {
			r.err = r.readText(b)
		}
	}
	if len(b.parsed) > 0 || len(b.raw) > 0 {
		return nil
	}
	return r.err
}

// readText reads once, and passes the lines through the detector for as long
// as it needs to see them.
func (r *Reader) readText(b *Block) error {
	d := &r.detector
	line := r.lines.next
	text, err := r.lines.read(&b.buffer)
	for ; len(text) > 0 && !d.settled; line++ {
		first, rest, _ := bytes.Cut(text, newline)
		if d.startsXML(first) {
			r.xml = newXMLReader(r.lines.unread(text), line)
			return nil
		}
		if limit := d.take(line, first); limit != nil {
			b.parsed = d.grids.collect(b.parsed)
			return limit
		}
		text = rest
	}
	switch {
	case errors.Is(err, io.EOF):
		err = d.end()
	case !r.lines.midLine():
		d.grids.pause()
	}
	b.parsed = d.grids.collect(b.parsed)
	b.raw, b.line, b.parser = text, line, d.parser
	return err
}

// A Block is a run of puzzles. Where the layout is a puzzle a line it holds
// them as text, which leaves the parsing to whichever goroutine calls
// [Block.All] while the [Reader] goes on to fill other blocks.
type Block struct {
	parsed []Puzzle
	raw    []byte // whole lines, which come after parsed
	line   int    // the number of raw's first line
	parser lineParser
	buffer []byte
}

// NewBlock returns a Block that takes about size bytes of input at a time.
func NewBlock(size int) *Block {
	return &Block{buffer: make([]byte, max(size, 1))}
}

// All yields the block's puzzles, of which there may be none. Each is valid
// until the next is yielded.
func (b *Block) All() iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		for i := range b.parsed {
			if !yield(&b.parsed[i]) {
				return
			}
		}
		var puzzle Puzzle
		for line, rest := b.line, b.raw; len(rest) > 0; line++ {
			end := bytes.IndexByte(rest, '\n')
			if b.parser.parse(&puzzle, line, rest[:end]) && !yield(&puzzle) {
				return
			}
			rest = rest[end+1:]
		}
	}
}
