package textio

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Fold returns typed text as an English keyboard would have given it: full-width
// forms become ASCII, invisible characters go, and spaces are trimmed and collapsed.
// Letter case is kept.
func Fold(typed string) string {
	folded := strings.Map(func(r rune) rune {
		switch {
		case r == '。': // what the full stop key gives in a Chinese input method
			return '.'
		case r == '−':
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, width.Fold.String(typed))
	return strings.Join(strings.Fields(folded), " ")
}
