package backtrack

// lanes holds six sets of digits side by side, so that one operation works on
// six combinations of a cage. Above each set is a clear bit that stops carries.
type lanes uint64

const (
	laneWidth       = MaxSize + 1
	laneCount       = 6
	laneOnes  lanes = (1<<(laneWidth*laneCount) - 1) / (1<<laneWidth - 1)
	laneFull        = laneOnes * allDigits
	laneTops        = laneOnes << MaxSize
)

func inEachLane(set digits) lanes { return lanes(set) * laneOnes }

// appendLane adds a set that is not empty to a list, which takes a new word when
// its last is full.
func appendLane(list []lanes, set digits) []lanes {
	last := len(list) - 1
	if last < 0 || list[last].vacant() == 0 {
		return append(list, lanes(set))
	}
	list[last] = list[last]<<laneWidth | lanes(set)
	return list
}

// occupied fills the lanes that are not empty.
func (l lanes) occupied() lanes {
	tops := (l + laneFull) & laneTops
	return tops - tops>>MaxSize
}

// vacant has one digit in each lane that is empty.
func (l lanes) vacant() lanes { return laneTops &^ (l + laneFull) >> MaxSize }

func (l lanes) withoutLowest() lanes { return l & (l + laneFull) }

func (l lanes) union() digits {
	l |= l >> (3 * laneWidth)
	return digits(l|l>>laneWidth|l>>(2*laneWidth)) & allDigits
}
