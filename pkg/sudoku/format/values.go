package format

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku/game"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

const saveFormat = "numgames sudoku"

// A search finds the puzzles in a tree of nodes. The first plain one sets the
// size of the parser, if it has none yet.
type search struct {
	*lineParser
	oneLine bool
}

func (s search) puzzlesIn(n *node) []Puzzle {
	p, found := s.puzzleOf(n)
	if !found {
		if puzzles := s.puzzlesAmong(n); len(puzzles) > 0 || !n.looksLikeCells() {
			return puzzles
		}
		p = damaged(Error{Problem: UnknownShape})
	}
	if s.size == 0 && p.Err == nil && findID(n.text) == "" && !n.isSave() {
		s.size = p.size()
	}
	p.at(n.line)
	return []Puzzle{p}
}

// puzzleOf reads a node that is one puzzle, sound or damaged.
func (s search) puzzleOf(n *node) (Puzzle, bool) {
	switch {
	case n.isSave():
		return s.readSave(n), true
	case n.list:
		return s.gridOf(n)
	case len(n.text) < variant.MinSize*variant.MinSize && !isRounded(n.text), isDate(n.text):
		return Puzzle{}, false
	}
	// Shorter damage could be a hash or a UUID.
	p := s.readField(fold(n.text))
	return p, p.Err == nil || p.Err.Problem != NoCells && (p.Err.Problem != LineLength || 2*p.Err.Count > max(p.Err.Size*p.Err.Size, classicCells))
}

// puzzlesAmong reads the children of a list or the members of an object.
func (s search) puzzlesAmong(n *node) []Puzzle {
	found := make([][]Puzzle, len(n.children))
	main := s.mainMember(n, found)
	for i, child := range n.children {
		if i != main && !s.isAnswerName(child.key) {
			found[i] = s.puzzlesIn(child)
		}
	}
	if main < 0 {
		main = s.unnamedMain(n, found)
	}
	if main >= 0 {
		s.dropCompanions(n, found, main)
	} else {
		s.keepPlaces(n, found)
	}
	return slices.Concat(found...)
}

// mainMember reads the member whose name says that it is the puzzle, and returns
// its index, or -1.
func (s search) mainMember(n *node, found [][]Puzzle) int {
	if !n.keyed() {
		return -1
	}
	names := make([]string, len(n.children))
	for i, child := range n.children {
		names[i] = child.key
	}
	named := s.puzzleColumns(names)
	for _, i := range named {
		if found[i] = s.puzzlesIn(n.children[i]); len(found[i]) > 0 {
			return i
		}
	}
	// A name such as "puzzle": 17 may be a number for the grid in another member.
	hasPuzzle := func(child *node) bool {
		return !s.isAnswerName(child.key) && slices.ContainsFunc(s.puzzlesIn(child), func(p Puzzle) bool { return !p.full() })
	}
	for _, i := range named {
		member := n.children[i]
		sure := plainName(member.key) == puzzleNames[0] || slices.ContainsFunc(names, answerNames.has) || cellsIn(member.text, classicSize) >= fewestRowCells
		if sure && !member.large && !slices.ContainsFunc(n.children, hasPuzzle) {
			found[i] = []Puzzle{s.notAPuzzle(member)}
			return i
		}
	}
	return -1
}

// notAPuzzle says why a node that should have been a puzzle is none.
func (s search) notAPuzzle(n *node) Puzzle {
	p := s.readField(fold(n.text))
	if n.list {
		p = damaged(Error{Problem: UnknownShape})
	} else if n.text == "" {
		p = damaged(Error{Problem: LineLength, Size: s.sizes()[0]})
	}
	p.at(n.line)
	return p
}

// unnamedMain returns the one unfinished puzzle in a record that has no name for
// it, or -1. A record is a line of JSON Lines, or an object with the answer asked for.
func (s search) unnamedMain(n *node, found [][]Puzzle) int {
	main := -1
	if !s.oneLine && !slices.ContainsFunc(n.children, func(child *node) bool { return s.isAnswerName(child.key) }) {
		return main
	}
	for i, puzzles := range found {
		if len(puzzles) == 1 && !puzzles[0].full() && !answerNames.has(n.children[i].key) {
			if main < 0 {
				main = i
			} else if !n.keyed() || puzzles[0].Err != nil || !puzzles[0].accompanies(&found[main][0]) {
				return -1
			}
		}
	}
	if main >= 0 && !n.keyed() && !s.solves(found, main) {
		return -1
	}
	return main
}

