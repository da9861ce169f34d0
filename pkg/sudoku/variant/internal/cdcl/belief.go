package cdcl

import "math/bits"

// The constants were tuned on random 25×25 puzzles with 45% of the cells given,
// which are the hardest.
const (
	// Easy puzzles are solved before this many conflicts, and never pay for beliefs.
	conflictsBeforeBeliefs = 20
	decisionsPerUpdate     = 8
	// damping is the share of a message that an update keeps.
	damping float32 = 0.3
	// oddsInflation inflates the total odds of a choice. Without it, the many short cycles
	// of a sudoku make beliefs far too sure.
	oddsInflation float32 = 1.2
)

// beliefs estimate how likely each variable is to hold, by belief propagation.
// Each choice sends a message to each of its variables: the odds that the others
// leave to it. A variable's odds are the product of its messages.
type beliefs struct {
	odds     []float32 // by variable; empty until they are needed
	messages []float32 // by slot
}

// refreshBeliefs is called before each decision.
func (s *Solver) refreshBeliefs() {
	if s.conflicts < conflictsBeforeBeliefs {
		return
	}
	updates := 0
	if s.decisions%decisionsPerUpdate == 0 {
		updates++
	}
	if len(s.levels) == 0 {
		updates += 3
	}
	if len(s.odds) == 0 {
		s.resetBeliefs()
		updates += 5
	}
	for range updates {
		for choice, live := range s.live {
			if !atMostOne(live) {
				s.sendMessages(choice, live)
			}
		}
	}
}

func (s *Solver) resetBeliefs() {
	s.odds, s.messages = zeroed(s.odds, len(s.slots)), zeroed(s.messages, len(s.members))
	for v, in := range s.slots {
		s.odds[v] = 1
		for _, at := range in.of[:in.count] {
			s.messages[at] = 1
		}
	}
}

// sendMessages rounds each product with a conversion. Otherwise some processors
// would fuse it with the sum, and find another solution first.
func (s *Solver) sendMessages(choice int, live uint32) {
	const leastMessage, mostMessage = 1e-5, 1e5 // six of them multiply within a float32
	members, messages := (*[32]variable)(s.members[choice<<5:]), (*[32]float32)(s.messages[choice<<5:])
	var fromOthers [32]float32
	var total float32
	for rest := live; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros32(rest) & 31
		fromOthers[i] = s.odds[members[i]] / messages[i]
		total += fromOthers[i]
	}
	total = float32(total * oddsInflation)
	for rest := live; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros32(rest) & 31
		message := min(max(1/(total-fromOthers[i]), leastMessage), mostMessage)
		messages[i] = float32(damping*messages[i]) + float32((1-damping)*message)
		s.odds[members[i]] = float32(fromOthers[i] * messages[i])
	}
}

// likelihood ranks the variables of a cell. Until there are beliefs, it prefers
// the digit with the fewest other places.
func (s *Solver) likelihood(v variable) float32 {
	if len(s.odds) > 0 {
		return s.odds[v]
	}
	in, ways := &s.slots[v], 1
	for _, at := range in.of[:in.count] {
		ways *= bits.OnesCount32(s.live[at.choice()])
	}
	return 1 / float32(ways)
}
