package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/numgames/numgames/cmd/internal/textio"
)

// ReadText reads a table of at most limit bytes, and returns it as UTF-8.
func ReadText(r io.Reader, encoding textio.Encoding, limit int) (string, error) {
	// The start is enough to refuse what is not text, however much of it there is.
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(buffered.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	if isWorkbook(head) {
		return "", ErrWorkbook
	}
	if _, err := textio.Decode(head, encoding); errors.Is(err, textio.ErrBinary) {
		return "", err
	}
	if err != nil { // that was all, and a terminal would wait to be told so again
		return textio.Decode(head, encoding)
	}
	data, err := textio.ReadLimited(buffered, limit)
	if err != nil {
		return "", err
	}
	return textio.Decode(data, encoding)
}

// isWorkbook knows the containers of .xlsx and .ods files, and of .xls files.
func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}
