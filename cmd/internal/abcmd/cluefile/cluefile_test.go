package cluefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/numgames/numgames/cmd/internal/abcmd/cluefile"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

func TestRead(t *testing.T) {
	const want = "[1234=0A1B 5678=0A2B]"
	for _, text := range []string{
		"1.1234 0A1B\n2.5678 0A2B",
		"Guess #1: 1234\nYou got 0 bulls and 1 cow.\nGuess #2: 5678\nYou got 0 bulls and 2 cows.\nGuess #3: 9012",
		"Enter a number: 1234\nBulls: 0  Cows: 1\nEnter a number: 5678\nBulls: 0  Cows: 2",
		"第一次猜：1234，結果：0A1B\n第二次猜：5678，結果：0A2B",
		"请输入数字：1234\n0A1B\n请输入数字：5678\n0A2B\n答案是 9315",
		"1    1 2 3 4    0 1\n2    5 6 7 8    0 2",
		"peg 1,peg 2,peg 3,peg 4,white,black\n1,2,3,4,1,0\n5,6,7,8,2,0",
		"guess,A,B,note\n1234,0,1,\"two\nlines\"\n5678,0,2\nTotal,0,3",
		"```json\n[{\"guess\":[1,2,3,4],\"black\":0,\"white\":1},[\"5678\",[0,2]]]\n```",
		"\x1b[1m1234\x1b[0m ○\n5678 ○○",
		"Your guess: 1234\n  0 Bulls\n  1 Cows\nYour guess: 5678\n  Bulls: 0\n  Cows: 2",
		"You guessed 1234. Result: 0A1B\nYou guessed 5678. Result: 0A2B",
		"Guess 1 (of 10): 1234\n0A1B\nWhat is your guess? 5678\n0A2B",
		"Versuch 1: 1234 0A1B\nVersuch 2: 5678 0A2B",
		"My reply to 1234: 0A1B\n5678 0A2B",
	} {
		if got, err := cluefile.Read(strings.NewReader(text), textio.Auto, ab.Rules{}); err != nil || fmt.Sprint(got.Clues) != want {
			t.Errorf("%q gave %v, %v", text, got.Clues, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]error{
		"guess,A,B\nn/a,0,1\n5678,0,2":              ab.ErrNotAClue,
		"guess,reply\n#N/A,0A1B\n5678,0A2B":         ab.ErrNotAClue,
		"1.234 0A1B\n5.678 0A2B":                    ab.ErrNotAClue,
		"1234 0A1B\nthat was wrong\n5678 0A2B":      ab.ErrNotAClue,
		"1234 0A1B\nthen 5678 gave a pair":          ab.ErrNotAClue,
		"1234 0A1B\n5678\n9012 1A0B":                cluefile.ErrNoReply,
		"Player 1: 1234 0A1B\nPlayer 2: 5678 0A2B":  ab.ErrNotAClue,
		"1234 0A1B\n0A2B":                           cluefile.ErrNoGuess,
		"1. 1234 0A1B\n2. 5678 0A2B\n1. 9012 1A0B":  cluefile.ErrSeveralGames,
		"1. 1234 0A1B | 5678 0A2B":                  cluefile.ErrSeveralGames,
		"guess,reply,guess,reply\n1234,0A1B,5678,0": cluefile.ErrSeveralGames,
		`{"clues":[{"guess":"1234"},]}`:             cluefile.ErrBadJSON,
		`["hello","1234=0A1B"]`:                     ab.ErrNotAClue,
	} {
		if got, err := cluefile.Read(strings.NewReader(text), textio.Auto, ab.Rules{}); !errors.Is(err, want) {
			t.Errorf("%q gave %v, %v; want %v", text, got.Clues, err, want)
		}
	}
}
