package textio

import (
	"bytes"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// ErrBinary reports input that is not text in any encoding.
var ErrBinary = lang.Errorf("this is not text; save it as plain text or CSV")

const sniffLength = 1024

var byteOrderMarks = [...]struct {
	mark     string
	encoding Encoding
}{
	{"\xef\xbb\xbf", UTF8},
	{"\xff\xfe", UTF16LE},
	{"\xfe\xff", UTF16BE},
	{"\x84\x31\x95\x33", GB18030},
}

// sniff reads what the start of the input says about its encoding, and returns
// the rest after any byte order mark. A mark outranks the encoding asked for.
// The answer is still Auto for text that begins as ASCII.
func sniff(head []byte, asked Encoding) (Encoding, []byte, error) {
	if bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")) { // UTF-32, which starts as UTF-16 does
		return asked, nil, ErrBinary
	}
	for _, bom := range byteOrderMarks {
		if rest, ok := bytes.CutPrefix(head, []byte(bom.mark)); ok {
			return bom.encoding, rest, nil
		}
	}
	if asked != Auto {
		return asked, head, nil
	}
	sample := head[:min(len(head), sniffLength)]
	var zeros [2]int
	controls := 0
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
		if b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", rune(b)) {
			controls++
		}
	}
	// ASCII in UTF-16 has a zero in every other byte.
	switch plenty := len(sample) / 8; {
	case zeros[1] > plenty && zeros[1] > 8*zeros[0]:
		return UTF16LE, head, nil
	case zeros[0] > plenty && zeros[0] > 8*zeros[1]:
		return UTF16BE, head, nil
	case controls > 1+len(sample)/32:
		return Auto, nil, ErrBinary
	}
	return Auto, head, nil
}

// IsBinary reports whether an input that starts with head is refused as [ErrBinary].
func IsBinary(head []byte, asked Encoding) bool {
	_, _, err := sniff(head, asked)
	return err != nil
}

// mayStartMark reports whether head is too short to rule a byte order mark out.
func mayStartMark(head []byte) bool {
	for _, bom := range byteOrderMarks {
		if len(head) < len(bom.mark) && bom.mark[:len(head)] == string(head) {
			return true
		}
	}
	return false
}
