package variant_test

import (
	"context"
	"fmt"
	"log"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func ExampleGenerate() {
	ctx := context.Background()
	request := variant.Request{Size: 6, Variants: variant.Killer, Difficulty: logic.Medium}
	puzzle, _, err := variant.Generate(ctx, sudoku.NewRand(7, 0), request)
	if err != nil {
		log.Fatal(err)
	}
	grade, err := variant.Rate(ctx, puzzle)
	fmt.Println(grade.Difficulty, grade.Technique, err)
	// Output: medium rule of 45 <nil>
}

func ExamplePosition() {
	puzzle, err := variant.Parse("123.3.122.4.43.1", variant.Options{})
	if err != nil {
		log.Fatal(err)
	}
	position, err := variant.NewPosition(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	step, _ := position.Next()
	fmt.Println(step.Technique, puzzle.Kind.Place(step.Place[0].Cell), step.Place[0].Digit)
	// Output: last value r2c2 4
}
