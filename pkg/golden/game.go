package golden

import (
	"cmp"
	"slices"
	"strings"
)

// A Standing is one player's record over a game.
type Standing struct {
	Rank   int    `json:"rank"` // equal totals share a rank: 1, 1, 3
	Name   string `json:"name"`
	AI     bool   `json:"ai,omitempty"`
	Total  int    `json:"total"`
	Rounds int    `json:"rounds"` // rounds played
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
}

// A Game numbers rounds, recognises returning players and keeps their totals.
// It does not keep the rounds, so its size depends on the players alone.
type Game struct {
	rules   Rules
	rounds  int
	players []Standing     // in order of joining
	byKey   map[string]int // index into players
}

// NewGame starts a game. The error is that of [Rules.Validate].
func NewGame(rules Rules) (*Game, error) { return ResumeGame(rules, 0, nil) }

// ResumeGame continues a game that had these standings after so many rounds.
func ResumeGame(rules Rules, rounds int, standings []Standing) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	g := &Game{rules: rules, rounds: rounds, players: slices.Clone(standings), byKey: map[string]int{}}
	for i, s := range standings {
		g.byKey[NameKey(s.Name)] = i
	}
	return g, nil
}

// Play scores the next round as [Rules.Score] does, with each name as it was
// first typed. After an error the game is unchanged.
func (g *Game) Play(entries []Entry) (Round, error) {
	keys, err := g.rules.checkRound(entries)
	if err != nil {
		return Round{}, err
	}
	round := g.rules.score(entries)
	g.rounds++
	round.Number = g.rounds
	for i := range round.Players {
		result := &round.Players[i]
		player := g.player(keys[i], result.Entry)
		player.add(*result)
		result.Name, result.Total = player.Name, player.Total
	}
	return round, nil
}

func (g *Game) player(key string, e Entry) *Standing {
	i, known := g.byKey[key]
	if !known {
		i = len(g.players)
		g.byKey[key] = i
		g.players = append(g.players, Standing{Name: strings.TrimSpace(e.Name), AI: e.AI})
	}
	return &g.players[i]
}

func (s *Standing) add(r Result) {
	s.Total += r.Points
	s.Rounds++
	if r.Won {
		s.Wins++
	}
	if r.Lost {
		s.Losses++
	}
}

// Standings returns the players from the highest total down. Equal totals are
// in order of joining.
func (g *Game) Standings() []Standing {
	standings := slices.Clone(g.players)
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Total, a.Total) })
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i].Total == standings[i-1].Total {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}
