// Package logic solves sudoku as people do: one deduction at a time, always the
// easiest, and never by guessing.
//
// A [Position] gives the next [Step], whose [Reason] holds what is needed to
// explain it. [Rate] takes every step and reports the hardest, on the scale of
// Sukaku Explainer. [Generate] makes a puzzle whose rating lies in a range.
//
// The hardest techniques here are dynamic forcing chains. The rare puzzle
// that needs more gets a [Grade] that is marked as a lower bound.
package logic
