package server

import "github.com/numgames/numgames/cmd/internal/lang"

// pageMessages returns the pages' text, by the keys that the templates give to say.
func pageMessages() map[string]lang.Message {
	return map[string]lang.Message{
		"title":      "Golden Point",
		"noScript":   "This page needs JavaScript.",
		"offline":    "No connection to the game. Trying again…",
		"unanswered": "The game did not answer. Check your connection and try again.",
		"roomCode":   "Room code",
		"round":      "Round %d",
		"goldenOf":   "Golden point of round %d",
		"nearest":    "Nearest",
		"farthest":   "Farthest",
		"standings":  "Standings",
		"submitted":  "Submitted",

		"seatless":  "This phone is not in the room any more. Join again to play on.",
		"yourName":  "Your name",
		"join":      "Join",
		"rank":      "Rank",
		"total":     "Total",
		"submit":    "Submit",
		"mayChange": "You can change your mind until the round closes.",

		"locked":        "This page is the host's. Open it by the private link in the terminal.",
		"scan":          "Scan to join, or go to",
		"onlyLocal":     "Phones cannot reach this address. Start the server again with --lan.",
		"haveSubmitted": "have submitted",
		"close":         "Close round %d",
		"countdown":     "Countdown",
		"noCountdown":   "No countdown",
		"addAI":         "Add the AI",
		"removeAI":      "Remove the AI",
		"download":      "Download CSV",
		"fullScreen":    "Full screen",
		"done":          "Done",

		"players":    "Players",
		"search":     "Find a name",
		"nobody":     "Nobody has joined yet.",
		"choosing":   "Choosing",
		"readmitted": "May join again",
		"absent":     "Not in the room",
		"rename":     "Rename",
		"askRename":  "A new name for %s, in every round:",
		"readmit":    "Let back in",
		"askReadmit": "Let %s back in? Their old phone stops working, and the next person to join under this name takes their place.",
		"remove":     "Remove",
		"askRemove":  "Remove %s from the room and from the open round? Their past rounds stay.",

		"correct":    "Correct an entry",
		"correctHow": "Change or add an entry of a closed round, or leave its numbers empty to remove it. The totals follow.",
		"roundLabel": "Round",
		"player":     "Player",
		"numbers":    "Numbers",
		"edit":       "Edit",
		"save":       "Save",
	}
}
