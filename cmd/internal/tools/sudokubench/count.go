package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
)

// countLimit keeps a rare puzzle with a huge count from being the whole benchmark.
const countLimit = "5000000"

// countSolutions times counting on puzzles that have lost one given, and then
// the one with most solutions on one core and on two.
func (b *bench) countSolutions() error {
	if len(b.files) != 1 {
		return errors.New("count takes one file")
	}
	originals, err := readPuzzles(b.files[0])
	if err != nil {
		return err
	}
	puzzles := permutedCopies(originals, cmp.Or(b.count, 20), b.rng)
	for i := range puzzles {
		for before := puzzles[i]; puzzles[i] == before && before != (sudoku.Grid{}); {
			puzzles[i][b.rng.IntN(len(before))] = 0
		}
	}
	field := slices.Concat(b.peers, b.ours.with("sudoku", "count", "--jobs", "1", "--limit"))
	timings, err := b.race(field.with(countLimit), asLines(puzzles), b.runs)
	if err != nil {
		return err
	}
	counts, err := agreedCounts(len(puzzles), timings)
	if err != nil {
		return err
	}
	total, most := 0, slices.Index(counts, slices.Max(counts))
	for _, n := range counts {
		total += n
	}
	b.rateHeader("Solutions")
	b.rateRow(fmt.Sprintf("%d puzzles less one given", len(puzzles)), total, timings)

	b.coresHeader("Solutions")
	count := b.ours[0].with("sudoku", "count", "--limit", countLimit)
	_, err = b.coresRow("the one with most", counts[most], count, asLines(puzzles[most:most+1]))
	return err
}

// agreedCounts returns the numbers that every program printed.
func agreedCounts(puzzles int, timings []timing) (agreed []int, err error) {
	for _, t := range timings {
		var counts []int
		for word := range strings.FieldsSeq(t.output) {
			n, err := strconv.Atoi(strings.TrimSuffix(word, "+"))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", t.name, err)
			}
			counts = append(counts, n)
		}
		if len(counts) != puzzles {
			return nil, fmt.Errorf("%s printed %d counts for %d puzzles", t.name, len(counts), puzzles)
		}
		if agreed != nil && !slices.Equal(counts, agreed) {
			return nil, fmt.Errorf("%s counts %v, and %s counts %v", timings[0].name, agreed, t.name, counts)
		}
		agreed = counts
	}
	return agreed, nil
}
