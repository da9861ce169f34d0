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

// The PDF is written directly, since the libraries can set Chinese only from a
// font file, which we neither ship nor can count on finding.

// WritePDF writes the whole booklet. Its title must pass CheckPDFText.
func (b *Booklet) WritePDF(ctx context.Context, w io.Writer) error {
	file := &pdfFile{out: bufio.NewWriter(w), packer: zlib.NewWriter(nil)}
	file.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	setter := newTypesetter(b.Lang)
	contents := make([]int, b.Pages())
	for i := range contents {
		if err := ctx.Err(); err != nil {
			return err
		}
		contents[i] = file.stream(b.page(i).pdfContent(b.Paper.height, setter))
	}
	fonts := setter.writeFonts(file)

	tree := file.next() + len(contents) // it follows its pages
	var kids strings.Builder
	for _, content := range contents {
		fmt.Fprintf(&kids, "%d 0 R\n", file.object(
			"<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %.2f %.2f] /Resources << /Font %d 0 R >> /Contents %d 0 R >>",
			tree, b.Paper.width, b.Paper.height, fonts, content))
	}
	file.object("<< /Type /Pages /Count %d /Kids [\n%s] >>", len(contents), kids.String())
	catalog := file.object("<< /Type /Catalog /Pages %d 0 R /Lang (%v) >>", tree, b.Lang)
	info := file.object("<< /Title <FEFF%s> /Creator (numgames) >>", utf16Hex(b.Title))
	return file.finish(catalog, info)
}

// pdfContent returns the operators that draw the page. PDF measures from the bottom.
func (d *drawing) pdfContent(height float64, setter *typesetter) []byte {
	content := []byte("2 J\n") // square ends, so that corners are closed
	for _, l := range d.lines {
		content = fmt.Appendf(content, "%.2f G %.2f w %.2f %.2f m %.2f %.2f l S\n",
			float64(l.shade)/255, l.width, l.from.x, height-l.from.y, l.to.x, height-l.to.y)
	}
	for _, t := range d.texts {
		if t.centred {
			t.x -= digitWidth * t.size * float64(len(t.content)) / 2
		}
		content = fmt.Appendf(content, "BT %.2f g %.2f %.2f Td %sET\n", float64(t.shade)/255, t.x, height-t.y, setter.set(t))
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

func (f *pdfFile) stream(content []byte) int {
	var packed bytes.Buffer
	f.packer.Reset(&packed)
	_, _ = f.packer.Write(content) // a Buffer takes everything
	_ = f.packer.Close()
	return f.object("<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream", packed.Len(), packed.Bytes())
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
