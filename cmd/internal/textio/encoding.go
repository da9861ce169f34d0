// Package textio reads text as people save and type it.
package textio

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// Encoding is a way to store text as bytes. The zero value detects it.
type Encoding uint8

// The encodings read.
const (
	Auto Encoding = iota
	UTF8
	UTF16LE
	UTF16BE
	GB18030
	Big5
	Windows1252
)

// EncodingNames lists the encodings' names, in the order of their values.
func EncodingNames() []string {
	return []string{"auto", "utf-8", "utf-16le", "utf-16be", "gb18030", "big5", "windows-1252"}
}

func (e Encoding) String() string { return EncodingNames()[e] }

// ParseEncoding reads an encoding's name or one of its usual aliases.
func ParseEncoding(name string) (Encoding, error) {
	switch strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(name)) {
	case "auto":
		return Auto, nil
	case "utf8":
		return UTF8, nil
	case "utf16", "utf16le":
		return UTF16LE, nil
	case "utf16be":
		return UTF16BE, nil
	case "gb18030", "gbk", "gb2312", "cp936":
		return GB18030, nil
	case "big5", "cp950":
		return Big5, nil
	case "windows1252", "cp1252", "latin1", "iso88591":
		return Windows1252, nil
	}
	return Auto, lang.Errorf("choose one of: %s", strings.Join(EncodingNames(), ", "))
}

func (e Encoding) codec() encoding.Encoding {
	switch e {
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case GB18030:
		return simplifiedchinese.GB18030
	case Big5:
		return traditionalchinese.Big5
	case Windows1252:
		return charmap.Windows1252
	default:
		return unicode.UTF8
	}
}

// decode returns data as UTF-8, with U+FFFD for bytes that mean nothing in e.
func (e Encoding) decode(data []byte) string {
	text, _ := e.codec().NewDecoder().Bytes(data) // these decoders replace; they never fail
	return string(text)
}
