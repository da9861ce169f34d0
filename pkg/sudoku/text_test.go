package sudoku

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const sample = "15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9...."

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]error{
		"":                              &LengthError{0},
		sample[1:]:                      &LengthError{80},
		sample + "\n":                   &LengthError{82},
		sample[:3] + "x" + sample[4:]:   &CharError{CellAt(1, 4), 'x'},
		sample[:79] + "５" + sample[80:]: &CharError{CellAt(9, 8), '５'},
	} {
		if _, err := Parse(text); !reflect.DeepEqual(err, want) {
			t.Errorf("Parse(%q): %v, want %v", text, err, want)
		}
	}
}

// checkText holds the conversions that take eight cells at a time to Parse.
func checkText(t *testing.T, text []byte) {
	t.Helper()
	want, wantErr := Parse(string(text))
	got := Grid{9}
	if err := got.UnmarshalText(text); got != want || !reflect.DeepEqual(err, wantErr) {
		t.Fatalf("%q reads as %v, %v; want %v, %v", text, got, err, want, wantErr)
	}
	if wantErr == nil && string(got.Append([]byte(">"))) != ">"+strings.ReplaceAll(string(text), "0", ".") {
		t.Fatalf("%q prints as %v", text, got)
	}
}

func TestEveryByteInEveryCell(t *testing.T) {
	for cell := range len(sample) {
		for char := range 256 {
			text := []byte(sample)
			text[cell] = byte(char)
			checkText(t, text)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(checkText)
}

func TestClashes(t *testing.T) {
	var g Grid
	g[CellAt(1, 1)], g[CellAt(1, 2)], g[CellAt(9, 1)], g[CellAt(5, 5)] = 5, 5, 5, 5
	g[CellAt(7, 7)], g[CellAt(9, 9)] = 9, 9
	var got []string
	for _, clash := range g.Clashes() {
		got = append(got, clash.String())
	}
	want := []string{
		"r1c1 and r1c2 both hold 5 in row 1", "r1c1 and r9c1 both hold 5 in column 1", "r7c7 and r9c9 both hold 9 in box 9",
	}
	if !reflect.DeepEqual(got, want) || mustParse(t, sample).Clashes() != nil {
		t.Errorf("got %q", got)
	}
}

func TestUnknownValuesHaveNames(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"Status(9)": Status(9), "Symmetry(6)": Symmetry(6), "UnitKind(3) 1": Unit{3, 1}, "solved": Solved,
	} {
		if got := value.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
