package table

import (
	"encoding/xml"
	"errors"
	"iter"
	"strconv"
	"strings"
)

// Uncalculated stands for a formula whose value is not in the workbook, as
// happens when a script wrote the file and no spreadsheet has saved it since.
const Uncalculated = "#UNCALCULATED!"

type xmlRow struct {
	Number int       `xml:"r,attr"`
	Cells  []xmlCell `xml:"c"`
}

type xmlCell struct {
	Place   string    `xml:"r,attr"` // such as "B7"
	Type    string    `xml:"t,attr"`
	Style   int       `xml:"s,attr"`
	Formula *struct{} `xml:"f"`
	Value   string    `xml:"v"`
	Inline  richText  `xml:"is"`
}

// richText is plain text or runs of styled text. It leaves out phonetic guides.
type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return unescape(t.Plain + strings.Join(t.Runs, "")) }

// unescape reads "_x000D_", which is how a workbook writes what XML cannot hold.
func unescape(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		if plain.WriteString(before); !found {
			return plain.String()
		}
		if code, err := strconv.ParseUint(after[:min(len(after), 4)], 16, 16); err == nil && len(after) > 4 && after[4] == '_' {
			plain.WriteRune(rune(code))
			text = after[5:]
		} else {
			plain.WriteString("_x")
			text = after
		}
	}
}

var errStopped = errors.New("the caller has enough rows")

func (w *workbook) rows(part string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		line, size := 0, 0
		err := w.each(part, "row", func(decoder *xml.Decoder, start *xml.StartElement) error {
			var stored xmlRow
			if decoder.DecodeElement(&stored, start) != nil {
				return ErrDamagedWorkbook
			}
			line = max(line+1, stored.Number)
			cells, err := w.cells(stored)
			if err != nil {
				return atLine(line, err)
			}
			// Far columns and shared strings make a little XML into a large table.
			for _, cell := range cells {
				size += 1 + len(cell)
			}
			if size > w.limit {
				return expandsTooFar(w.limit)
			}
			row := newRow(line, cells)
			if row.Padded = true; len(row.Cells) > 0 && !yield(row, nil) {
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(Row{}, err)
		}
	}
}

func (w *workbook) cells(stored xmlRow) (cells []string, err error) {
	column := -1
	for _, cell := range stored.Cells {
		previous := column
		if column++; cell.Place != "" {
			column = columnOf(cell.Place)
		}
		text, ok := w.text(cell)
		switch {
		case column >= maxColumns, len(text) > maxCellBytes:
			return nil, ErrTooWide
		case !ok, column <= previous:
			return nil, ErrDamagedWorkbook
		case text != "":
			cells = append(append(cells, make([]string, column-len(cells))...), trim(text))
		}
	}
	return cells, nil
}

// columnOf returns 1 for "B7", and 26 for "AA1".
func columnOf(place string) int {
	column := 0
	for _, letter := range strings.ToUpper(place) {
		if letter < 'A' || letter > 'Z' || column > maxColumns {
			break
		}
		column = 26*column + int(letter-'A') + 1
	}
	return column - 1
}

// text returns what a cell would be in a CSV file, but with every digit of a number.
func (w *workbook) text(cell xmlCell) (text string, ok bool) {
	// Libraries that cannot calculate store no value for a formula, or store 0.
	if cell.Formula != nil && cell.Type != "str" && (cell.Value == "" || cell.Value == "0" && w.uncalculated) {
		return Uncalculated, true
	}
	switch {
	case cell.Type == "inlineStr":
		return cell.Inline.String(), true
	case cell.Value == "":
		return "", true
	case cell.Type == "s":
		index, err := strconv.Atoi(strings.TrimSpace(cell.Value))
		if err != nil || index < 0 || index >= len(w.sharedStrings) {
			return "", false
		}
		return w.sharedStrings[index], true
	case cell.Type == "b":
		return strings.ToUpper(strconv.FormatBool(cell.Value == "1")), true
	case cell.Type != "" && cell.Type != "n": // a formula's text, an error such as #DIV/0!, or an ISO date
		return unescape(cell.Value), true
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(cell.Value), 64)
	var format numberFormat
	if 0 <= cell.Style && cell.Style < len(w.formats) {
		format = w.formats[cell.Style]
	}
	return format.show(number), err == nil
}
