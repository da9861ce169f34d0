package abcmd

import "github.com/numgames/numgames/pkg/ab"

// An explanationRecord is what one clue adds to those before it.
type explanationRecord struct {
	Clue       string            `json:"clue"`
	Candidates int               `json:"candidates"`
	Absent     string            `json:"absent"`
	Present    string            `json:"present"`
	Fixed      []placementRecord `json:"fixed"`
	Excluded   []placementRecord `json:"excluded"`
}

type placementRecord struct {
	Symbol string `json:"symbol"`
	Place  int    `json:"place"` // from 1
}

func explanationRecords(rules ab.Rules, clues []ab.Clue) ([]explanationRecord, error) {
	steps, err := rules.Explain(clues)
	records := make([]explanationRecord, len(steps))
	for i, f := range steps {
		records[i] = explanationRecord{
			Clue: clues[i].String(), Candidates: f.Candidates, Absent: f.Absent, Present: f.Present,
			Fixed: placementRecords(f.Fixed), Excluded: placementRecords(f.Excluded),
		}
	}
	return records, err
}

func placementRecords(placements []ab.Placement) []placementRecord {
	records := make([]placementRecord, len(placements))
	for i, p := range placements {
		records[i] = placementRecord{Symbol: string(p.Symbol), Place: p.Place + 1}
	}
	return records
}
