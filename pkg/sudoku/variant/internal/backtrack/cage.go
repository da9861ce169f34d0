package backtrack

// A Cage is a set of cells that hold different digits with a given sum.
type Cage struct {
	Sum   int
	Cells []int
}

// A unit is a house or a cage.
type unit struct {
	sum, count int
	cells      [MaxSize]uint8
}

// addUnit returns false if there is no room for another.
func (s *Solver) addUnit(cells cellSet, sum int) bool {
	u := len(s.units)
	if u > unitMask {
		return false
	}
	added := unit{sum: sum}
	for c := range cells.all() {
		added.cells[added.count] = uint8(c)
		added.count++
		s.unitsOf[c] |= 1 << u
	}
	s.units, s.unitCells[u] = append(s.units, added), cells
	return true
}

func (s *Solver) loadCages() bool {
	for _, cage := range s.Cages {
		cells := setOf(cage.Cells...)
		separate(&s.peers, cells)
		switch {
		case cage.Sum > s.houseSum():
			return false
		case len(cage.Cells) == 1:
			if cage.Sum > s.size || !s.remove(cage.Cells[0], ^digits(1<<(cage.Sum-1))) {
				return false
			}
		case !s.addUnit(cells, cage.Sum):
			// At most five of 40 cages are left over, and the peers keep their digits apart.
			s.addEquation(cells, cellSet{}, cage.Sum)
		}
		for _, c := range cage.Cells {
			s.blame[c] += uint32(MaxSize / len(cage.Cells))
		}
	}
	s.checkAllSums()
	return true
}

// checkAllSums marks every cage and equation as changed.
func (s *Solver) checkAllSums() {
	s.changedUnits = 1<<len(s.units) - 1
	s.changedEquations = 1<<len(s.equations) - 1
}

// checkCage removes the candidates that fit no combination of the cage, and
// notes the digits that every combination has. No singles may be pending.
func (s *Solver) checkCage(u int) bool {
	u &= unitMask
	cage := &s.units[u]
	var open [digitMask + 1]uint8
	var candidates, supported [digitMask + 1]lanes
	var used, union digits
	count := 0
	for _, c := range cage.cells[:cage.count] {
		set := s.candidates[c&cellMask]
		filled := allIf(atMostOne(set))
		open[count&digitMask], candidates[count&digitMask] = c, inEachLane(set)
		used, union = used|set&digits(filled), union|set
		count += 1 + int(filled)
	}
	sum, needs := cage.sum-int(s.sum[used&allDigits]), s.needs[u]&^used
	if count == 0 || sum <= 0 {
		return count == 0 && sum == 0
	}
	var optional lanes // the digits that some combination lacks
	for _, combinations := range s.combinations[count][sum] {
		misfits := combinations&^inEachLane(union&^used) | inEachLane(needs)&^combinations
		if combinations &^= misfits.occupied(); combinations != 0 {
			combinations = arrange(candidates[:count], combinations, supported[:count])
			optional |= combinations.occupied() &^ combinations
		}
	}
	if supported[0] == 0 {
		return false
	}
	for i, c := range open[:count] {
		if lost := s.candidates[c&cellMask] &^ supported[i&digitMask].union(); lost != 0 {
			s.remove(int(c), lost)
		}
	}
	for needs = allDigits &^ optional.union() &^ needs; needs != 0; needs &= needs - 1 {
		d := lowest(needs) & digitMask
		s.needs[u] |= 1 << d
		s.required[d] |= 1 << u
		s.changedDigits |= 1 << d
		s.changedPlaces[d] |= 1 << u
	}
	return true
}

// arrange tries to fit each combination into the cells, by naked and hidden
// singles. It returns those that fit, and adds to supported the digits that they
// leave to each cell.
func arrange(candidates []lanes, combinations lanes, supported []lanes) lanes {
	var room [MaxSize]lanes
	cells := room[:len(candidates)]
	var once, twice, filled, faults lanes
	for i, set := range candidates {
		set &= combinations
		cells[i] = set
		single := set &^ set.withoutLowest().occupied()
		faults |= filled&single | set.vacant()
		once, twice, filled = once|set, twice|once&set, filled|single
	}
	for {
		combinations &^= (faults | combinations&^once).occupied()
		hidden, taken := once&^twice&^filled&combinations, filled&twice&combinations
		if hidden|taken == 0 {
			break
		}
		once, twice, filled, faults = 0, 0, 0, 0
		for i, set := range cells {
			own := set & hidden
			set = own | set&^own.occupied()&^(taken&set.withoutLowest().occupied())
			cells[i] = set
			single := set &^ set.withoutLowest().occupied()
			faults |= filled&single | set.vacant() | own.withoutLowest()
			once, twice, filled = once|set, twice|once&set, filled|single
		}
	}
	for i, set := range cells {
		supported[i] |= set & combinations
	}
	return combinations
}
