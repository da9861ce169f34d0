package textio

import (
	"strings"

	"github.com/numgames/numgames/pkg/fullwidth"
)

// Fold tidies a typed answer: it applies [fullwidth.Fold], and trims and
// collapses spaces. Letter case is kept.
func Fold(typed string) string {
	return strings.Join(strings.Fields(fullwidth.Fold(typed)), " ")
}
