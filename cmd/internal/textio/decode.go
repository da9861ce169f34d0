package textio

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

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

// Decode returns a whole file as UTF-8 with "\n" line ends. Unlike NewReader
// it refuses damaged or ambiguous text, which would otherwise be stored as a garbled name.
func Decode(data []byte, asked Encoding) (string, error) {
	e, data, err := sniff(data, asked)
	if err != nil {
		return "", err
	}
	rival := Auto
	if e == Auto {
		e, rival = guess(evidence(data))
	}
	text := normalizeLineEnds(e.decode(data))
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 && (e != UTF8 || !utf8.Valid(data)) {
		return "", lang.Errorf("line %d is not valid %s text; name the file's encoding with --encoding, or save it as UTF-8",
			1+strings.Count(text[:at], "\n"), e)
	}
	if rival != Auto {
		return "", lang.Errorf("the text could be %s (%s) or %s (%s); choose with --encoding",
			e, firstForeignWord(text), rival, firstForeignWord(rival.decode(data)))
	}
	return strings.TrimSuffix(text, "\x1a"), nil // DOS ends a file with Ctrl-Z
}

// evidence gathers the lines that hold more than ASCII, enough of them to guess from.
func evidence(data []byte) []byte {
	const enough = 64 << 10
	var sample []byte
	for len(sample) < enough {
		at := asciiPrefix(data)
		if at == len(data) {
			break
		}
		end := len(data)
		if n := bytes.IndexAny(data[at:], "\r\n"); n >= 0 {
			end = at + n + 1
		}
		sample = append(sample, data[max(0, at-1):end]...)
		data = data[end:]
	}
	return sample
}

func normalizeLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func firstForeignWord(text string) string {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf }) {
		runes := []rune(word)
		return string(runes[:min(len(runes), 8)])
	}
	return ""
}
