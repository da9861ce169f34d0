package table

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// A numberFormat is what a cell's format says of its meaning. A workbook stores
// 50% as 0.5 and noon as 0.5 too, and neither must pass for that number.
type numberFormat struct {
	date, percent bool
	digits        int // "000" pads a student number to three
}

type stylesPart struct {
	Custom []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Styles []struct {
		Format int `xml:"numFmtId,attr"`
	} `xml:"cellXfs>xf"`
}

func (s stylesPart) formats() []numberFormat {
	custom := map[int]numberFormat{}
	for _, format := range s.Custom {
		custom[format.ID] = parseFormat(format.Code)
	}
	formats := make([]numberFormat, len(s.Styles))
	for i, style := range s.Styles {
		var ok bool
		if formats[i], ok = custom[style.Format]; !ok {
			formats[i] = builtInFormat(style.Format)
		}
	}
	return formats
}

// builtInFormat knows the ids of ECMA-376, part 1, 18.8.30, the Chinese ones included.
func builtInFormat(id int) numberFormat {
	return numberFormat{
		percent: id == 9 || id == 10,
		date:    14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58,
	}
}

func parseFormat(code string) numberFormat {
	const mostDigits = 30
	if strings.Trim(code, "0") == "" {
		return numberFormat{digits: min(len(code), mostDigits)}
	}
	var format numberFormat
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case '\\', '_', '*': // the next character is only shown
			i++
		case '"':
			i += 1 + strings.IndexByte(code[i+1:], '"')
		case '[':
			i += 1 + strings.IndexByte(code[i+1:], ']')
		case '%':
			format.percent = true
		case 'y', 'm', 'd', 'h', 's', 'Y', 'M', 'D', 'H', 'S':
			format.date = true
		}
	}
	return format
}

// show writes a number as the shortest decimal that reads back as the same
// float, which is what was typed: Excel may store 30.8 as 30.800000000000001.
func (f numberFormat) show(number float64) string {
	const secondsPerDay, daysTo1970 = 24 * 60 * 60, 25569
	switch size := math.Abs(number); {
	case f.date:
		return time.Unix(int64(math.Round((number-daysTo1970)*secondsPerDay)), 0).UTC().Format(time.DateTime)
	case f.percent:
		return strconv.FormatFloat(100*number, 'g', 15, 64) + "%"
	case size >= 1e15, size < 1e-15: // Excel keeps 15 digits, so a longer student number has lost some
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	text := strconv.FormatFloat(number, 'f', -1, 64)
	if number > 0 && len(text) < f.digits {
		text = strings.Repeat("0", f.digits-len(text)) + text
	}
	return text
}
