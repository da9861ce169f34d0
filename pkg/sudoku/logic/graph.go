package logic

import "github.com/numgames/numgames/pkg/sudoku"

// Chains see the puzzle as rules, each of which says that exactly one of some
// candidates is true: 81 rules for the cells, then one for each unit and digit.
const (
	cellRules = 81
	ruleCount = cellRules + 9*unitCount
)

// A node is the number of a candidate in a graph.
type node = uint16

// A fact says that a candidate is true or false: twice its node, plus 1 if true.
type fact uint16

func isTrue(n node) fact  { return fact(2*n + 1) }
func isFalse(n node) fact { return fact(2 * n) }

func (f fact) node() node     { return node(f >> 1) }
func (f fact) holds() bool    { return f&1 != 0 }
func (f fact) opposite() fact { return f ^ 1 }

// A graph holds the candidates of a position and the rules that join them.
type graph struct {
	candidates []Candidate // by node
	rulesOf    [][4]uint16 // by node: its cell, box, row and column
	sizes      [ruleCount]uint8
	members    [ruleCount][9]node

	// Buffers that the searches use again from one step to the next.
	words       []uint64
	assumptions []implications
}

// buildGraph returns the graph of the position, valid until the next call.
func (p *Position) buildGraph() *graph {
	if p.graph == nil {
		p.graph = new(graph)
	}
	g := p.graph
	g.candidates, g.rulesOf, g.sizes = g.candidates[:0], g.rulesOf[:0], [ruleCount]uint8{}
	for c := range p.open.all() {
		for d := range p.marks[c].all() {
			rules := [4]uint16{uint16(c)}
			for i, u := range &p.unitsOf[c] {
				rules[i+1] = uint16(cellRules + 9*int(u) + d)
			}
			for _, r := range &rules {
				g.members[r][g.sizes[r]] = node(len(g.candidates))
				g.sizes[r]++
			}
			g.candidates, g.rulesOf = append(g.candidates, candidate(c, d)), append(g.rulesOf, rules)
		}
	}
	return g
}

func (g *graph) membersOf(rule uint16) []node { return g.members[rule][:g.sizes[rule]] }

// unitOfRule returns the unit that a rule is about, or zero for a cell's rule.
func unitOfRule(rule uint16) sudoku.Unit {
	if rule < cellRules {
		return sudoku.Unit{}
	}
	return unit(int(rule-cellRules) / 9)
}

// conclude makes a step of a fact that has been proved.
func (g *graph) conclude(technique Technique, rating Rating, f fact, reason Reason, chains ...Chain) *Step {
	step := &Step{Technique: technique, Rating: rating, Pattern: patternOf(chains...), Reason: reason}
	if proved := []Candidate{g.candidates[f.node()]}; f.holds() {
		step.Place = proved
	} else {
		step.Eliminate = proved
	}
	return step
}

func patternOf(chains ...Chain) []Candidate {
	var pattern []Candidate
	for _, chain := range chains {
		for _, link := range chain {
			pattern = append(pattern, link.Candidate)
		}
	}
	return pattern
}
