package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/files"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/prompt"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/game"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/play"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

type playOptions struct {
	input      inputOptions
	difficulty logic.Difficulty
	seed       cli.Seed
	fresh      bool
	save       string
	// chosen means that the command line names a puzzle, or asks for a new one.
	chosen bool
}

func newPlayCommand(env *cli.Env) *cobra.Command {
	var opts playOptions
	cmd := &cobra.Command{
		Use:   "play [PUZZLE|FILE]",
		Short: "Play a game at a prompt",
		Long: `Play a new puzzle or your own. Type r1c4=6 or 1 4 6 to put a 6 in row 1, column 4, and help for pencil marks, undo, hints and the rest.

The game is saved after every move, and play on its own takes it up again. Starting another keeps the unfinished one in a file beside it.`,
		Example: `# Go on with your game, or start one
numgames sudoku play

# Start a hard one
numgames sudoku play --difficulty hard

# Play the first puzzle in a file
numgames sudoku play puzzle.sdk`,
		Args: cli.Args(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			generate := cmd.Flags().Changed("difficulty") || opts.seed.Given
			if generate && len(args) > 0 {
				return cli.UsageError(cmd, lang.Errorf("--difficulty and --seed make a new puzzle; leave them out to play your own"))
			}
			opts.chosen = generate || opts.fresh || len(args) > 0
			return runPlay(cmd.Context(), env, &opts, args)
		},
	}
	cli.ChoiceVar(cmd, &opts.difficulty, cli.Flag{
		Name: "difficulty", Value: "GRADE", Default: "medium", Setting: "sudoku.difficulty",
		Usage: "start a new game: easy, medium, hard or diabolical",
	}, logic.Easy, logic.Medium, logic.Hard, logic.Diabolical)
	cmd.Flags().BoolVar(&opts.fresh, "new", false, "start afresh, even if a game is saved")
	cmd.Flags().StringVar(&opts.save, "save", "", "the `FILE` that the game is saved in and resumed from")
	cli.SeedVar(cmd, &opts.seed)
	opts.input.addFlags(cmd)
	return cmd
}

func runPlay(ctx context.Context, env *cli.Env, opts *playOptions, args []string) error {
	file := &game.File{Path: cmp.Or(opts.save, files.DataPath("sudoku.json"))}
	saved, err := file.Load()
	if err != nil {
		if _, named := errors.AsType[*fs.PathError](err); !named {
			err = lang.Errorf("%s: %w", file.Path, err)
		}
		return lang.Errorf("%w\nIt was left as it is. Move it away, or name another file with --save.", err)
	}
	current := saved
	if saved == nil || opts.chosen {
		if current, err = opts.newGame(ctx, env, args); err != nil {
			return err
		}
	}
	if saved != nil && !opts.fresh && saved.Givens() == current.Givens() && (current == saved || !current.Started()) {
		current = saved
		env.Notef("Resuming your saved game. For another, run play with --new.")
	} else if err := makeWay(env, file, saved); err != nil {
		return err
	}
	if grade, err := logic.Rate(current.Givens()); err == nil {
		env.Notef("Difficulty: %s. Type a move such as r1c4=6 or 1 4 6, or help.",
			view.Difficulty(env.Lang, grade.Rating.Difficulty()))
	}
	ask := prompt.Open(env, opts.input.encoding)
	defer ask.Close()
	return play.Run(ctx, env, ask, current, file)
}

// makeWay keeps an unfinished game, and says where.
func makeWay(env *cli.Env, file *game.File, saved *game.Game) error {
	if saved == nil || !saved.Started() {
		return nil
	}
	aside, err := file.SetAside()
	if err == nil {
		env.Notef("Your unfinished game is kept. To go back to it, run play with --save %s", screen.Safe(aside))
	}
	return err
}

func (o *playOptions) newGame(ctx context.Context, env *cli.Env, args []string) (*game.Game, error) {
	if len(args) > 0 {
		return o.suppliedGame(env, args[0])
	}
	var request logic.Request
	request.Min, request.Max = o.difficulty.Range()
	request.Symmetry = sudoku.Rotate180
	givens, err := logic.Generate(ctx, sudoku.NewRand(o.seed.Value, 0), request)
	if err != nil {
		return nil, err
	}
	return game.New(givens)
}

func (o *playOptions) suppliedGame(env *cli.Env, arg string) (*game.Game, error) {
	if arg == "-" {
		return nil, lang.Errorf("play reads its moves from stdin; give the puzzle as an argument or a file")
	}
	p, err := o.input.first(env, arg)
	if err != nil {
		return nil, err
	}
	g, err := game.New(p.Givens)
	if refusal, ok := errors.AsType[*logic.NotUniqueError](err); ok {
		env.Report(p.locate(notUnique(env.Lang, p.Givens, refusal.Status)))
		return nil, cli.ErrNo
	}
	for cell, digit := range p.Entries {
		if err == nil && digit != 0 {
			err = g.Play(game.Move{Action: game.Place, Cell: sudoku.Cell(cell), Digit: digit})
		}
	}
	if err == nil && g.Solved() {
		err = p.locate(lang.Errorf("this grid is already solved; give a puzzle with blanks"))
	}
	return g, err
}
