package booklet

// A drawing is one page, in terms that PDF and SVG share. It is painted in the order of its fields.
type drawing struct {
	shading []box
	lines   []line
	patches []box // clear the lines behind a text
	texts   []text
}

// A point is measured from the top left corner of the page.
type point struct{ x, y float64 }

// A shade runs from black at 0 to white at 255.
type shade uint8

const (
	black shade = 0
	grey  shade = 90
	light shade = 150
	pale  shade = 222
	white shade = 255
)

// thinnestRule is the least that print-on-demand services accept.
const thinnestRule = 0.75

// dashLength is the length of a dash, and of the gap after it.
const dashLength = 1.8

type line struct {
	from, to point
	width    float64
	shade    shade
	dashed   bool
}

type box struct {
	point
	width, height float64
	shade         shade
}

// An anchor is the part of a text that stands at its point.
type anchor uint8

const (
	atStart anchor = iota
	atMiddle
	atEnd
)

// A text stands on the baseline through its point.
type text struct {
	point
	content string
	size    float64
	bold    bool
	shade   shade
	anchor  anchor
}

// The size of a digit for a font size of 1, in the Go fonts and in Helvetica alike.
const (
	digitWidth  = 0.556
	digitHeight = 0.72
)
