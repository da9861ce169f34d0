package golden

import (
	"errors"
	"fmt"
)

// ErrNoEntries is the error for a round in which nobody played.
var ErrNoEntries = errors.New("the round has no entries")

// A NumberFault is a reason why text is not a [Number].
type NumberFault int

// The faults of a [NumberError].
const (
	Blank NumberFault = iota
	NotDecimal
	TooPrecise
	TooSmall
	TooLarge
)

// A NumberError reports text that is not a [Number].
type NumberError struct {
	Text  string
	Fault NumberFault
}

func (e *NumberError) Error() string {
	switch e.Fault {
	case Blank:
		return "the number is blank"
	case TooPrecise:
		return fmt.Sprintf("%.70q has more than %d significant digits", e.Text, MaxDigits)
	case TooSmall:
		return fmt.Sprintf("%.70q is nearer to zero than 1e-300", e.Text)
	case TooLarge:
		return fmt.Sprintf("%.70q is 1e100 or more in size", e.Text)
	default:
		return fmt.Sprintf("%.70q is not a decimal number", e.Text)
	}
}

// A NameFault is a reason why text cannot be a name.
type NameFault int

// The faults of a [NameError].
const (
	NameBlank NameFault = iota
	NameTooLong
	NameNotText
)

// A NameError reports text that cannot be a player's name.
type NameError struct {
	Name  string
	Fault NameFault
}

func (e *NameError) Error() string {
	switch e.Fault {
	case NameBlank:
		return "the name is blank"
	case NameTooLong:
		return fmt.Sprintf("the name starting %.20q has more than %d characters", e.Name, MaxNameLength)
	default:
		return fmt.Sprintf("the name %q is not text", e.Name)
	}
}

// A RulesFault is a reason why rules cannot be played.
type RulesFault int

// The faults of a [RulesError].
const (
	BadNumbers RulesFault = iota
	BadFactor
	BadRange
	BadPoints
)

// A RulesError reports rules that no game can be played by.
type RulesError struct{ Fault RulesFault }

func (e *RulesError) Error() string {
	switch e.Fault {
	case BadNumbers:
		return "each player must give 1 or 2 numbers"
	case BadFactor:
		return "the factor must be a decimal or a ratio from 0.001 to 1000"
	case BadRange:
		return "the minimum must be below the maximum, with room to play between them"
	default:
		return fmt.Sprintf("points won and lost must be from 0 to %d", MaxPoints)
	}
}

// A CountError reports an entry with too many or too few numbers.
type CountError struct {
	Name      string
	Got, Want int
}

func (e *CountError) Error() string {
	return fmt.Sprintf("%q gave %d number(s) where the game takes %d", e.Name, e.Got, e.Want)
}

// A RangeError reports a number that the rules do not allow.
type RangeError struct {
	Name   string
	Number Number
	Rules  Rules
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%q gave %v, which is not between %v and %v", e.Name, e.Number, e.Rules.Min, e.Rules.Max)
}

// A DuplicateError reports two entries of one player in a round.
type DuplicateError struct {
	Name          string
	First, Second int // indexes of the entries
}

func (e *DuplicateError) Error() string {
	return fmt.Sprintf("entries %d and %d are both from %q", e.First+1, e.Second+1, e.Name)
}

// A TakenError reports a person playing under an AI's name, or the reverse.
type TakenError struct {
	Name string
	ByAI bool // the name belongs to an AI
}

func (e *TakenError) Error() string {
	if e.ByAI {
		return fmt.Sprintf("%q is the name of an AI in this game", e.Name)
	}
	return fmt.Sprintf("%q is the name of a person in this game", e.Name)
}

// An UnknownPlayerError reports a name that is not in a game, or not in one
// of its rounds.
type UnknownPlayerError struct {
	Name  string
	Round int // 0 for the whole game
	Known []string
}

func (e *UnknownPlayerError) Error() string { return fmt.Sprintf("there is no player %q", e.Name) }

// A MergeError reports two players who cannot be merged, because both played in one round.
type MergeError struct {
	From, Into string
	Round      int
}

func (e *MergeError) Error() string {
	return fmt.Sprintf("%q and %q both played in round %d", e.From, e.Into, e.Round)
}

// An AIEntryError reports an attempt to amend what an AI played.
type AIEntryError struct{ Name string }

func (e *AIEntryError) Error() string {
	return fmt.Sprintf("the entries of the AI %q cannot be amended", e.Name)
}

// An IDError reports text that cannot be a player's ID.
type IDError struct{ ID string }

func (e *IDError) Error() string {
	return fmt.Sprintf("the ID %.70q is not one line of at most %d characters", e.ID, MaxIDLength)
}

// An IDTakenError reports an ID that another player has. If ID is empty, that
// player has the same name and no ID.
type IDTakenError struct{ ID, Name string }

func (e *IDTakenError) Error() string { return fmt.Sprintf("the ID %q belongs to %q", e.ID, e.Name) }

// An AmbiguousError reports a name that several players share.
type AmbiguousError struct {
	Name   string
	Labels []string // the [Game.Label] of each
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%d players are named %q", len(e.Labels), e.Name)
}
