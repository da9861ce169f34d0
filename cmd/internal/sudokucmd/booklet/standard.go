package booklet

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// A standardFont is one of PDF's Chinese fonts that need not be embedded: the
// reader's computer supplies the nearest that it has. Its text is written as UTF-16.
type standardFont struct {
	name, cmap, ordering string
	supplement           int
	has                  func(rune) bool
}

var (
	song = &standardFont{"STSong-Light", "UniGB-UCS2-H", "GB1", 4, inSong}
	ming = &standardFont{"MSung-Light", "UniCNS-UCS2-H", "CNS1", 3, inMing}
)

// isWide leaves out the narrow letters of these fonts, which would be spaced as if they were Chinese.
func isWide(char rune) bool { return '\u2100' <= char && char <= '\uffff' && unicode.IsGraphic(char) }

// inSong reports whether char is in GBK, less the compatibility forms that the CMap lacks.
func inSong(char rune) bool {
	_, err := simplifiedchinese.GBK.NewEncoder().String(string(char))
	return err == nil && isWide(char) && (char < '\uf900' || char > '\ufe44')
}

// inMing reports whether char is in Big5, less the later additions that the CMap lacks.
func inMing(char rune) bool {
	code, err := traditionalchinese.Big5.NewEncoder().String(string(char))
	original := "\xa1" < code && code < "\xa3\xc0" || "\xa4" < code && code < "\xc6\x7f" || "\xc9" < code && code < "\xf9\xd6"
	return err == nil && isWide(char) && original && !strings.ContainsRune("∕⊕⊙╴﹑﹨～￠￡￣￥", char)
}

func (f *standardFont) write(file *pdfFile) int {
	descriptor := file.object("<< /Type /FontDescriptor /FontName /%s /Flags 6 /FontBBox [0 -200 1000 900] "+
		"/ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 880 /StemV 80 >>", f.name)
	glyphs := file.object("<< /Type /Font /Subtype /CIDFontType0 /BaseFont /%s /FontDescriptor %d 0 R "+
		"/CIDSystemInfo << /Registry (Adobe) /Ordering (%s) /Supplement %d >> >>", f.name, descriptor, f.ordering, f.supplement)
	return file.object("<< /Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /%s /DescendantFonts [%d 0 R] >>",
		f.name, f.cmap, glyphs)
}
