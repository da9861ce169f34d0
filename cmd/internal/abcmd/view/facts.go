package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

// Explanation says what each clue adds to those before it, from the clue at an index on.
func Explanation(env *cli.Env, rules ab.Rules, clues []ab.Clue, from int) error {
	steps, err := rules.Explain(clues)
	if err != nil {
		return err
	}
	before := rules.Size()
	for i, facts := range steps {
		if i >= from {
			env.Out.Println("")
			env.Sayf("Clue %d, %s:", i+1, env.Out.Colors.Strong(clues[i].String()))
			showIndented(env, append(statements(env.Lang, facts), codesLeft(env.Lang, before, facts.Candidates)))
		}
		if before = facts.Candidates; before == 0 {
			break
		}
	}
	if from < len(steps) {
		env.Out.Println("")
	}
	return nil
}

func codesLeft(l lang.Language, before, after int) string {
	switch after {
	case 0:
		return l.Text("No code fits both this clue and the earlier ones.")
	case before:
		return l.Text("This clue adds nothing new.")
	}
	return l.Sprintf("That leaves %s of the %s codes.", Count(after), Count(before))
}

// Known says what the clues show so far.
func Known(env *cli.Env, rules ab.Rules, clues []ab.Clue) error {
	facts, err := rules.Known(clues)
	if err != nil || len(clues) == 0 {
		return err
	}
	env.Sayf(lang.Plural(facts.Candidates, "%s code fits the replies so far.", "%s codes fit the replies so far."), Count(facts.Candidates))
	showIndented(env, statements(env.Lang, facts))
	return nil
}

func showIndented(env *cli.Env, sentences []string) {
	for _, sentence := range sentences {
		env.Out.Paragraph("  " + sentence)
	}
}

// statements puts facts into sentences.
func statements(l lang.Language, f ab.Facts) (sentences []string) {
	list := func(symbols string) string { return l.List(strings.Split(symbols, "")) }
	say := func(m lang.Message, args ...any) { sentences = append(sentences, l.Sprintf(m, args...)) }
	if f.Absent != "" {
		say("Not in the code: %s.", list(f.Absent))
	}
	present := f.Present
	for _, p := range f.Fixed {
		present = strings.ReplaceAll(present, string(p.Symbol), "") // its place says so
	}
	if present != "" {
		say("In the code: %s.", list(present))
	}
	if f.Among != "" {
		say("The code has exactly %d of these: %s.", f.Exactly, list(f.Among))
	}
	for _, p := range f.Fixed {
		say("%c is in position %d.", p.Symbol, p.Place+1)
	}
	var excluded string
	for i, p := range f.Excluded {
		if excluded += string(p.Symbol); i+1 == len(f.Excluded) || f.Excluded[i+1].Place != p.Place {
			say("Not in position %d: %s.", p.Place+1, list(excluded))
			excluded = ""
		}
	}
	return sentences
}

// Hint says what is known, suggests a guess, and says how many codes that can leave.
func Hint(env *cli.Env, rules ab.Rules, clues []ab.Clue, guess ab.Code) error {
	prospect, err := rules.Prospect(clues, guess)
	if err = cmp.Or(err, Known(env, rules, clues)); err != nil {
		return err
	}
	shown, most := env.Out.Colors.Strong(string(guess)), prospect.Most
	env.Sayf(lang.Plural(most, "Try %s. Whatever the reply, at most %s code will be left.", "Try %s. Whatever the reply, at most %s codes will be left."),
		shown, Count(most))
	if slices.ContainsFunc(clues, func(clue ab.Clue) bool { return !clue.Fits(guess) }) {
		env.Sayf("That guess cannot be the code, but it rules out many codes.")
	}
	return nil
}
