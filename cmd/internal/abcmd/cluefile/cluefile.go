// Package cluefile reads the clues of one game from arguments, or from a file as
// people save it: a list, a table, JSON, or the log of a game.
//
// A file is read in stages. Its lines are tidied (tidy.go) and cut into rows, each of which
// should hold clues (table.go, json.go). Labels, numbering and speakers come off the rows
// (labels.go, chat.go), and each row gets a role (log.go, prose.go). Package ab then reads
// the notation. A transcript of our own prompts is replayed instead (transcript.go,
// replay.go), because its later lines can correct earlier ones.
package cluefile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// MaxBytes is the size limit of a file. It holds thousands of clues, where a game has a dozen.
const MaxBytes = 100_000

// A Reading is the clues of a game, and how they were found.
type Reading struct {
	Clues []ab.Clue
	// Written has each clue in the notation that it came in, such as "0123=1B2C".
	Written []string
	// Skipped has the titles, the footers, and the comments that might be clues.
	Skipped []Line
	// Guesser is the name or prompt that stood before every guess, if the file is a chat.
	Guesser string
	// Transcript is nil unless the file is the output of numgames.
	Transcript *Transcript
}

// A Line is a line of a file, or an item in a JSON document.
type Line struct {
	Number int  // from 1
	Item   bool // Number counts JSON items
	Text   string
}

// Args reads clues from a command line. If rules.Digits is 0, the first guess sets the length.
func Args(args []string, rules ab.Rules) (Reading, error) {
	args = slices.Clone(args)
	for i, arg := range args {
		args[i] = tidy(arg, rules)
	}
	clues, written, err := rules.ParseClues(args)
	if errors.Is(err, ab.ErrNotAClue) { // a clue may span arguments: 0123 1 2
		clues, written, err = rules.ParseClues([]string{strings.Join(args, " ")})
	}
	return Reading{Clues: clues, Written: written}, err
}

// Read reads clues from a file. A fault in one of its lines is a *LineError.
func Read(r io.Reader, encoding textio.Encoding, rules ab.Rules) (Reading, error) {
	lines, err := readLines(r, encoding)
	if err != nil {
		return Reading{}, err
	}
	if isTranscript(lines) {
		return readTranscript(lines, rules)
	}
	for i, line := range lines {
		lines[i].Text = tidy(line.Text, rules)
	}
	rows, isJSON, err := jsonRows(lines)
	if !isJSON {
		rows, err = textRows(lines, rules)
	}
	if err != nil {
		return Reading{}, err
	}
	return readLog(rows, rules)
}

// escapeCodes finds the colours and cursor moves in a captured terminal.
var escapeCodes = lazyRegexp(`\x1b\[[0-9;?]*[A-Za-z]`)

func readLines(r io.Reader, encoding textio.Encoding) ([]Line, error) {
	var lines []Line
	reader := textio.NewLines(r, encoding)
	for size := 0; size <= MaxBytes; {
		text, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if err != nil {
			return nil, err
		}
		if size += len(text) + 1; strings.TrimSpace(text) != "" {
			lines = append(lines, Line{Number: reader.Number(), Text: escapeCodes().ReplaceAllString(text, "")})
		}
	}
	return nil, ErrTooLarge
}

// LoneCode returns the one code on a line of a saved list, or "" if the line is blank or a comment.
func LoneCode(line string) string {
	return strings.Trim(uncomment(textio.Fold(line)), cellWrapping+",;")
}

func uncomment(text string) string {
	if strings.HasPrefix(text, "#") {
		return ""
	}
	text, _, _ = strings.Cut(text, " #")
	return text
}

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
