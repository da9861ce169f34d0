// Package ab plays and solves Bulls and Cows (1A2B) and its variants, among them
// Mastermind.
//
// One side holds a secret [Code] that obeys the [Rules], and the other guesses it.
// Each guess gets a [Reply], and the two together are a [Clue]. [Rules.Candidates]
// lists the codes that fit some clues, and a [Guesser] chooses what to try next.
//
// The package has no source of randomness of its own: whatever needs one takes it
// as an argument.
package ab
