package cluefile

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/numgames/numgames/pkg/ab"
)

// colourNames lists the colours of Mastermind's pegs, each under the letter that it has in --symbols.
var colourNames = []struct {
	letter string
	names  words
}{
	{"R", "red,紅,红,🔴,🟥"}, {"G", "green,綠,绿,🟢,🟩"}, {"B", "blue,藍,蓝,🔵,🟦"},
	{"Y", "yellow,黃,黄,🟡,🟨"}, {"O", "orange,橙,橘,🟠,🟧"}, {"P", "purple,紫,🟣,🟪"},
}

var (
	colourName = sync.OnceValue(func() *regexp.Regexp {
		var patterns []string
		for _, colour := range colourNames {
			patterns = append(patterns, colour.names.pattern())
		}
		return regexp.MustCompile(strings.Join(patterns, "|"))
	})
	// Three colours in a row are a guess. One alone may be a word in a game of letters.
	colourRun = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:(?:` + colourName().String() + `)[\s,、"']*){3,}`)
	})
	// What other programs print between guesses, which says nothing about the code.
	chatter = lazyRegexp(`(?i)[(（]?(?:(?:you have )?\b\d\d? (?:more )?(?:tr(?:y|ies)|guess(?:es)?|attempts?|chances?|turns?) (?:left|remaining)|` +
		`\b(?:tries|guesses|attempts|chances|turns) (?:left|remaining): \d\d?\b|\b(?:please )?try again[.!]?$|` +
		`[你您]?(?:[還还][剩有]|剩[下餘余]?) ?\d\d? ?次(?:機會|机会)?)[)）.!。！]*`)
)

// tidy writes keycap digits and colours as plain symbols, and drops the count of tries left.
func tidy(text string, rules ab.Rules) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\uFE0F\u20E3", ""), "\u20E3", "")
	text = chatter().ReplaceAllString(text, "")
	if strings.Trim(rules.Alphabet(), ab.DecimalDigits) == "" {
		return text
	}
	return colourRun().ReplaceAllStringFunc(text, func(run string) string {
		return colourName().ReplaceAllStringFunc(run, colourLetter)
	})
}

func colourLetter(name string) string {
	for _, colour := range colourNames {
		if slices.Contains(colour.names.list(), strings.ToLower(name)) {
			return colour.letter
		}
	}
	return name
}
