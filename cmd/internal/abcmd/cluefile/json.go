package cluefile

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// jsonRows returns a row for each clue in a JSON document or in JSON Lines. A clue is
// {"guess":"0123","reply":"1A2B"} with any titles that a table may have, ["0123",1,2]
// or "0123=1A2B". It reports false if the text is not JSON.
func jsonRows(lines []Line) (rows []row, isJSON bool, err error) {
	var text strings.Builder
	for _, line := range lines {
		if !strings.HasPrefix(line.Text, "```") {
			text.WriteString(line.Text + "\n")
		}
	}
	if strings.IndexAny(strings.TrimSpace(text.String()), "[{") != 0 {
		return nil, false, nil
	}
	var values []json.RawMessage
	for decoder := json.NewDecoder(strings.NewReader(text.String())); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, strings.Contains(text.String(), `":`), ErrBadJSON // "[1] 0123 1A2B" was never JSON
		}
		values = append(values, value)
	}
	if len(values) == 1 {
		values = unwrap(values[0], maxWrappers)
	}
	for i, value := range values {
		r := row{Line: Line{Number: i + 1, Item: true, Text: string(value)}, isData: true}
		var ok bool
		if r.text, ok = jsonClue(value); !ok {
			return nil, true, r.fault(ab.ErrNotAClue)
		}
		rows = append(rows, r)
	}
	return rows, true, nil
}

// maxWrappers is how deep in a document the list of clues may be.
const maxWrappers = 4

// unwrap returns the items of the one list in a document, such as {"game":{"clues":[…]}}.
func unwrap(value json.RawMessage, depth int) []json.RawMessage {
	var items []json.RawMessage
	if json.Unmarshal(value, &items) == nil && !slices.ContainsFunc(items, isNumber) {
		return items
	}
	var members map[string]json.RawMessage
	if _, isClue := jsonClue(value); !isClue && depth > 0 && json.Unmarshal(value, &members) == nil {
		maps.DeleteFunc(members, func(_ string, member json.RawMessage) bool { return member[0] != '[' && member[0] != '{' })
		if nested := slices.Collect(maps.Values(members)); len(nested) == 1 {
			return unwrap(nested[0], depth-1)
		}
	}
	return []json.RawMessage{value}
}

func isNumber(value json.RawMessage) bool { return '0' <= value[0] && value[0] <= '9' }

func jsonClue(value json.RawMessage) (string, bool) {
	var members map[string]json.RawMessage
	if json.Unmarshal(value, &members) != nil {
		return jsonText(value), true
	}
	var titles, cells []string
	for _, key := range slices.Sorted(maps.Keys(members)) {
		var counts map[string]json.RawMessage // as in "reply":{"bulls":1,"cows":2}
		if json.Unmarshal(members[key], &counts) != nil || counts == nil {
			counts = map[string]json.RawMessage{key: members[key]}
		}
		for title, cell := range counts {
			titles, cells = append(titles, strings.ToLower(title)), append(cells, jsonText(cell))
		}
	}
	l, _ := newLayout(titles)
	if l == nil || !l.guessIsNamed {
		return "", false
	}
	return l.clue(cells)
}

// jsonText returns a string without its quotes, and any other value as it is written.
// Package ab reads the brackets and commas of a list as spaces.
func jsonText(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // anything but a string leaves text alone
	return textio.Fold(text)
}
