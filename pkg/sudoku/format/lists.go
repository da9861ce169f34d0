package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// gridOf reads a list of cells, or of rows.
func (s search) gridOf(n *node) (Puzzle, bool) {
	if n.large || n.keyed() || len(n.children) < 3 {
		return Puzzle{}, false
	}
	sizes := s.sizes()
	count := len(n.children)
	if count >= variant.MinSize*variant.MinSize && n.isMostlyCells() {
		size := sizes[max(0, slices.IndexFunc(sizes, func(size int) bool { return size*size == count }))]
		p := damaged(Error{Problem: LineLength, Count: count, Size: size})
		if size*size == count {
			p = s.withSize(size).fromLists(slices.Collect(slices.Chunk(n.children, size)), nil)
		}
		if p.Err == nil || count >= fewestLineCells && !n.children[0].isRow() || count == classicCells {
			return p, true
		}
	}
	var lists [][]*node
	rows := 0
	for _, child := range n.children {
		if lists = append(lists, child.children); child.isRow() {
			rows++
		}
	}
	if rows < 3 || 2*rows <= count {
		return Puzzle{}, false
	}
	// The rows give the size, unless their number is the damage.
	size := sizes[0]
	for _, width := range []int{count, len(lists[0]), len(n.children[0].text)} {
		if slices.Contains(sizes, width) && (width != count || n.children[count/2].row(width).err == nil) {
			size = width
			break
		}
	}
	if count != size {
		return damaged(Error{Problem: RowCount, Count: count, Size: size}), n.children[0].list || len(n.children[0].text) > 6
	}
	return s.withSize(size).fromLists(lists, n.children), true
}

// fromLists makes a puzzle of a list of cells for each row. parents are the
// rows' own nodes, or nil if the list was flat.
func (r rules) fromLists(lists [][]*node, parents []*node) Puzzle {
	rows := make([]*row, len(lists))
	var cells []cell
	var rowNumbers []int
	for i, list := range lists {
		parent := &node{list: true, children: list}
		if parents != nil {
			parent = parents[i]
		}
		rows[i] = parent.row(r.size)
		cells = append(cells, rows[i].cells...)
		for _, child := range list {
			if number, err := strconv.Atoi(child.member(rowNames).text); err == nil {
				rowNumbers = append(rowNumbers, number)
			}
		}
	}
	has := func(symbol byte) bool {
		return slices.ContainsFunc(cells, func(c cell) bool { return c.symbol == symbol })
	}
	switch {
	case !slices.IsSorted(rowNumbers):
		return damaged(Error{Problem: UnknownShape})
	case r.size <= classicSize && has('0') && has('.') && !has('0'+byte(r.size)):
		return damaged(Error{Problem: BadRow, Char: '0', Size: r.size}) // the digits count from 0
	}
	return r.makeGrid(rows)
}

// row reads a list of cells, or a string of them.
func (n *node) row(size int) *row {
	if !n.list {
		r := readRow(fold(n.text), size)
		r.number = n.line
		return &r
	}
	r := &row{number: n.line, size: size}
	for _, child := range n.children {
		c, ok := child.cell(size)
		if !ok {
			r.err = &Error{Problem: UnknownShape}
			if child.text != "" {
				r.err = &Error{Problem: BadRow, Char: []rune(child.text)[0]}
			}
			return r
		}
		r.cells = append(r.cells, c)
	}
	if len(r.cells) != size {
		r.err = &Error{Problem: RowLength, Count: len(r.cells)}
	}
	return r
}

// cell reads a symbol, a list of candidates, or an object with a value.
func (n *node) cell(size int) (cell, bool) {
	if !n.list {
		if !n.quoted && n.text != "." {
			return parseCell(strings.TrimSuffix(n.text, "."), size) // NumPy writes 5.
		}
		return parseCell(fold(n.text), size)
	}
	if n.keyed() {
		value := n.member(valueNames)
		if value.key == "" || value.list {
			return cell{}, false
		}
		c, ok := value.cell(size)
		if marks := n.member(markNames); c.blank() && marks.list {
			c.marks, _ = marks.digits(size)
		}
		c.entered = !c.blank() && strings.EqualFold(n.member(givenNames).text, "false")
		return c, ok
	}
	marks, ok := n.digits(size)
	if marks.Len() == 1 {
		return n.children[0].cell(size)
	}
	return cell{symbol: '.', marks: marks}, ok
}

// digits reads a list of rising numbers.
func (n *node) digits(size int) (set variant.Digits, ok bool) {
	for _, child := range n.children {
		number, err := strconv.Atoi(child.text)
		if err != nil || number <= int(set.Max()) || number > size {
			return 0, false
		}
		set |= variant.DigitsOf(variant.Digit(number))
	}
	return set, true
}

func (n *node) isCell() bool {
	_, ok := n.cell(classicSize)
	if !ok {
		_, ok = n.cell(variant.MaxSize)
	}
	return ok
}

func (n *node) isMostlyCells() bool {
	cells := 0
	for _, child := range n.children {
		if child.isCell() {
			cells++
		}
	}
	return 4*cells >= 3*len(n.children)
}

// isRow reports whether n could be a row of a grid, and is no 4×4 puzzle itself.
func (n *node) isRow() bool {
	if !n.list || len(n.children) == 16 {
		if r := n.row(16); r.err == nil && isSmallPuzzle(r.cells) {
			return false
		}
	}
	if !n.list {
		return n.quoted && len(n.text) >= variant.MinSize && resemblesRow(fold(n.text), 0)
	}
	return !n.keyed() && len(n.children) >= variant.MinSize && len(n.children) <= variant.MaxSize+2 && n.isMostlyCells()
}

// looksLikeCells reports whether n has enough digits and rows for a puzzle, and little else.
func (n *node) looksLikeCells() bool {
	cells, leaves := 0, 0
	var count func(*node)
	count = func(n *node) {
		for _, child := range n.children {
			switch {
			case child.list:
				count(child)
			case len(child.text) == 1 && isDigit(rune(child.text[0])), child.quoted && len(child.text) == classicSize && consistsOf(child.text, digits+blanks):
				cells += len(child.text)
				fallthrough
			default:
				leaves++
			}
		}
	}
	count(n)
	return cells >= fewestGivens && 4*cells > leaves && (leaves >= 4*classicSize || 3*cells >= 2*leaves)
}
