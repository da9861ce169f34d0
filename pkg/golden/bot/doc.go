// Package bot holds computer players for the Golden Point game.
//
// A [Strategy] keeps no state: its move is a function of a [View] of finished
// rounds and of the random source. It is legal under any valid rules, and the
// same on every platform. Which numbers [Adaptive] chooses may improve between
// releases; README.md explains how it chooses.
package bot
