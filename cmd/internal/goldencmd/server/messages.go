package server

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// pageMessages returns the pages' text, by the keys that the templates give to say.
func pageMessages() map[string]lang.Message {
	return map[string]lang.Message{
		"title":     "Golden Point",
		"noScript":  "This page needs JavaScript.",
		"offline":   "No connection to the game. Trying again…",
		"roomCode":  "Room code",
		"round":     "Round %d",
		"goldenOf":  "Golden point of round %d",
		"mean":      "Mean",
		"nearest":   "Nearest",
		"farthest":  "Farthest",
		"standings": "Standings",
		"tiedBelow": "%d more with the same total",
		"submitted": "Submitted",
		"timeUp":    "Time ran out before anybody had submitted, so the round is still open.",
		"cancel":    "Cancel",
		"noName":    "Type a name.",

		"seatless":  "This phone is no longer in the room. Join again to keep playing.",
		"yourName":  "Your name",
		"yourID":    "Your student ID",
		"noCode":    "Type the room code that is on the screen.",
		"noID":      "Type your student ID.",
		"join":      "Join",
		"rank":      "Rank",
		"total":     "Total",
		"submit":    "Submit",
		"mayChange": "You can change your mind until the round closes.",

		"locked":         "This page is for the host, and each host's link works once. For a new link, press Enter in the terminal where the server is running.",
		"scan":           "Scan to join, or go to",
		"enlarge":        "Enlarge the QR code",
		"onlyLocal":      "Phones cannot reach this address. Start the server again with --lan.",
		"haveSubmitted":  "have submitted",
		"close":          "Close round %d",
		"countdown":      "Length of the countdown",
		"startCountdown": "Start countdown",
		"stopCountdown":  "Stop countdown",
		"addAI":          "Add the AI",
		"removeAI":       "Remove the AI",
		"download":       "Download",
		"gradebook":      "Gradebook: one row for each student",
		"allEntries":     "Every entry of every round",
		"fullScreen":     "Full screen",
		"done":           "Done",
		"undo":           "Undo",

		"players":    "Players",
		"search":     "Find a name",
		"nobody":     "Nobody has joined yet.",
		"totalOf":    "Total %d",
		"choosing":   "Choosing",
		"readmitted": "May join again",
		"absent":     "Not in the room",
		"rename":     "Rename",
		"readmit":    "Let back in",
		"remove":     "Remove",

		"correct":       "Correct an entry",
		"correctHow":    "Pick a round and a player, then type the right numbers. The round is scored again.",
		"roundLabel":    "Round",
		"player":        "Player",
		"pickPlayer":    "Pick a player…",
		"noPlayer":      "Pick a player from the list.",
		"newPlayer":     "Add a new player…",
		"newPlayerName": "New player's name",
		"numbers":       "Numbers",
		"edit":          "Edit",
		"save":          "Save",
	}
}

// scriptMessages returns the text that the scripts show, by the keys that they give to say.
func scriptMessages() map[string]lang.Message {
	return map[string]lang.Message{
		"unanswered":  "The game did not answer. Check your connection and try again.",
		"noNumber":    "Type a number.",
		"noNumbers":   "Type a number in each box.",
		"whichNumber": "You typed “%s”. Which did you mean?",
		"twoNumbers":  "Two numbers: %s and %s",

		"undone":     "Undone: %s",
		"askRename":  "A new name for %s, in every round:",
		"renamed":    "Renamed %s to %s.",
		"merge":      "Merge",
		"merged":     "Merged %s into %s.",
		"readmit":    "Let back in",
		"askReadmit": "Let %s back in? Their old phone is signed out. Whoever next joins under that name or ID takes over their points.",
		"didReadmit": "%s may join again.",
		"remove":     "Remove",
		"askRemove":  "Remove %s from the room and from the open round? Their past rounds stay.",
		"didRemove":  "Removed %s from the room.",

		"askRemoveEntry": "Round %s: remove the entry of %s (%s)?",
		"didRemoveEntry": "Round %s: removed the entry of %s (%s).",
		"didAddEntry":    "Round %s: added an entry for %s (%s).",
		"didChangeEntry": "Round %s: changed the entry of %s from %s to %s.",
	}
}

// encodeScriptMessages returns the translated messages as JSON, with {0}, {1} and so on for each %s.
func encodeScriptMessages(l lang.Language) (string, error) {
	translated := map[string]string{}
	for key, message := range scriptMessages() {
		placeholders := make([]any, strings.Count(string(message), "%s"))
		for i := range placeholders {
			placeholders[i] = fmt.Sprintf("{%d}", i)
		}
		translated[key] = l.Sprintf(message, placeholders...)
	}
	data, err := json.Marshal(translated)
	return string(data), err
}
