package booklet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// A font is one of the standard fonts, which a PDF need not embed: its reader
// supplies them, or the nearest that the system has.
type font struct {
	name string
	// The rest is for Chinese fonts, whose text is written as UTF-16.
	cmap, ordering string
	supplement     int
	repertoire     encoding.Encoding
}

var (
	helvetica     = font{name: "Helvetica"}
	helveticaBold = font{name: "Helvetica-Bold"}
	song          = font{"STSong-Light", "UniGB-UCS2-H", "GB1", 4, simplifiedchinese.GBK}
	ming          = font{"MSung-Light", "UniCNS-UCS2-H", "CNS1", 3, traditionalchinese.Big5}
)

// encode returns char in hexadecimal, and whether the font has it.
func (f font) encode(char rune) (string, bool) {
	if f.repertoire == nil {
		code, ok := charmap.Windows1252.EncodeRune(char)
		return fmt.Sprintf("%02X", code), ok
	}
	// The narrow letters of these fonts would be spaced as if they were Chinese.
	const firstWide, lastInUCS2 = '\u2100', '\uffff'
	_, err := f.repertoire.NewEncoder().String(string(char))
	return utf16Hex(string(char)), err == nil && firstWide <= char && char <= lastInUCS2 && unicode.IsGraphic(char)
}

// CheckPDFText refuses text that a PDF would not show as it is.
func CheckPDFText(text string) error {
	for _, char := range text {
		if _, _, ok := newTypesetter(lang.English).choose(char, false); !ok {
			return lang.Errorf("a PDF can show Western European and Chinese text, but not %q; leave it out, or print to SVG", char)
		}
	}
	return nil
}

// A typesetter picks a font for each character, and remembers which it used.
type typesetter struct {
	chinese [2]font // the preferred one first
	used    []font
}

func newTypesetter(l lang.Language) *typesetter {
	if l == lang.TraditionalChinese {
		return &typesetter{chinese: [2]font{ming, song}}
	}
	return &typesetter{chinese: [2]font{song, ming}}
}

func (s *typesetter) choose(char rune, bold bool) (font, string, bool) {
	latin := helvetica
	if bold {
		latin = helveticaBold
	}
	for _, f := range [...]font{latin, s.chinese[0], s.chinese[1]} {
		if code, ok := f.encode(char); ok {
			return f, code, true
		}
	}
	return helvetica, "", false
}

// set returns the operators that show a text.
func (s *typesetter) set(t text) string {
	var operators strings.Builder
	var current font
	for _, char := range t.content {
		f, code, _ := s.choose(char, t.bold)
		if f != current {
			fmt.Fprintf(&operators, "/%s %.2f Tf ", f.name, t.size)
		}
		if current = f; !slices.Contains(s.used, f) {
			s.used = append(s.used, f)
		}
		fmt.Fprintf(&operators, "<%s> Tj ", code)
	}
	return operators.String()
}

// writeFonts writes the fonts that were used, and then the dictionary that
// names them, whose number it returns.
func (s *typesetter) writeFonts(file *pdfFile) int {
	var names strings.Builder
	for _, f := range s.used {
		fmt.Fprintf(&names, "/%s %d 0 R ", f.name, f.write(file))
	}
	return file.object("<< %s>>", names.String())
}

// write writes the font's objects, and returns the number of the main one.
func (f font) write(file *pdfFile) int {
	if f.repertoire == nil {
		return file.object("<< /Type /Font /Subtype /Type1 /BaseFont /%s /Encoding /WinAnsiEncoding >>", f.name)
	}
	descriptor := file.object("<< /Type /FontDescriptor /FontName /%s /Flags 6 /FontBBox [0 -200 1000 900] "+
		"/ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 880 /StemV 80 >>", f.name)
	glyphs := file.object("<< /Type /Font /Subtype /CIDFontType0 /BaseFont /%s /FontDescriptor %d 0 R "+
		"/CIDSystemInfo << /Registry (Adobe) /Ordering (%s) /Supplement %d >> >>", f.name, descriptor, f.ordering, f.supplement)
	return file.object("<< /Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /%s /DescendantFonts [%d 0 R] >>",
		f.name, f.cmap, glyphs)
}
