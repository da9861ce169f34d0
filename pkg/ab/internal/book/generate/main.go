// Generate works out the strategy books from scratch. The same program writes the same
// bytes on every platform.
//
//	go run ./pkg/ab/internal/book/generate [-dir DIR] [BOOK...]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/book"
	"github.com/numgames/numgames/pkg/ab/internal/search"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A recipe makes a whole strategy or, if opening is set, an opening.
type recipe struct {
	rules   space.Rules
	whole   search.Limits
	opening search.OpeningLimits
}

func recipes() []recipe {
	distinct := func(length, symbols int) space.Rules { return space.Rules{Length: length, Symbols: symbols} }
	repeats := func(length, symbols int) space.Rules {
		return space.Rules{Length: length, Symbols: symbols, Repeats: true}
	}
	noZero := func(length int) space.Rules { return space.Rules{Length: length, Symbols: 10, NoLeadingZero: true} }
	proven := func(rules space.Rules) recipe { return recipe{rules: rules, whole: search.MaxLimits(rules)} }
	return []recipe{
		proven(distinct(3, 10)),
		proven(distinct(4, 10)),
		{rules: distinct(5, 10), whole: search.Limits{Width: 256, Prove: 64}},
		{rules: distinct(6, 10), whole: search.Limits{Width: 64}},
		{rules: distinct(7, 10), whole: search.Limits{Width: 64}},
		{rules: distinct(8, 10), opening: search.OpeningLimits{Forecasts: 120, Playouts: 5}},
		{rules: distinct(9, 10), opening: search.OpeningLimits{Forecasts: 160, Playouts: 3}},
		{rules: distinct(10, 10), opening: search.OpeningLimits{Forecasts: 160, Playouts: 3}},

		proven(distinct(3, 9)),
		proven(distinct(4, 9)),
		proven(noZero(3)),
		{rules: noZero(4), whole: search.Limits{Width: 64, Prove: 256}},
		{rules: noZero(5), whole: search.Limits{Width: 16}},

		proven(repeats(3, 10)),
		proven(repeats(4, 6)),
		proven(repeats(4, 7)),
		proven(repeats(5, 4)),
		{rules: repeats(4, 8), whole: search.Limits{Width: 64, Prove: 128}},
		{rules: repeats(4, 10), whole: search.Limits{Width: 16, Prove: 64}},
		{rules: repeats(5, 8), whole: search.Limits{Width: 16}},
	}
}

func main() {
	log.SetFlags(0)
	dir := flag.String("dir", "pkg/ab/internal/book/books", "where to write the books")
	flag.Parse()
	chosen, err := choose(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range chosen {
		if err := r.write(*dir); err != nil {
			log.Fatal(err)
		}
	}
}

func choose(names []string) ([]recipe, error) {
	all := recipes()
	if len(names) == 0 {
		return all, nil
	}
	var chosen []recipe
	for _, name := range names {
		i := slices.IndexFunc(all, func(r recipe) bool { return book.Name(r.rules) == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no recipe for %q; books have names such as 4x10 and 4x6r", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func (r recipe) write(dir string) error {
	plan, summary, err := r.plan()
	if err != nil {
		return err
	}
	data := book.Encode(nil, r.rules, plan)
	log.Printf("%s: %s, %d bytes", book.Name(r.rules), summary, len(data))
	return os.WriteFile(filepath.Join(dir, book.Name(r.rules)+".book"), data, 0o644)
}

func (r recipe) plan() (plan *search.Plan, summary string, err error) {
	if r.opening.Playouts > 0 {
		return search.Opening(r.rules, r.opening), "opening", nil
	}
	result, err := search.Run(context.Background(), r.rules, r.whole, func(search.Progress) {})
	if err != nil {
		return nil, "", err
	}
	return result.Plan, fmt.Sprintf("total %d, worst %d, proven %t", result.Plan.Total, result.Plan.Worst, result.Proven), nil
}
