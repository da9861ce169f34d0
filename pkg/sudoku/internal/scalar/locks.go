package scalar

import "sync"

// columns returns bit c for each column that has one of the cells.
func columns(cells band) band { return (cells | cells>>9 | cells>>18) & firstRow }

// aloneInRow returns the cells that are alone in their rows. No row is empty.
func aloneInRow(cells band) band {
	const lastColumn = firstColumn << 8
	extra := cells & (cells - firstColumn)
	crowded := ((extra&^lastColumn + (wholeBand - lastColumn)) | extra) & lastColumn
	return cells &^ (crowded >> 8 * firstRow)
}

// lockColumns takes bit 9*band + column for each column triad that holds a
// digit, and keeps those that leave the other two bands the other two columns
// of the box.
func lockColumns(triads band) band {
	const left = 0o111_111_111
	sideways := func(x band) band { return x>>1&(3*left) | x&left<<2 }
	upwards := func(x band) band { return x>>9 | x&firstRow<<18 }
	below1 := upwards(triads)
	below2 := upwards(below1)
	return triads & sideways(below1&sideways(below2)|below2&sideways(below1))
}

type tables struct {
	boxes  [512]uint8 // from the cells of a row to the boxes that they are in
	usable [512]band  // from row triads to the cells of those that fit the other rows
	peers  [81][3]band
}

// lockRows keeps the cells that let a digit use each row and box of a band once.
func (t *tables) lockRows(cells band) band {
	triads := band(t.boxes[cells&firstRow]) | band(t.boxes[cells>>9&firstRow])<<3 | band(t.boxes[cells>>18&firstRow])<<6
	return cells & t.usable[triads&firstRow]
}

var sharedTables = sync.OnceValue(func() *tables {
	var t tables
	for set := range 512 {
		for box := range 3 {
			if set>>(3*box)&7 != 0 {
				t.boxes[set] |= 1 << box
			}
		}
		for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			a, b, c := order[0], 3+order[1], 6+order[2]
			if set>>a&(set>>b)&(set>>c)&1 == 1 {
				t.usable[set] |= 7<<(3*a) | 7<<(3*b) | 7<<(3*c)
			}
		}
	}
	for cell := range t.peers {
		column := firstColumn << (cell % 9)
		t.peers[cell] = [3]band{column, column, column}
		t.peers[cell][cell/27] |= rowOf(cell%27) | firstBox<<(cell%9/3*3)
	}
	return &t
})
