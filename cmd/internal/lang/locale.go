package lang

import (
	"cmp"
	"os"
	"strings"
)

// FromLocale returns the language of the user's locale, or English.
func FromLocale() Language {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale())
	if !strings.HasPrefix(locale, "zh") {
		return English // without paging in the tables of language tags
	}
	l, _ := Parse(locale)
	return l
}
