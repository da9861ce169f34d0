package lang

import (
	"cmp"
	"os"
)

// FromLocale returns the language of the user's locale, or English.
func FromLocale() Language {
	l, _ := Parse(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	return l
}
