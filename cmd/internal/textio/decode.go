package textio

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// ReadLimited reads all of r, or refuses as soon as it passes limit bytes.
func ReadLimited(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, lang.Errorf("the input is larger than the limit of %d MiB", limit>>20)
	}
	return data, nil
}

// Decode returns a whole file as UTF-8 with "\n" line ends. Unlike NewReader it
// refuses damaged or ambiguous text, which would otherwise be stored as a garbled name.
func Decode(data []byte, asked Encoding) (string, error) {
	return DecodeFrom(nil, bytes.Clone(data), asked)
}

// DecodeFrom is Decode for data that was read from src, which may be a [GuessReporter].
// It takes data over: the caller must not use it again.
func DecodeFrom(src io.Reader, data []byte, asked Encoding) (string, error) {
	e, body, err := sniff(data, asked)
	if err != nil {
		return "", err
	}
	guessed := asked == Auto && len(body) == len(data) // it has no byte order mark
	sample := body
	if e == Auto {
		sample = evidence(body)
		if e, err = guessWithCare(sample); err != nil {
			return "", err
		}
	}
	var text string
	if e == UTF8 && utf8.Valid(body) {
		text = withNewlines(body)
	} else {
		text = withNewlines([]byte(e.decode(body)))
		if before, _, damaged := strings.Cut(text, string(utf8.RuneError)); damaged {
			return "", lang.Errorf("line %d is not valid %s text; name the file's encoding with --encoding, or save it as UTF-8",
				1+strings.Count(before, "\n"), e)
		}
	}
	if guessed && e != UTF8 {
		reportGuess(src, e, e.decode(sample[:min(len(sample), evidenceBytes)]))
	}
	return strings.TrimSuffix(text, "\x1a"), nil // DOS ends a file with Ctrl-Z
}

// guessWithCare takes an encoding only if it reads the sample well, and clearly best.
func guessWithCare(sample []byte) (Encoding, error) {
	const margin = familiarScore - usualScore
	best, second := guess(sample)
	switch {
	case best.Encoding == UTF8:
		return UTF8, nil
	case 2*best.score < usualScore*best.characters:
		if strings.ContainsRune(best.decode(sample), utf8.RuneError) {
			best.Encoding = Windows1252 // offer one that would be accepted
		}
		return Auto, lang.Errorf("the encoding is unclear: in %s the text reads %q. If that is right, add --encoding %s; if not, save the file as UTF-8",
			best.Encoding, sampleOf(best.decode(sample)), best.Encoding)
	case best.score-second.score < margin:
		return Auto, lang.Errorf("the text could be %s (%s) or %s (%s); choose with --encoding",
			best.Encoding, sampleOf(best.decode(sample)), second.Encoding, sampleOf(second.decode(sample)))
	}
	return best.Encoding, nil
}

// withNewlines turns CRLF and CR into LF. The text that it returns lives in data,
// since a copy would be the peak of a large import's memory.
func withNewlines(data []byte) string {
	text := data[:0]
	for {
		line, rest, found := bytes.Cut(data, []byte{'\r'})
		if text = append(text, line...); !found {
			return unsafe.String(unsafe.SliceData(text), len(text))
		}
		text, data = append(text, '\n'), bytes.TrimPrefix(rest, []byte{'\n'})
	}
}

// evidenceBytes is how much text a guess rests on.
const evidenceBytes = 64 << 10

// evidence gathers the lines that hold more than ASCII, enough of them to guess from.
func evidence(data []byte) []byte {
	const longestWord = 16
	var sample []byte
	for len(sample) < evidenceBytes {
		at := asciiPrefix(data)
		if at == len(data) {
			break
		}
		end := len(data)
		if n := bytes.IndexAny(data[at:], "\r\n"); n >= 0 {
			end = at + n + 1
		}
		start := 1 + bytes.LastIndexAny(data[:at], "\r\n")
		sample = append(sample, data[max(start, at-longestWord):end]...)
		data = data[end:]
	}
	return sample
}
