package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/numgames/numgames/pkg/ab/internal/book"
)

func TestQuickBooksComeOutTheSame(t *testing.T) {
	chosen, err := choose([]string{"3x10", "3x10z", "4x6r"})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range chosen {
		plan, _, err := r.plan()
		if err != nil {
			t.Fatal(err)
		}
		embedded, err := os.ReadFile(filepath.Join("..", "books", book.Name(r.rules)+".book"))
		if err != nil || !bytes.Equal(book.Encode(nil, r.rules, plan), embedded) {
			t.Errorf("%s is not what the search now makes: generate the books again (%v)", book.Name(r.rules), err)
		}
	}
}
