package format

import (
	"strconv"
	"strings"
	"time"
)

// This file knows the things around a grid that look like cells and are not.

// cutLabel splits off a label such as "1", "A", "r1" or "Row 1:", and returns
// the row that it names. The rest is empty if there is no label.
func cutLabel(text string) (number int, rest string) {
	text = strings.TrimLeft(text, " |")
	for _, word := range [...]string{"Row ", "row ", "R", "r"} {
		text = strings.TrimPrefix(text, word)
	}
	end := strings.IndexAny(text, " |:)"+delimiters)
	if end < 0 {
		return 0, ""
	}
	label := strings.Trim(text[:end], "."+quotes)
	if rest = text[end:]; rest[0] != '|' {
		rest = rest[1:]
	}
	if len(label) != 1 {
		return 0, ""
	}
	if number, err := strconv.Atoi(label); err == nil {
		return number, rest
	}
	if letter := strings.Index("ABCDEFGHIJ", strings.ToUpper(label)); letter >= 0 {
		return min(letter+1, side), rest // some programs pass over I
	}
	return 0, ""
}

// isDate reports whether text starts with a date.
func isDate(text string) bool {
	text, _, _ = strings.Cut(strings.Trim(text, " "+delimiters), " ")
	text = strings.NewReplacer(".", "-", "/", "-").Replace(text)
	for _, layout := range [...]string{time.DateOnly, "02-01-2006", "01-02-2006"} {
		if _, err := time.Parse(layout, text); err == nil {
			return true
		}
	}
	return false
}

// isRule reports whether text is a horizontal border.
func isRule(text string) bool {
	strokes := 0
	for _, char := range text {
		switch {
		case strings.ContainsRune("-=_~*+", char):
			strokes++
		case !strings.ContainsRune(" \t|!.:'`/\\", char):
			return false
		}
	}
	return strokes >= 3
}

// isBanner reports whether text is a title between strokes: "----- No. 1 -----".
func isBanner(text string) bool {
	const strokes = "-=_~*"
	fields := strings.Fields(text)
	isStroke := func(field string) bool { return len(field) >= 3 && strings.Trim(field, strokes) == "" }
	return len(fields) >= 3 && len(fields) < side && isStroke(fields[0]) && isStroke(fields[len(fields)-1])
}
