package format

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
)

type tokenKind uint8

const (
	openToken tokenKind = iota
	closeToken
	keyToken
	wordToken   // a number, a name or a keyword
	stringToken // its text has no quotes
	notKeyToken // the last key was a string after all, as in C's {"a", "b"}
	endOfLine
)

type token struct {
	kind tokenKind
	text string
}

// A tokenizer reads JSON with encoding/json. Where the text stops being JSON, it
// carries on with a lexer that is lenient enough for the array literals of
// Python, C, JavaScript and their like.
type tokenizer struct {
	source  *meter
	json    *json.Decoder // nil once the text is not JSON
	objects []bool        // for each open bracket of JSON, whether it is an object
	last    token         // of JSON
	code    *bufio.Reader
}

// A meter counts the lines read, and stops a token that passes the limit.
type meter struct {
	io.Reader
	line    int // of the last byte read
	newLine bool
	left    int
}

var errLongToken = errors.New("the token is too long")

func (m *meter) Read(buffer []byte) (int, error) {
	if m.left <= 0 {
		return 0, errLongToken
	}
	n, err := m.Reader.Read(buffer)
	if n > 0 {
		if m.newLine {
			m.line++
		}
		m.newLine, m.left = buffer[n-1] == '\n', m.left-n
	}
	return n, err
}

// newTokenizer reads a source that hands out at most one line at a time.
func newTokenizer(source io.Reader, line int) *tokenizer {
	t := &tokenizer{source: &meter{Reader: source, line: line}}
	t.json = json.NewDecoder(t.source)
	t.json.UseNumber()
	return t
}

func (t *tokenizer) next() (token, error) {
	if t.json == nil {
		return t.lex()
	}
	t.source.left = maxLineBytes
	value, err := t.json.Token()
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		t.leaveJSON()
		if t.last.kind == keyToken && t.comes(",}") {
			return token{notKeyToken, t.last.text}, nil
		}
		return t.lex()
	}
	if err != nil {
		return token{}, err
	}
	if t.last = t.fromJSON(value); len(t.objects) == 0 {
		t.leaveJSON() // to read the rest of the line, and no further
	}
	return t.last, nil
}

func (t *tokenizer) leaveJSON() {
	t.code, t.json = bufio.NewReaderSize(io.MultiReader(t.json.Buffered(), t.source), 256), nil
}

func (t *tokenizer) fromJSON(value json.Token) token {
	switch value := value.(type) {
	case json.Delim:
		if value == ']' || value == '}' {
			t.objects = t.objects[:len(t.objects)-1]
			return token{kind: closeToken}
		}
		t.objects = append(t.objects, value == '{')
		return token{openToken, value.String()}
	case string:
		if last := len(t.objects) - 1; last >= 0 && t.objects[last] && t.last.kind != keyToken {
			return token{keyToken, value}
		}
		return token{stringToken, value}
	case json.Number:
		return token{wordToken, value.String()}
	case bool:
		return token{wordToken, strconv.FormatBool(value)}
	}
	return token{wordToken, "null"}
}

// lex returns the next token of code. It passes over comments, punctuation, and
// the names of types and functions.
func (t *tokenizer) lex() (token, error) {
	for {
		char, err := t.code.ReadByte()
		switch {
		case err != nil:
			return token{}, err
		case char == '\n':
			return token{kind: endOfLine}, nil
		case char == '#', char == '/' && t.skip("/"):
			t.until("\n", false)
		case char == '/' && t.skip("*"):
			t.until("*/", true)
		case char == '[' && t.skipType():
		case strings.IndexByte("[{(", char) >= 0:
			t.source.left = maxLineBytes
			return token{openToken, string(char)}, nil
		case strings.IndexByte("]})", char) >= 0:
			return token{kind: closeToken}, nil
		case strings.IndexByte(quotes+"`", char) >= 0:
			return t.keyOr(stringToken, t.quoted(string(char))), nil
		case char == '+' && !t.comes(digits):
			return token{wordToken, "+"}, nil
		case !endsWord(char):
			if word := t.word(char); word != "new" && !t.comes("[{(") {
				return t.keyOr(wordToken, word), nil
			}
		}
	}
}

