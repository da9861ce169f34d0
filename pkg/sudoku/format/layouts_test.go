package format_test

import (
	"fmt"
	"strings"
)

const p = "15........645..9.....4.1.7..72.6...3...9..4.1.4....2..6.........27...1......9...."

// A style writes a grid in one of the ways that people do.
type style struct {
	title             string // with %d for the puzzle's number
	top, band, bottom string // whole lines
	between           string // the lines between the rows of a band
	row               string // with a ? for each cell and an @ for a label
	blank             string
	after             string // what parts two grids
}

func (s style) rows(puzzle string) []string {
	rows := make([]string, 9)
	for i := range rows {
		parts := strings.Split(strings.ReplaceAll(s.row, "@", fmt.Sprint(i+1)), "?")
		for j, cell := range puzzle[9*i : 9*i+9] {
			rows[i] += parts[j] + strings.ReplaceAll(string(cell), ".", s.blank)
		}
		rows[i] += parts[9] + "\n"
	}
	return rows
}

func (s style) join(number int, rows []string) string {
	text := strings.ReplaceAll(s.title, "%d", fmt.Sprint(number)) + s.top
	for i, row := range rows {
		switch {
		case i == 3 || i == 6:
			text += s.band
		case i > 0 && row != "":
			text += s.between
		}
		text += row
	}
	return text + s.bottom + s.after
}

func (s style) write(puzzles ...string) string {
	text := ""
	for i, puzzle := range puzzles {
		text += s.join(i+1, s.rows(puzzle))
	}
	return text
}

func styles() map[string]style {
	const (
		plain  = "?????????"
		boxed  = "| ? ? ? | ? ? ? | ? ? ? |"
		rule   = "+-------+-------+-------+\n"
		tabs   = "?\t?\t?\t?\t?\t?\t?\t?\t?"
		commas = "?,?,?,?,?,?,?,?,?"
		thin   = "╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n"
		thick  = "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣\n"
		cells  = "║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║"
	)
	all := map[string]style{
		"titled":                 {title: "Grid 0%d\n", row: plain, blank: "0"},
		"numbered":               {title: "No. 451%d\n", row: plain, blank: "."},
		"bare number":            {title: "%d\n", row: plain, blank: "."},
		"sheet with bold titles": {title: "**Tuesday**,,,,,,,,\n", row: commas},
		"dated":                  {title: "2024-01-1%d\n", row: plain, blank: "."},
		"long number":            {title: "No.12345678%d\n", row: plain, blank: ".", after: "\n"},
		"banner":                 {title: "************************ No. %d ************************\n", row: plain, blank: "."},
		"underlined title":       {title: "Puzzle %d\n---------\n", row: plain, blank: "."},
		"Chinese title":          {title: "第 %d 題\n\n", row: "?　?　?　?　?　?　?　?　?", blank: "．"},
		"sdk":                    {title: "#AAuthor\n#B03-08-200%d\n", row: plain, blank: "."},
		"spaced bands":           {row: "??? ??? ???", band: "\n", blank: ".", after: "\n\n"},
		"even gaps":              {row: "??? ??? ???", band: "\n", blank: ".", after: "\n"},
		"double spaced":          {row: plain, band: "\n", between: "\n", blank: ".", after: "\n\n"},
		"ss":                     {row: "???|???|???", band: "-----------\n", blank: ".", after: "\n"},
		"barred rule":            {row: "???|???|???", band: "---|---|---\n", blank: ".", after: "\n"},
		"dashes between":         {row: plain, blank: "0", after: "---------\n"},
		"qqwing":                 {row: " ? ? ? | ? ? ? | ? ? ?", band: "-------|-------|-------\n", blank: ".", after: "\n"},
		"every cell boxed":       {top: thick, band: thick, bottom: thick, between: thin, row: cells, blank: " "},
		"labelled": {
			top: "    1 2 3   4 5 6   7 8 9\n  " + rule, band: rule, bottom: rule, row: "@ " + boxed, blank: ".",
		},
		"labelled table": {top: ",A,B,C,D,E,F,G,H,I\n", row: "@," + commas},
		"Markdown": {
			top: "| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n",
			row: "|?|?|?|?|?|?|?|?|?|", blank: " ", after: "\n",
		},
		"Python":            {top: "board = [\n", row: "    [?, ?, ?, ?, ?, ?, ?, ?, ?],", blank: "0", bottom: "]\n"},
		"quoted rows":       {row: `"` + plain + `",`, blank: ".", after: "\n"},
		"indented":          {row: "\t" + plain + "  ", blank: ".", after: "\n"},
		"tabs":              {row: tabs, after: "\n"},
		"commas":            {row: commas, after: "\n"},
		"trailing commas":   {row: commas + ",", after: "\n"},
		"semicolons":        {row: strings.ReplaceAll(commas, ",", ";"), after: "\n"},
		"quoted cells":      {row: strings.ReplaceAll(commas, "?", `"?"`), after: "\n"},
		"sheet with titles": {title: "Puzzle %d,,,,,,,,\n", row: commas},
		"sheet with zeros":  {row: commas, blank: "0", after: ",,,,,,,,\n"},
		"coloured":          {row: strings.ReplaceAll(plain, "?", "\x1b[1;31m?\x1b[0m"), blank: ".", after: "\n"},
	}
	for _, blank := range []string{".", "0", "_", "*", "x", "X", "-", "·", "□"} {
		all["plain "+blank] = style{row: plain, blank: blank, after: "\n"}
	}
	for _, blank := range []string{".", "-", "_", " "} {
		all["bordered "+blank] = style{top: rule, band: rule, bottom: rule, row: boxed, blank: blank}
	}
	return all
}
