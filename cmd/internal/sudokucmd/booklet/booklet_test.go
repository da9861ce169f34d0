package booklet

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/sudoku"
)

func sample(count int) *Booklet {
	givens, _ := sudoku.Parse("15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9....")
	puzzle := Puzzle{Givens: givens, Solution: sudoku.Solve(givens).Solutions[0], Grade: "hard"}
	return &Booklet{Title: "Sudoku", Paper: A4, PerPage: 4, Puzzles: slices.Repeat([]Puzzle{puzzle}, count)}
}

func TestGridsKeepApartAndInsideTheMargins(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		for _, n := range []int{1, 2, 4, 6, answersPerPage} {
			slots := (&Booklet{Paper: paper}).slots(n)
			for i, a := range slots {
				if min(a.x, a.y-headHeight, paper.width-a.x-a.side, paper.height-a.y-a.side) < margin-0.01 {
					t.Errorf("%v, %d a page: %v is in the margin", paper, n, a)
				}
				for _, b := range slots[:i] {
					if a.x < b.x+b.side+gutter-0.01 && a.y < b.y+b.side+gutter+captionSize {
						t.Errorf("%v, %d a page: %v is too near %v", paper, n, a, b)
					}
				}
			}
		}
	}
}

func TestSVGShowsEachDigitInItsCell(t *testing.T) {
	book := sample(1)
	var out bytes.Buffer
	var svg struct {
		Pages []struct {
			Texts []struct {
				X     float64 `xml:"x,attr"`
				Y     float64 `xml:"y,attr"`
				Digit string  `xml:",chardata"`
			} `xml:"text"`
		} `xml:"g"`
	}
	if err := book.WriteSVG(t.Context(), &out, 0, book.Pages()); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil || len(svg.Pages) != 2 {
		t.Fatalf("%d pages: %v", len(svg.Pages), err)
	}
	slots := []square{book.slots(book.PerPage)[0], book.slots(answersPerPage)[0]}
	for page, want := range []sudoku.Grid{book.Puzzles[0].Givens, book.Puzzles[0].Solution} {
		var got sudoku.Grid
		slot := slots[page]
		for _, text := range svg.Pages[page].Texts {
			if text.Y > slot.y && text.Y < slot.y+slot.side {
				row, col := int(9*(text.Y-slot.y)/slot.side), int(9*(text.X-slot.x)/slot.side)
				got[9*row+col] = sudoku.Digit(text.Digit[0] - '0')
			}
		}
		if got != want {
			t.Errorf("page %d shows %v", page+1, got)
		}
	}
}

func writePDF(t *testing.T, book *Booklet) []byte {
	var out bytes.Buffer
	if err := book.WritePDF(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// Readers mend a wrong table without a word, so it is checked here.
func TestPDFTablePointsAtItsObjects(t *testing.T) {
	pdf := writePDF(t, sample(5))
	table, _ := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(pdf)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(pdf[table:], -1)
	if !bytes.HasPrefix(pdf[table:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) || len(entries) == 0 {
		t.Fatalf("no table of %d objects at %d", len(entries), table)
	}
	for i, entry := range entries {
		offset, _ := strconv.Atoi(string(entry[1]))
		if !bytes.HasPrefix(pdf[offset:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
}

func TestPDFTitleReadsBack(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	for _, l := range []lang.Language{lang.English, lang.TraditionalChinese} {
		book := sample(1)
		book.Lang, book.Title = l, `數獨、数独(Café)\`
		reader := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		reader.Stdin = bytes.NewReader(writePDF(t, book))
		text, err := reader.CombinedOutput()
		if bytes.Contains(text, []byte("Missing language pack")) {
			t.Skip("poppler-data is not installed")
		}
		if err != nil || !strings.HasPrefix(string(text), book.Title) || CheckPDFText(book.Title) != nil {
			t.Errorf("in %v the PDF reads %.60q: %v", l, text, err)
		}
	}
}
