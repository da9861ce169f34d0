package booklet

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// The PDF is written directly, since the libraries can set neither the fonts
// that most systems have for Chinese (CFF, and collections) nor Chinese without a font.

// WritePDF writes the whole booklet.
func (b *Booklet) WritePDF(ctx context.Context, w io.Writer, fonts *Fonts) error {
	file := &pdfFile{out: bufio.NewWriter(w), packer: zlib.NewWriter(nil)}
	file.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	contents := make([]int, b.Pages())
	for i := range contents {
		if err := ctx.Err(); err != nil {
			return err
		}
		contents[i] = file.stream("", b.draw(i).pdfContent(b.Paper.Height, fonts))
	}
	fontNames := fonts.write(file)

	tree := file.next() + len(contents) // it follows its pages
	var kids strings.Builder
	for _, content := range contents {
		fmt.Fprintf(&kids, "%d 0 R\n", file.object(
			"<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %.2f %.2f] /Resources << /Font %d 0 R >> /Contents %d 0 R >>",
			tree, b.Paper.Width, b.Paper.Height, fontNames, content))
	}
	file.object("<< /Type /Pages /Count %d /Kids [\n%s] >>", len(contents), kids.String())
	catalog := file.object("<< /Type /Catalog /Pages %d 0 R /Lang (%v) >>", tree, b.Lang)
	info := file.object("<< /Title <FEFF%s> /Creator (numgames) >>", utf16Hex(b.Title))
	return file.finish(catalog, info)
}

// pdfContent returns the operators that draw the page. PDF measures from the bottom.
func (d *drawing) pdfContent(height float64, fonts *Fonts) (content []byte) {
	fill := func(boxes []box) {
		for _, b := range boxes {
			content = fmt.Appendf(content, "%.2f g %.2f %.2f %.2f %.2f re f\n", float64(b.shade)/255, b.x, height-b.y-b.height, b.width, b.height)
		}
	}
	fill(d.shading)
	for _, l := range d.lines {
		style := "2 J [] 0 d" // square ends, so that corners are closed
		if l.dashed {
			style = fmt.Sprintf("0 J [%.2f] 0 d", dashLength)
		}
		content = fmt.Appendf(content, "%s %.2f G %.2f w %.2f %.2f m %.2f %.2f l S\n",
			style, float64(l.shade)/255, l.width, l.from.x, height-l.from.y, l.to.x, height-l.to.y)
	}
	fill(d.patches)
	for _, t := range d.texts {
		if operators, width := fonts.set(t); operators != nil {
			x := t.x - width*[...]float64{atStart: 0, atMiddle: 0.5, atEnd: 1}[t.anchor]
			content = fmt.Appendf(content, "BT %.2f g %.2f %.2f Td %sET\n", float64(t.shade)/255, x, height-t.y, operators)
		}
	}
	return content
}

func utf16Hex(s string) string {
	var hex []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	return string(hex)
}

// A pdfFile writes numbered objects, and then the table of where they are.
type pdfFile struct {
	out     *bufio.Writer // which keeps the first error for Flush
	packer  *zlib.Writer
	written int
	offsets []int
}

func (f *pdfFile) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(f.out, format, args...)
	f.written += n
}

// next returns the number that the next object will get.
func (f *pdfFile) next() int { return len(f.offsets) + 1 }

// object writes an object and returns its number.
func (f *pdfFile) object(format string, args ...any) int {
	f.offsets = append(f.offsets, f.written)
	f.printf("%d 0 obj\n%s\nendobj\n", len(f.offsets), fmt.Sprintf(format, args...))
	return len(f.offsets)
}

// stream writes a stream with any more entries for its dictionary, and returns its number.
func (f *pdfFile) stream(entries string, content []byte) int {
	var packed bytes.Buffer
	f.packer.Reset(&packed)
	_, _ = f.packer.Write(content) // a Buffer takes everything
	_ = f.packer.Close()
	return f.object("<< /Length %d /Filter /FlateDecode %s>>\nstream\n%s\nendstream", packed.Len(), entries, packed.Bytes())
}

func (f *pdfFile) finish(catalog, info int) error {
	table := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", f.next())
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<< /Size %d /Root %d 0 R /Info %d 0 R >>\nstartxref\n%d\n%%%%EOF\n", f.next(), catalog, info, table)
	return f.out.Flush()
}