func endsWord(char byte) bool { return strings.IndexByte(" \t\r\n,;:=#`\""+brackets, char) >= 0 }

func (t *tokenizer) word(first byte) string {
	word := []byte{first}
	for {
		next, err := t.code.Peek(1)
		if err != nil || endsWord(next[0]) || next[0] == '/' {
			return string(word)
		}
		word = append(word, next[0])
		_, _ = t.code.Discard(1)
	}
}

// quoted reads a string. Only triple quotes and backquotes run over lines.
func (t *tokenizer) quoted(quote string) string {
	if t.skip(quote) {
		if !t.skip(quote) {
			return ""
		}
		quote += quote + quote
	}
	text := t.until(quote, quote != `"` && quote != "'")
	return strings.ReplaceAll(strings.ReplaceAll(text, `\n`, "\n"), `\t`, "\t")
}

// until reads past end and returns what came before it. Unless multiline, it
// stops short of the end of the line.
func (t *tokenizer) until(end string, multiline bool) string {
	var text []byte
	for multiline || !t.comes("\n") {
		char, err := t.code.ReadByte()
		if err != nil {
			break
		}
		text = append(text, char)
		if before, found := bytes.CutSuffix(text, []byte(end)); found && !bytes.HasSuffix(before, []byte{'\\'}) {
			return string(before)
		}
	}
	return string(text)
}

// keyOr returns a key if a colon or an equals sign follows, and otherwise a value.
func (t *tokenizer) keyOr(kind tokenKind, text string) token {
	for t.skip(" ") {
	}
	if t.skip(":") || t.skip("=") {
		kind = keyToken
	}
	t.source.left = maxLineBytes
	return token{kind, text}
}

// skipType passes over the rest of "[]" where it is part of a type, as in int[]{1, 2}.
func (t *tokenizer) skipType() bool {
	if !t.comes("]") {
		return false
	}
	next, _ := t.code.Peek(2)
	if string(next) == "] " {
		next, _ = t.code.Peek(3)
		return string(next) == "] {" && t.skip("]")
	}
	return len(next) == 2 && (!endsWord(next[1]) || next[1] == '[' || next[1] == '{') && t.skip("]")
}

func (t *tokenizer) comes(set string) bool {
	next, err := t.code.Peek(1)
	return err == nil && strings.IndexByte(set, next[0]) >= 0
}

func (t *tokenizer) skip(set string) bool {
	found := t.comes(set)
	if found {
		_, _ = t.code.Discard(1)
	}
	return found
}

// opensValue reports whether a line starts JSON or an array that goes on in the
// next line. A title such as "Puzzle (easy" does not, and nor does a damaged row.
func opensValue(line string) bool {
	if !strings.ContainsAny(line, "[{(") || strings.Contains(line, "\x1b") {
		return false
	}
	type bracket struct {
		round    bool
		contents int
		holds    bool // it starts as data does
	}
	var open []bracket
	closed := 0
	t := newTokenizer(strings.NewReader(strings.TrimPrefix(line, "\ufeff")), 0)
	for next, err := t.next(); err == nil && next.kind != endOfLine; next, err = t.next() {
		if last := len(open) - 1; last >= 0 && next.kind != closeToken {
			if open[last].contents++; open[last].contents == 1 {
				_, isCell := parseCell(next.text, classicSize)
				open[last].holds = next.kind != wordToken || !open[last].round && (isCell || consistsOf(next.text, digits))
			}
		}
		switch {
		case next.kind == openToken:
			open = append(open, bracket{round: next.text == "(", holds: true})
		case next.kind == closeToken && len(open) > 0:
			if open = open[:len(open)-1]; len(open) == 0 {
				closed++
			}
		}
	}
	return len(open) > 0 && open[0].holds && closed < 3 && !strings.Contains(line[:min(len(line), 8)], "|")
}
