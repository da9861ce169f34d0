package main

const depthBits = 6

// The state. Cells, and the 27 triads of each direction, are in reading order.
var (
	state []*field

	cells   = newField("cells", 10*81, "[81*digit+cell]: the digit is a candidate; for digit 0, the cell is open")
	level   = newField("level", depthBits*81, "[81*bit+cell]: the depth at which the cell was filled, or the current one")
	guessed = newField("guessed", 81, "[cell]: holds a guess that has another digit to try")

	free   = newField("free", 81, "[cell]: open, and no hidden single has taken it in this pass")
	pair   = newField("pair", 81, "[cell]: has two candidates")
	few    = newField("few", 81, "[cell]: has two or three candidates")
	better = newField("better", 81, "[cell]: a better guess than any earlier cell")

	placed = newField("placed", 9, "[box]: the digit in hand fills a cell of the box")
	across = newField("across", 27, "[triad]: the digit in hand is in these three cells of a row")
	down   = newField("down", 27, "[triad]: the digit in hand is in these three cells of a column")
	keep   = newField("keep", 27, "[triad]: the digit in hand may stay in these three cells of a row")

	openAcross = newField("openAcross", 2*9, "[2*triad+bit]: open cells in a row triad of the band in hand")
	openDown   = newField("openDown", 2*27, "[2*triad+bit]: open cells in a column triad")
	openBox    = newField("openBox", 4, "[bit]: open cells in the box in hand")
	nearPeers  = newField("nearPeers", 4*27, "[4*triad+bit]: open cells in a row triad's row and box")
	farPeers   = newField("farPeers", 3*27, "[3*triad+bit]: open cells in the rest of a column triad's column")
	bestPeers  = newField("bestPeers", 5, "[bit]: the most open peers of any cell so far")

	offered  = newField("offered", 9, "[digit-1]: a candidate of the cell to guess")
	unwanted = newField("unwanted", 9, "[digit-1]: any but the digit to try now")
	above    = newField("above", 9, "[digit-1]: the frame above the one in hand, as it was")

	depth     = newField("depth", depthBits, "[bit]: the number of guesses that have another digit to try")
	nextDepth = newField("nextDepth", depthBits, "[bit]: the depth after this step")

	alive        = newField("alive", 1, "no contradiction has been found")
	unfinished   = newField("unfinished", 1, "some digit has two places in a box")
	progress     = newField("progress", 1, "the second pass filled a cell")
	anyPair      = newField("anyPair", 1, "some cell has two candidates")
	anyFew       = newField("anyFew", 1, "some cell has two or three candidates")
	fresh        = newField("fresh", 1, "the lane has just been given a puzzle")
	backtracking = newField("backtracking", 1, "the lane goes back to its latest guess")
	guessing     = newField("guessing", 1, "the lane makes a new guess")
	exhausted    = newField("exhausted", 1, "the lane tries the last digit of a guess")
	vacant       = newField("vacant", 1, "the lane's puzzle is over")

	stack    = newField("stack", 9*(1<<depthBits+1), "[9*frame+digit-1]: still to try in a guessed cell; frame 0 is the latest")
	solution = newField("solution", 9*4*8, "[32*row+8*bit+byte]: a bit of the digits in a row's first eight cells; see encode")
	lowParts = newField("lowParts", 3, "[n]: constant, the low half of every 16<<n bits")
)

func newField(name string, planes int, doc string) *field {
	f := &field{name: name, planes: planes, doc: doc, offset: statePlanes()}
	state = append(state, f)
	return f
}

func statePlanes() (n int) {
	for _, f := range state {
		n += f.planes
	}
	return n
}

func open(cell index) *signal { return cells.get(cell) }
