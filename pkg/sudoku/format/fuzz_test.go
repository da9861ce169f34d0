package format_test

import (
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/format"
)

func FuzzReader(f *testing.F) {
	for _, style := range styles() {
		f.Add(style.write(p))
	}
	f.Add("id,puzzle\n1," + p + "\n2," + p)
	f.Add("<opensudoku><game data='" + p + "'/></opensudoku>")
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := readAll(strings.NewReader(text), format.Auto)
		if err == nil && len(puzzles) == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
		line := 1
		for _, puzzle := range puzzles {
			if puzzle.Line < line {
				t.Fatalf("line %d comes after line %d", puzzle.Line, line)
			}
			line = puzzle.Line
			grid := puzzle.Grid()
			if _, err := sudoku.Parse(grid.String()); err != nil || puzzle.Err != nil && grid != (sudoku.Grid{}) {
				t.Fatalf("line %d: %v with error %v", line, grid, puzzle.Err)
			}
		}
	})
}

// FuzzLineBetweenPuzzles checks that no line disturbs its neighbours, and that
// the fast path agrees with the slow one, which an invisible character forces.
func FuzzLineBetweenPuzzles(f *testing.F) {
	for _, line := range []string{p, "a1 " + p + " 7.2", p[:80] + "," + solution, solution + "," + p, `"1","` + p + `"`} {
		f.Add(line, false)
		f.Add(line, true)
	}
	f.Fuzz(func(t *testing.T, line string, header bool) {
		if strings.ContainsAny(line, "\r\n") {
			return
		}
		start := "1," + p + "\n"
		if header {
			start = "id,puzzle\n" + start
		}
		fast, _ := readAll(strings.NewReader(start+line+"\n2,"+sparse), format.Auto)
		got := summarise(fast)
		if len(got) < 2 || len(got) > 3 || got[0] != p || got[len(got)-1] != sparse {
			t.Fatalf("got %q", got)
		}
		expect(t, start+"\u200b"+strings.ReplaceAll(line, ".", "．")+"\u200b\n2,"+sparse, got...)
	})
}

func BenchmarkLines(b *testing.B) {
	zeros := strings.ReplaceAll(p, ".", "0")
	for _, test := range []struct{ name, header, line string }{
		{"plain", "", p},
		{"rated", "", "0000183b305c " + zeros + "  7.2"},
		{"csv", "puzzle,solution,clues\n", zeros + "," + solution + ",24\r"},
		{"quoted", `"id","puzzle"` + "\n", `"1","` + p + `"`},
		{"json", "", `{"puzzle":"` + p + `","rating":1.2}`},
		{"underscores", "", strings.ReplaceAll(p, ".", "_")},
	} {
		b.Run(test.name, func(b *testing.B) {
			const lines = 10_000
			text, block := test.header+strings.Repeat(test.line+"\n", lines), format.NewBlock(64<<10)
			read := 0
			for b.Loop() {
				for reader := format.NewReader(strings.NewReader(text), format.Auto); reader.ReadBlock(block) == nil; {
					for range block.All() {
						read++
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(read), "ns/line")
		})
	}
}
