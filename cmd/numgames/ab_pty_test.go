//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/ab"
)

// abReply answers the computer's next guess truthfully, and reports whether it won.
func abReply(s *terminal, label string, secret ab.Code) bool {
	s.t.Helper()
	guess := ab.Code(s.expect(label + ` (\w+): `)[1])
	s.enter(ab.Score(secret, guess).String())
	return guess == secret
}

// abFollowHint plays what hint suggests.
func abFollowHint(s *terminal) {
	s.t.Helper()
	s.enter("hint")
	advice := s.expect(`Try (\w+)\.`)[1]
	s.expect(`Your guess \d+: `)
	s.enter(advice)
	s.expect(advice + `\n`)
}

// abCheckCommitment runs the line that the game prints, as a doubting player would.
func abCheckCommitment(s *terminal, digest string) {
	s.t.Helper()
	shown := s.expect(`My code was (\w+)\..*\n +(printf .*)\n`)
	printed, err := isolatedCommand(s.t, s.t.TempDir(), "sh", "-c", shown[2]).Output()
	s.must(err)
	if !strings.HasPrefix(string(printed), digest) || !strings.Contains(shown[2], "'"+shown[1]+":") {
		s.t.Errorf("for the code %s, %s printed %s, want %s", shown[1], shown[2], printed, digest)
	}
}

func TestABDuelOnATerminal(t *testing.T) {
	t.Parallel()
	s := startTerminal(t, t.TempDir(), "ab", "play", "--level", "hard", "--seed", "3")
	digest := s.expect(`[0-9a-f]{64}`)[0]
	for s.expect(`Your guess \d+: |You win!|I win!|A draw!`)[0][:4] == "Your" {
		abFollowHint(s)
		abReply(s, "Your reply to", "0482")
		s.expect(`#  Your guess  Reply  \|  My guess  Reply  Codes left`)
	}
	s.expect(`Before +After +Hard's pick`)
	abCheckCommitment(s, digest)
	s.expectExit(exitDone)
}

func TestABGuessModeOnATerminal(t *testing.T) {
	t.Parallel()
	s := startTerminal(t, t.TempDir(), "ab", "play", "--mode", "guess", "--symbols", "RGBYOP", "--repeats", "--seed", "3")
	digest := s.expect(`[0-9a-f]{64}`)[0]
	for s.expect(`Your guess \d+: |You win!`)[0] != "You win!" {
		abFollowHint(s)
	}
	abCheckCommitment(s, digest)
	s.expectExit(exitDone)
}

func TestABThinkModeFindsTheWrongRow(t *testing.T) {
	t.Parallel()
	const secret = "0482"
	s := startTerminal(t, t.TempDir(), "ab", "play", "--mode", "think", "--seed", "3")
	first := ab.Code(s.expect(`Your reply to (\d+): `)[1])
	right, wrong := ab.Score(secret, first), ab.Reply{Bulls: 2, Cows: 2}
	s.enter(wrong.String())
	for s.expect(`My guess \d|Contradiction`)[0] != "Contradiction" {
		abReply(s, "Your reply to", secret)
	}
	s.expect(`Correction: `)
	s.enter(secret)
	s.expect(`Row 1: the reply to ` + string(first) + ` is ` + right.String() + `, not 2A2B`)
	for !abReply(s, "Your reply to", secret) {
		s.expect(`My guess \d`)
	}
	s.expect(`I win!`)
	s.expectExit(exitDone)
}

func TestABAssistantOnATerminal(t *testing.T) {
	t.Parallel()
	s := startTerminal(t, t.TempDir(), "ab", "solve")
	for _, step := range []struct{ label, typed, shown string }{
		{"Reply to 0123: ", "3A1B", "no code can give 3A1B"},
		{"Reply to 0123: ", "what", "neither a reply"},
		{"Reply to 0123: ", "012=1A", "Rules: 3 digits"},
		{`Reply to \d{3}: `, "undo", "Rules: 4 digits"},
		{"Reply to 0123: ", "１ ２", "216 codes fit"},
		{`Reply to \d+: `, "undo", "5,040 codes fit"},
		{"Reply to 0123: ", "0123=0A1B 4567=0A1B 8901=0A0B", `2  4567=0A1B\n  3  8901=0A0B`},
		{"Correction: ", "4567 1A2B", "Row 2: the reply to 4567 is 1A2B"},
		{`Reply to \d+: `, "history", `3  8901  0A0B`},
	} {
		s.expect(step.label)
		s.enter(step.typed)
		s.expect(step.shown)
	}
	for !abReply(s, "Reply to", "4256") {
		s.expect(`Next guess|Solved`)
	}
	s.expect(`Solved: only 4256 fits`)
	s.expectExit(exitDone)
}

func TestABPromptsCanBeLeft(t *testing.T) {
	t.Parallel()
	for command, label := range map[string]string{"play": "Your guess 1: ", "solve": "Reply to 0123: "} {
		for keys, code := range map[string]exitCode{"quit\r": exitDone, ctrlD: exitDone, "12" + ctrlC: exitInterrupted} {
			s := startTerminal(t, t.TempDir(), "ab", command)
			s.expect(label)
			s.press(keys)
			s.expectExit(code)
		}
	}
}
