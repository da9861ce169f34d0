package prompt

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/cli"
)

// IsQuit reports whether a folded, lower-case answer asks to leave.
func IsQuit(answer string) bool {
	return slices.Contains([]string{"quit", "exit", "離開", "退出"}, answer)
}

// IsHelp reports whether a folded, lower-case answer asks for help.
func IsHelp(answer string) bool {
	return slices.Contains([]string{"help", "?", "說明", "帮助"}, answer)
}

// Refuse says why an answer was not taken, before the question is asked again.
func Refuse(env *cli.Env, why error) {
	env.Err.Paragraph(env.Err.Colors.Bad("!") + " " + env.Describe(why))
}
