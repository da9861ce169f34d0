package textio

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func encode(t *testing.T, e Encoding, text string) []byte {
	t.Helper()
	data, err := e.codec().NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDetectsHowAFileWasSaved(t *testing.T) {
	long := strings.Repeat("1,2\n", 3000)
	for _, c := range []struct {
		in   Encoding
		text string
	}{
		{UTF8, "张三,10\n"},
		{UTF8, "José,10\nИван,20\n"},
		{UTF8, "\ufeffname,number\n"},
		{UTF16LE, "\ufeff张三\t10\n"},
		{UTF16BE, "\ufeff张三\t10\n"},
		{UTF16LE, "name\tnumber\n"},
		{UTF16BE, "name\tnumber\n"},
		{GB18030, "张三,10\n"},
		{GB18030, "李雷,10\n"},
		{UTF8, "Пëтр,10\nИван,20\n"}, // these bytes are valid GB18030 too
		{GB18030, "A组,10\nTom李,20\n"},
		{GB18030, "姓名,数字\n刘䶮,10\n"},
		{GB18030, "０１２３＝１Ａ２Ｂ\n"},
		{GB18030, long + "王芳,10\n"},
		{Big5, "陳怡君,10\n"},
		{Big5, "姓名,數字\n許功蓋,10\n"},
		{Big5, "０１２３＝１Ａ２Ｂ\n"},
		{Windows1252, "Müller;22,5\nJosé;30\n"},
		{Windows1252, "Müller,10\n"},
		{Windows1252, "Ángel,10\n"},
		{Windows1252, "O’Brien,10\n"},
		{Windows1252, "Åsa,10\n"},
		{Windows1252, "Gonçalves Conceição,10\n"},
		{Windows1252, "Zoë – 2,10\n"},
		{Windows1252, "ÉLODIE,10\n"},
	} {
		data, want := encode(t, c.in, c.text), strings.TrimPrefix(c.text, "\ufeff")
		if got, err := Decode(data, Auto); got != want || err != nil {
			t.Errorf("Decode of %s = %.40q, %v; want %.40q", c.in, got, err, want)
		}
		sources := []io.Reader{bytes.NewReader(data), iotest.DataErrReader(bytes.NewReader(data))}
		if want != c.text || c.in != UTF16LE && c.in != UTF16BE { // one byte cannot show unmarked UTF-16
			sources = append(sources, iotest.OneByteReader(bytes.NewReader(data)))
		}
		for _, src := range sources {
			if got, err := io.ReadAll(NewReader(src, Auto)); string(got) != want || err != nil {
				t.Errorf("NewReader of %s = %.40q, %v; want %.40q", c.in, got, err, want)
			}
		}
	}
}

func TestDecodeNamesWhatItCannotRead(t *testing.T) {
	for _, c := range []struct {
		data  string
		asked Encoding
		want  string
	}{
		{"a,1\n张三,2\n李四\xff,3\n", Auto, "line 3 is not valid utf-8"},
		{"a,1\n\xd5\xc5\xc8\xfd,2\n", UTF8, "line 2 is not valid utf-8"},
		{"\xb0\xa1,2\n", Auto, "could be gb18030 (啊) or big5 (陛)"},
		{"\xc8\xe2\xe0\xed\xee\xe2,2\n", Auto, "the encoding is unclear"}, // Windows-1251
		{"José,1\nM\xfcller,2\n", Auto, "encoding"},
		{"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00", Auto, "not text"},
		{string(make([]byte, 100)), Auto, "not text"},
	} {
		if _, err := Decode([]byte(c.data), c.asked); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Decode(%q) = %v, want %q", c.data, err, c.want)
		}
	}
	if got, _ := Decode([]byte("\xb0\xa1\r"), Big5); got != "陛\n" {
		t.Errorf("the encoding asked for gave %q", got)
	}
}

type reportingReader struct {
	io.Reader
	reports []string
}

func (r *reportingReader) ReportGuess(e Encoding, sample string) {
	r.reports = append(r.reports, e.String()+": "+sample)
}

func TestOnlyGuessesAreReported(t *testing.T) {
	for _, c := range []struct {
		data  []byte
		asked Encoding
		want  string
	}{
		{encode(t, GB18030, "name,x\n张三,1\n李四,2\n"), Auto, "gb18030: 张三 李四"},
		{encode(t, Windows1252, "1,Müller\n"), Auto, "windows-1252: Müller"},
		{encode(t, UTF16LE, "Ann\t10\n"), Auto, "utf-16le: Ann 10"},
		{encode(t, UTF16LE, "\ufeffAnn\t10\n"), Auto, ""},
		{encode(t, GB18030, "张三,1\n"), GB18030, ""},
		{[]byte("张三,1\n"), Auto, ""},
	} {
		whole, stream := &reportingReader{}, &reportingReader{Reader: bytes.NewReader(c.data)}
		_, _ = DecodeFrom(whole, bytes.Clone(c.data), c.asked)
		_, _ = io.ReadAll(NewReader(stream, c.asked))
		if strings.Join(whole.reports, "|") != c.want || !slices.Equal(stream.reports, whole.reports) {
			t.Errorf("%q: reported %q, and as a stream %q; want %q", c.data, whole.reports, stream.reports, c.want)
		}
	}
}

func TestEndlessInputIsRefused(t *testing.T) {
	noise := rand.NewChaCha8([32]byte{})
	if _, err := NewLines(noise, Auto).Next(); !errors.Is(err, ErrBinary) {
		t.Errorf("noise gave %v", err)
	}
	if _, err := ReadLimited(noise, 1<<20); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("ReadLimited gave %v", err)
	}
	long := strings.NewReader("ok\n" + strings.Repeat("x", 2*MaxLineLength))
	lines := NewLines(long, Auto)
	_, _ = lines.Next()
	if _, err := lines.Next(); err == nil || !strings.Contains(err.Error(), "line 2 is longer") {
		t.Errorf("a long line gave %v", err)
	}
}

func TestLinesAnswerWithoutReadingAhead(t *testing.T) {
	for _, first := range []string{"a\n", "a\r", "\n", "１\n"} {
		src := io.MultiReader(strings.NewReader(first), iotest.ErrReader(errors.New("read too far")))
		if line, err := NewLines(src, Auto).Next(); err != nil || line != strings.TrimSpace(first) {
			t.Errorf("%q gave %q, %v", first, line, err)
		}
	}
}

func TestLineEnds(t *testing.T) {
	lines := NewLines(strings.NewReader("a\r\n\r\nb\rc\n\nd"), Auto)
	var got []string
	for line, err := lines.Next(); err == nil; line, err = lines.Next() {
		got = append(got, line)
	}
	if want := []string{"a", "", "b", "c", "", "d"}; !slices.Equal(got, want) || lines.Number() != len(want) {
		t.Errorf("got %q, ending at line %d", got, lines.Number())
	}
}

func TestFold(t *testing.T) {
	if got := Fold("\u3000０１２３＝１Ａ \u00a0２ｂ\u200b ２２。５ "); got != "0123=1A 2b 22.5" {
		t.Errorf("got %q", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xd5\xc5\xc8\xfd", "\xff\xfea\x00", "\xef\xbb", "张\xe4"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, streamErr := io.ReadAll(NewReader(bytes.NewReader(data), Auto))
		text, err := Decode(data, Auto)
		if err == nil && (streamErr != nil || !utf8.ValidString(text) || strings.Contains(text, "\r")) {
			t.Errorf("Decode gave %q; the stream gave %v", text, streamErr)
		}
	})
}
