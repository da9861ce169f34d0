package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

var errNotAReply = lang.Errorf("that is not a reply; type the two counts as 1A2B or 1 2, or type help")

// A notebook keeps the clues given at a prompt as they were typed, because a later
// 1C changes what an earlier 2B meant. Its methods return an altered copy.
type notebook struct {
	rules ab.Rules // with Digits 0 if the first clue is to set the length
	clues []ab.Clue
	texts []string
}

func (n notebook) read(lines []string) (notebook, error) {
	clues, texts, err := n.rules.ParseClues(lines)
	return notebook{rules: n.rules, clues: clues, texts: texts}, err
}

// first keeps only the first rows.
func (n notebook) first(rows int) (notebook, error) {
	return n.read(n.texts[:rows])
}

// withClues adds a line of whole clues.
func (n notebook) withClues(line string) (notebook, error) {
	longer, err := n.read(append(slices.Clone(n.texts), line))
	if errors.Is(err, ab.ErrNotAClue) {
		err = lang.Errorf("%q is neither a reply such as 1A2B nor a clue such as 0123=1A2B", view.Excerpt(line))
	}
	return longer, err
}

// withReply sets the reply of a row, or of a new one just past the end. The reply
// may follow its guess, as in a clue.
func (n notebook) withReply(row int, guess ab.Code, reply string) (notebook, error) {
	for _, line := range []string{string(guess) + "=" + reply, reply} {
		lines := slices.Concat(n.texts[:row], []string{line}, n.texts[min(row+1, len(n.texts)):])
		written, err := n.read(lines)
		switch {
		case err == nil && len(written.clues) == len(lines) && written.clues[row].Guess == guess:
			return written, nil
		case err != nil && !errors.Is(err, ab.ErrNotAClue) && strings.HasPrefix(strings.ToUpper(line), string(guess)):
			return n, err
		}
	}
	return n, errNotAReply
}

// corrected takes a row, by its number or guess, with its right reply; or the
// secret, which settles every reply.
func (n notebook) corrected(text string) (notebook, error) {
	if len(n.clues) == 0 {
		return n, lang.Errorf("you have given no reply to correct")
	}
	name, reply, hasReply := strings.Cut(strings.NewReplacer("=", " ", ":", " ").Replace(text), " ")
	if row := n.find(name); row >= 0 && hasReply {
		return n.withReply(row, n.clues[row].Guess, strings.TrimSpace(reply))
	}
	rules := n.rules
	rules.Digits = len(n.clues[0].Guess)
	secret, err := rules.ParseSecret(text)
	if err == nil {
		return n.scoredAgainst(secret)
	}
	if len(text) == rules.Digits && strings.Trim(strings.ToUpper(text), rules.Alphabet()) == "" {
		return n, err // it was meant as the secret
	}
	return n, lang.Errorf("give a row from 1 to %d and its right reply, as in \"1 1A0B\", or give the code", len(n.clues))
}

// find returns the row that a number or a guess names, or -1.
func (n notebook) find(name string) int {
	for row := range n.clues {
		if name == strconv.Itoa(row+1) {
			return row
		}
	}
	return slices.IndexFunc(n.clues, func(clue ab.Clue) bool { return strings.EqualFold(name, string(clue.Guess)) })
}

func (n notebook) scoredAgainst(secret ab.Code) (notebook, error) {
	lines := slices.Clone(n.texts)
	for row, clue := range n.clues {
		if right := ab.Score(secret, clue.Guess); right != clue.Reply {
			lines[row] = fmt.Sprintf("%s=+%d-%d", clue.Guess, right.Bulls, right.Cows) // suits every notation
		}
	}
	if slices.Equal(lines, n.texts) {
		return n, lang.Errorf("every reply is right for %s, so there is nothing to correct", secret)
	}
	return n.read(lines)
}
