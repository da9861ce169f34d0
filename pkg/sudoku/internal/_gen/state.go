package main

const depthBits = 6

// The state of package lanes. Cells, and the 27 triads of each direction, are in reading order.
var (
	lanes layout

	cells   = lanes.add("cells", 9*81, "[81*(digit-1)+cell]: the digit is a candidate")
	isOpen  = lanes.add("open", 81, "[cell]: not filled yet")
	level   = lanes.add("level", depthBits*81, "[81*bit+cell]: the depth at which the cell was filled, or the current one")
	guessed = lanes.add("guessed", 81, "[cell]: holds a guess that has another digit to try")

	free   = lanes.add("free", 81, "[cell]: open, and no hidden single has taken it in this pass")
	pair   = lanes.add("pair", 81, "[cell]: has two candidates")
	few    = lanes.add("few", 81, "[cell]: has two or three candidates")
	better = lanes.add("better", 81, "[cell]: a better guess than any earlier cell")

	placed = lanes.add("placed", 9, "[box]: the digit in hand fills a cell of the box")
	across = lanes.add("across", 27, "[triad]: the digit in hand is in these three cells of a row")
	down   = lanes.add("down", 27, "[triad]: the digit in hand is in these three cells of a column")
	keep   = lanes.add("keep", 27, "[triad]: the digit in hand may stay in these three cells of a row")

	openAcross = lanes.add("openAcross", 2*9, "[2*triad+bit]: open cells in a row triad of the band in hand")
	openDown   = lanes.add("openDown", 2*27, "[2*triad+bit]: open cells in a column triad")
	openBox    = lanes.add("openBox", 4, "[bit]: open cells in the box in hand")
	nearPeers  = lanes.add("nearPeers", 4*27, "[4*triad+bit]: open cells in a row triad's row and box")
	farPeers   = lanes.add("farPeers", 3*27, "[3*triad+bit]: open cells in the rest of a column triad's column")
	bestPeers  = lanes.add("bestPeers", 5, "[bit]: the most open peers of any cell so far")

	offered  = lanes.add("offered", 9, "[digit-1]: a candidate of the cell to guess")
	unwanted = lanes.add("unwanted", 9, "[digit-1]: any but the digit to try now")
	above    = lanes.add("above", 9, "[digit-1]: the frame above the one in hand, as it was")

	depth     = lanes.add("depth", depthBits, "[bit]: the number of guesses that have another digit to try")
	nextDepth = lanes.add("nextDepth", depthBits, "[bit]: the depth after this step")

	alive        = lanes.add("alive", 1, "no contradiction has been found")
	unfinished   = lanes.add("unfinished", 1, "some digit has two places in a box")
	progress     = lanes.add("progress", 1, "the second pass filled a cell")
	anyPair      = lanes.add("anyPair", 1, "some cell has two candidates")
	anyFew       = lanes.add("anyFew", 1, "some cell has two or three candidates")
	fresh        = lanes.add("fresh", 1, "the lane has just been given a puzzle")
	backtracking = lanes.add("backtracking", 1, "the lane goes back to its latest guess")
	guessing     = lanes.add("guessing", 1, "the lane makes a new guess")
	exhausted    = lanes.add("exhausted", 1, "the lane tries the last digit of a guess")
	vacant       = lanes.add("vacant", 1, "the lane's puzzle is over")

	stack    = lanes.add("stack", 9*(1<<depthBits+1), "[9*frame+digit-1]: still to try in a guessed cell; frame 0 is the latest")
	packed   = lanes.add("packed", 5*64, "[64*n+lane]: cells 16n to 16n+15 of one lane's grid, four bits each")
	lastCell = lanes.add("lastCell", 4, "[bit]: the given in cell 80, which does not fit in packed")
)

func open(cell index) *signal { return isOpen.get(cell) }
