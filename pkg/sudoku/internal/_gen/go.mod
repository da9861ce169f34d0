module github.com/numgames/numgames/pkg/sudoku/internal/_gen

go 1.26.0
