package play

import (
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/ab"
)

// A command is a word typed at a prompt in place of a move.
type command string

const (
	noCommand      command = ""
	hintCommand    command = "hint"
	leftCommand    command = "left"
	historyCommand command = "history"
	undoCommand    command = "undo"
	fixCommand     command = "fix"
	giveUpCommand  command = "giveup"
	helpCommand    command = "help"
	quitCommand    command = "quit"
)

// readCommand returns the command that folded text names, and what follows a fix.
func readCommand(text string, rules ab.Rules) (named command, argument string) {
	text = strings.ToLower(text)
	if argument, ok := strings.CutPrefix(text+" ", string(fixCommand)+" "); ok {
		return fixCommand, strings.TrimSpace(argument)
	}
	switch text {
	case "hint", "提示":
		return hintCommand, ""
	case "left", "剩餘", "剩余":
		return leftCommand, ""
	case "history", "board", "紀錄", "记录":
		return historyCommand, ""
	case "undo", "復原", "撤销":
		return undoCommand, ""
	case "giveup", "give up", "放棄", "放弃":
		return giveUpCommand, ""
	}
	if prompt.IsHelp(text) {
		return helpCommand, ""
	}
	if _, notAGuess := rules.ParseGuess(text); prompt.IsQuit(text) || text == "q" && notAGuess != nil {
		return quitCommand, ""
	}
	return noCommand, ""
}

func (c command) purpose() lang.Message {
	switch c {
	case hintCommand:
		return "suggest a guess, or list the replies that still fit"
	case leftCommand:
		return "count the codes that still fit"
	case historyCommand:
		return "show every guess so far"
	case undoCommand:
		return "take back your last move"
	case fixCommand:
		return "correct an earlier reply, as in: fix 2 1A0B"
	case giveUpCommand:
		return "end the game and see the review"
	case helpCommand:
		return "show this list"
	default:
		return "leave"
	}
}

// showHelp explains replies, and lists the commands that a prompt takes.
func showHelp(env *cli.Env, commands []command) {
	env.Notef("In a reply, A counts what is right and in place, and B what is right but misplaced: 1234 against the code 4256 is 1A1B.")
	table := screen.NewTable()
	for _, c := range commands {
		table.Add("", env.Err.Colors.Strong(string(c)), env.Lang.Text(c.purpose()))
	}
	env.Err.Print(table.String())
}

func listCommands(l lang.Language, commands []command) string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i] = string(c)
	}
	return l.List(names)
}
