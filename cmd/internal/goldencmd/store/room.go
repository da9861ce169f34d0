package store

// Pending counts the submissions that wait for the open round to close.
func (g *Game) Pending() (int, error) { return 0, nil }

// renameInRoom follows a player's change of name.
func (g *Game) renameInRoom(_, _ string) error { return nil }
