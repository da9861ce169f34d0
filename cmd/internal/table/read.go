package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/numgames/numgames/cmd/internal/textio"
)

// A File is either text, which has yet to be cut into cells, or a workbook.
type File struct {
	Text   string  // UTF-8 with "\n" line ends
	Sheets []Sheet // empty unless it is a workbook
}

// A Sheet is one tab of a workbook. A row's Line is its number in the sheet.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   iter.Seq2[Row, error]
}

// How files begin.
const (
	zipMagic      = "PK\x03\x04"       // .xlsx, .ods and .numbers
	compoundMagic = "\xd0\xcf\x11\xe0" // .xls, and .xlsx with a password
)

// Read reads text or an .xlsx workbook of at most limit bytes, once expanded.
func Read(r io.Reader, encoding textio.Encoding, limit int) (File, error) {
	// The start is enough to refuse what is not a table, however much of it there is.
	buffered := bufio.NewReader(r)
	data, err := buffered.Peek(buffered.Size())
	ended := errors.Is(err, io.EOF)
	zipped := bytes.HasPrefix(data, []byte(zipMagic))
	switch {
	case err != nil && !ended:
		return File{}, err
	case bytes.HasPrefix(data, []byte(compoundMagic)):
		return File{}, ErrOtherWorkbook
	case !zipped && textio.IsBinary(data, encoding):
		return File{}, textio.ErrBinary
	case !ended: // a terminal that has ended would wait to be told so again
		if data, err = textio.ReadLimited(buffered, limit); err != nil {
			return File{}, err
		}
	}
	if zipped {
		sheets, err := openWorkbook(data, limit)
		return File{Sheets: sheets}, err
	}
	text, err := textio.DecodeFrom(r, data, encoding)
	return File{Text: text}, err
}
