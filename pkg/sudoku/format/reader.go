package format

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"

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

// Options say how to read puzzles of every kind.
type Options struct {
	Layout Layout
	// Size is the size of plain lines and grids. If it is 0, the first one sets it.
	Size int
	// Variants are added to the rules of plain lines and grids.
	Variants variant.Variants
	// Answer names the column of CSV, or the member of JSON, to read into [Puzzle].Answer.
	Answer string
	// Paired says that the input answers puzzles that are listed elsewhere, so
	// that every answer must keep its place. Text above one-line answers is then a
	// damaged answer rather than a title, and each line may have its own size.
	Paired bool
	// Played says that the input is a game in progress. A line of 729 candidates
	// whose lone digits have one solution is then pencil marks, even if they lack a
	// true digit. Otherwise that line is a Sukaku with no solution.
	Played bool
}

// A Reader reads puzzles from a stream, in constant memory. It hands over each
// puzzle as soon as it is whole, without waiting for more input.
type Reader struct {
	lines    lineReader
	detector detector
	document document // set while JSON, code or XML is being read
	err      error
}

// A document is a part of the input that has a parser of its own.
type document interface {
	// read returns the next puzzles, and io.EOF at the end of the document.
	read() ([]Puzzle, error)
}

// NewReader returns a Reader of the classic puzzles in r, which is UTF-8 text.
func NewReader(r io.Reader, layout Layout) *Reader {
	return newReader(r, lineParser{layout: layout, rules: rules{size: classicSize, classicOnly: true}})
}

// NewReader returns a Reader of the puzzles of every kind in r, which is UTF-8 text.
func (o Options) NewReader(r io.Reader) *Reader {
	return newReader(r, lineParser{
		rules:  rules{size: o.Size, variants: o.Variants, paired: o.Paired, played: o.Played},
		layout: o.Layout, answerName: o.Answer,
	})
}

func newReader(r io.Reader, parser lineParser) *Reader {
	return &Reader{lines: lineReader{source: r, next: 1}, detector: detector{parser: parser}}
}

// Notes returns what has been skipped or guessed so far. Where the layout is a
// puzzle a line, the first puzzle's notes stand for all.
func (r *Reader) Notes() []Note {
	if !r.detector.found {
		return nil
	}
	return slices.Clone(r.detector.notes)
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
			for reused := range block.All() {
				puzzle := *reused
				if puzzle.Answer != nil {
					puzzle.Answer = new(*puzzle.Answer)
				}
				if !yield(puzzle, nil) {
					return
				}
			}
		}
	}
}

// ReadBlock replaces the contents of b with the next part of the input. It
// returns [io.EOF] at the end, or [ErrNoPuzzle] if there was no puzzle at all.
func (r *Reader) ReadBlock(b *Block) error {
	d := &r.detector
	d.done, b.raw = b.parsed[:0], nil
	for r.err == nil && len(d.done) == 0 && len(b.raw) == 0 {
		switch {
		case r.document != nil:
			r.err = r.readDocument()
		case d.settled():
			b.line, b.parser = r.lines.next, d.parser
			b.raw, r.err = r.lines.block(&b.buffer)
		default:
			r.err = r.readLines(b.size)
		}
	}
	if b.parsed = d.done; len(b.parsed) > 0 || len(b.raw) > 0 {
		return nil
	}
	return r.err
}

func (r *Reader) readDocument() error {
	puzzles, err := r.document.read()
	r.detector.emit(puzzles...)
	if errors.Is(err, io.EOF) {
		r.document, err = nil, nil
	}
	return err
}

// readLines shows the detector the lines that have arrived, up to about limit
// bytes. It waits only if there are none.
func (r *Reader) readLines(limit int) error {
	d, lines := &r.detector, &r.lines
	for line := lines.peek(); len(line) == 0; line = lines.peek() {
		switch {
		case len(lines.held) > maxLineBytes:
			if r.startDocument(lines.held[:readSize]) {
				return nil
			}
			d.endGrids()
			return &Error{Line: lines.next, Problem: LongLine, Count: maxLineBytes}
		case lines.err != nil:
			return d.end(lines.err)
		}
		lines.fill()
	}
	for line := lines.peek(); len(line) > 0 && limit > 0 && !d.settled(); line = lines.peek() {
		if r.startDocument(line) {
			return nil
		}
		number := lines.next
		lines.skip(len(line))
		limit -= len(line)
		if err := d.take(number, fold(string(line[:len(line)-1]))); err != nil {
			return err
		}
	}
	d.collectGrids(lines.paused())
	return nil
}

// startDocument reports whether a document starts in the line, and if so opens it.
func (r *Reader) startDocument(line []byte) bool {
	d := &r.detector
	if d.parser.layout == Lines || d.inLines || d.skipping {
		return false
	}
	text := string(line)
	switch {
	case !d.started && startsXML(text):
		r.document = newXMLReader(&r.lines, d.parser.rules)
	case opensValue(text):
		d.endGrids()
		r.lines.skip(len(line) - len(bytes.TrimPrefix(line, []byte("\ufeff"))))
		r.document = newValueReader(&r.lines, r.lines.next, &d.parser)
	default:
		return false
	}
	d.started = true
	return true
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
	size   int
}

// NewBlock returns a Block that takes about size bytes of input at a time.
func NewBlock(size int) *Block {
	size = max(size, 1)
	return &Block{buffer: make([]byte, size), size: size}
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
		var clean, answer Puzzle
		if b.parser.answerName != "" {
			clean.Answer = &answer
		}
		joined := bytes.IndexByte(b.raw, innerBreak) >= 0
		for number, rest := b.line, b.raw; len(rest) > 0; number++ {
			end := bytes.IndexByte(rest, '\n')
			line := rest[:end]
			rest = rest[end+1:]
			clean.Line, answer.Line = number, number
			if b.parser.readClean(&clean, line) {
				if !yield(&clean) {
					return
				}
			} else if !b.yieldLine(number, line, yield) {
				return
			}
			if joined {
				number += bytes.Count(line, []byte{innerBreak})
			}
		}
	}
}

func (b *Block) yieldLine(number int, line []byte, yield func(*Puzzle) bool) bool {
	puzzles := b.parser.readLine(fold(string(line)))
	for i := range puzzles {
		if puzzles[i].at(number); !yield(&puzzles[i]) {
			return false
		}
	}
	return true
}
