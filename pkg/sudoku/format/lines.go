package format

import (
	"bytes"
	"errors"
	"io"
)

var newline = []byte{'\n'}

// A lineReader cuts a stream into runs of whole lines.
type lineReader struct {
	source  io.Reader
	partial []byte // the start of a line that the last read cut short
	next    int    // the number of the next line
	afterCR bool   // the last read ended in a CR, so an LF now ends no line
	err     error
}

// read fills *buffer, which it may enlarge, until it holds a whole line, and
// returns the whole lines in it. Each ends in LF, perhaps after a CR. There
// may be lines and an error at once.
func (r *lineReader) read(buffer *[]byte) ([]byte, error) {
	text := (*buffer)[:0]
	text = append(text, r.partial...)
	whole := 0
	for whole == 0 && r.err == nil {
		start := len(text)
		text = r.readMore(text)
		if last := bytes.LastIndexByte(text[start:], '\n'); last >= 0 {
			whole = start + last + 1
		} else if len(text) > maxLineBytes {
			r.err = &Error{Line: r.next, Problem: LongLine, Count: maxLineBytes}
		}
	}
	if errors.Is(r.err, io.EOF) && whole < len(text) {
		text = append(text, '\n')
		whole = len(text)
	}
	*buffer = text
	r.partial = append(r.partial[:0], text[whole:]...)
	r.next += bytes.Count(text[:whole], newline)
	return text[:whole], r.err
}

// readMore appends one read to text, turning each lone CR into an LF.
func (r *lineReader) readMore(text []byte) []byte {
	if len(text) == cap(text) {
		text = append(text, 0)[:len(text)]
	}
	room := text[len(text):min(cap(text), maxLineBytes+1)]
	var n int
	if n, r.err = r.source.Read(room); n == 0 {
		return text
	}
	if r.afterCR && room[0] == '\n' {
		n = copy(room, room[1:n])
	}
	fresh := room[:n]
	r.afterCR = n > 0 && fresh[n-1] == '\r'
	for {
		at := bytes.IndexByte(fresh, '\r')
		if at < 0 {
			return text[:len(text)+n]
		}
		if at+1 == len(fresh) || fresh[at+1] != '\n' {
			fresh[at] = '\n'
		}
		fresh = fresh[at+1:]
	}
}

// midLine reports whether the last read stopped inside a line, a sign that
// more is on its way.
func (r *lineReader) midLine() bool { return len(r.partial) > 0 }

// unread returns the rest of the stream, starting with text from the last read.
func (r *lineReader) unread(text []byte) io.Reader {
	held := bytes.NewReader(append(bytes.Clone(text), r.partial...))
	if errors.Is(r.err, io.EOF) {
		return held
	}
	return io.MultiReader(held, r.source)
}
