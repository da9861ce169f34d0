package textio

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"unicode/utf8"
)

// NewReader returns src as UTF-8, without its byte order mark and with its
// line ends as they are. It never waits for more than the line in hand, so it
// suits a co-process, and ASCII passes through uncopied. Damaged bytes are left
// for the caller to find; only input that starts as binary fails, with ErrBinary.
// If src is a [GuessReporter], it is told of a guessed encoding.
func NewReader(src io.Reader, asked Encoding) io.Reader {
	return &reader{origin: src, src: src, encoding: asked}
}

type reader struct {
	origin   io.Reader // src as it was given
	src      io.Reader
	encoding Encoding // Auto while all that was read is ASCII
	sniffed  bool
}

func (r *reader) Read(p []byte) (int, error) {
	if !r.sniffed {
		r.sniffed = true
		r.sniffHead()
	}
	n, err := r.src.Read(p)
	if r.encoding != Auto {
		return n, err
	}
	at := asciiPrefix(p[:n])
	if at == n {
		return n, err
	}
	r.settle(slices.Clone(p[:n]), at, err)
	return r.src.Read(p)
}

func (r *reader) sniffHead() {
	head, err := r.extend(nil, nil, mayStartMark)
	e, body, sniffErr := sniff(head, r.encoding)
	if sniffErr != nil {
		err = sniffErr
	}
	if e != r.encoding && len(body) == len(head) && sniffErr == nil { // UTF-16 with no byte order mark
		reportGuess(r.origin, e, e.decode(body))
	}
	r.resume(body, err, e)
}

// settle chooses the encoding from the whole lines of chunk, whose first byte
// outside ASCII is chunk[at].
func (r *reader) settle(chunk []byte, at int, err error) {
	chunk, err = r.extend(chunk, err, func(chunk []byte) bool {
		return len(chunk)-at < sniffLength && !bytes.ContainsAny(chunk[at:], "\r\n")
	})
	sample := chunk
	if err == nil {
		sample = withoutCutEnd(chunk, at)
	}
	sample = evidence(sample)
	best, _ := guess(sample)
	reportGuess(r.origin, best.Encoding, best.decode(sample))
	r.resume(chunk, err, best.Encoding)
}

// withoutCutEnd drops the end of chunk, where a read may have cut a character in two.
func withoutCutEnd(chunk []byte, at int) []byte {
	if end := max(bytes.LastIndexByte(chunk, '\n'), bytes.LastIndexByte(chunk, '\r')); end > at {
		return chunk[:end]
	}
	end := len(chunk) - 1
	for end > len(chunk)-utf8.UTFMax && !utf8.RuneStart(chunk[end]) {
		end--
	}
	return chunk[:end]
}

// extend reads on to the end of chunk for as long as it is too short.
func (r *reader) extend(chunk []byte, err error, tooShort func([]byte) bool) ([]byte, error) {
	for err == nil && tooShort(chunk) {
		chunk = slices.Grow(chunk, sniffLength)
		var n int
		n, err = r.src.Read(chunk[len(chunk):cap(chunk)])
		chunk = chunk[:len(chunk)+n]
	}
	return chunk, err
}

// resume puts back what was read ahead, with the error that ended it, and reads on in e.
func (r *reader) resume(ahead []byte, err error, e Encoding) {
	if err != nil {
		r.src = endedReader{err} // a terminal would wait again after its end of input
	}
	r.src, r.encoding = io.MultiReader(bytes.NewReader(ahead), r.src), e
	if e != Auto && e != UTF8 {
		r.src = e.codec().NewDecoder().Reader(r.src)
	}
}

type endedReader struct{ err error }

func (r endedReader) Read([]byte) (int, error) { return 0, r.err }

// asciiPrefix returns how many bytes at the start of data are ASCII.
func asciiPrefix(data []byte) int {
	const highBits = 0x8080808080808080
	word := func(b []byte) uint64 { return binary.LittleEndian.Uint64(b) } // a method value would not be inlined
	rest := data
	for len(rest) >= 32 && (word(rest)|word(rest[8:])|word(rest[16:])|word(rest[24:]))&highBits == 0 {
		rest = rest[32:]
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(data) - len(rest)
}