// solves reports whether every other grid found keeps the givens of the main one.
func (s search) solves(found [][]Puzzle, main int) bool {
	givens := found[main][0].Clues().Givens
	for _, other := range slices.Concat(found...) {
		cells := other.Clues().Givens
		if other.Err != nil || !slices.EqualFunc(givens, cells, func(a, b variant.Digit) bool { return a == 0 || a == b }) {
			return false
		}
	}
	return true
}

// dropCompanions removes from found the solutions and attempts beside the main
// puzzle. As in CSV, "puzzle" in JSON Lines is the one column that is read.
func (s search) dropCompanions(n *node, found [][]Puzzle, main int) {
	p := &found[main][0]
	alone := len(found[main]) == 1
	onlyColumn := s.oneLine && n.children[main].key == puzzleNames[0]
	for i, child := range n.children {
		if alone && s.isAnswerName(child.key) {
			p.Answer = s.answerIn(child, p)
		}
		if i == main || len(found[i]) == 0 {
			continue
		}
		hasObjects := child.keyed() || slices.ContainsFunc(child.children, (*node).keyed)
		ownPuzzle := slices.ContainsFunc(found[i], func(other Puzzle) bool { return p.Err == nil && !other.accompanies(p) })
		if answerNames.has(child.key) || alone && (!ownPuzzle || onlyColumn && !hasObjects) {
			p.noteBeside(&found[i][0], child.key)
			found[i] = nil
		}
	}
}

func (s search) answerIn(n *node, p *Puzzle) *Puzzle {
	if !n.list {
		return s.readAnswer(p, fold(n.text))
	}
	plain := search{lineParser: &lineParser{rules: rules{size: p.size()}}}
	if answers := plain.puzzlesIn(n); len(answers) == 1 {
		return &answers[0]
	}
	return new(plain.notAPuzzle(n))
}

// keepPlaces reports the odd ones out in a list of mostly puzzles, so that each
// answer keeps the place of its puzzle.
func (s search) keepPlaces(n *node, found [][]Puzzle) {
	puzzles := 0
	for _, some := range found {
		if len(some) == 1 && !some[0].full() {
			puzzles++
		}
	}
	// Beside a solution with no puzzle, a long list is a puzzle that we cannot read.
	unexplained := len(slices.Concat(found...)) == 1 && n.member(answerNames).key != "" && puzzles == 0
	for i, child := range n.children {
		scrap := child.quoted && len(child.text) > 2*classicSize && consistsOf(child.text, digits+blanks)
		if len(found[i]) == 0 && (puzzles > 0 && scrap || unexplained && child.nodes >= variant.MinSize*variant.MinSize || 2*puzzles > len(found) && child.key == "" && !child.keyed()) {
			found[i] = []Puzzle{s.notAPuzzle(child)}
		}
	}
}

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
		if !n.quoted && len(n.text) > 1 {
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
	_, small := n.cell(classicSize)
	_, large := n.cell(variant.MaxSize)
	return small || large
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
	if r := n.row(16); r.err == nil && isSmallPuzzle(r.cells) {
		return false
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

func (n *node) keyed() bool {
	return slices.ContainsFunc(n.children, func(child *node) bool { return child.key != "" })
}

// member returns the member that has one of the names, or an empty node.
func (n *node) member(names vocabulary) *node {
	for _, child := range n.children {
		if child.key != "" && names.has(child.key) {
			return child
		}
	}
	return &node{}
}

func (n *node) isSave() bool {
	return slices.ContainsFunc(n.children[:min(len(n.children), 16)], func(child *node) bool { return child.key == "format" && child.text == saveFormat })
}

func (r rules) readSave(n *node) Puzzle {
	saved, err := game.Decode(n.appendJSON(nil))
	if err != nil {
		return damaged(Error{Problem: BadSave, Cause: err})
	}
	return r.puzzle(saved.Puzzle(), &Progress{Entries: saved.Entries(), Marks: saved.Marks()})
}

func (n *node) appendJSON(text []byte) []byte {
	quote := func(s string) []byte {
		quoted, _ := json.Marshal(s) // a string always marshals
		return quoted
	}
	switch {
	case n.quoted:
		return append(text, quote(n.text)...)
	case !n.list:
		return append(text, n.text...)
	}
	ends := "[]"
	if n.keyed() {
		ends = "{}"
	}
	text = append(text, ends[0])
	for i, child := range n.children {
		if i > 0 {
			text = append(text, ',')
		}
		if child.key != "" {
			text = append(append(text, quote(child.key)...), ':')
		}
		text = child.appendJSON(text)
	}
	return append(text, ends[1])
}
