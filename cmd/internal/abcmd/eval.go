package abcmd

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/ab"
)

const (
	longestBar = 50
	// manySecrets is more than any whole book covers.
	manySecrets = 1_000_000
)

type evalOptions struct {
	rules  ab.Rules
	level  ab.Level
	games  int // 0 for every secret
	format cli.Format
	seed   cli.Seed
}

type evalRecord struct {
	Games         int          `json:"games"`
	Total         int          `json:"total"`
	Mean          float64      `json:"mean"`
	Worst         int          `json:"worst"`
	Distribution  gamesByGuess `json:"distribution"`
	Level         string       `json:"level"`
	StandardError *float64     `json:"standard_error,omitempty"`
}

// gamesByGuess is written as an object from guesses to games, in numerical order.
type gamesByGuess ab.Distribution

func (g gamesByGuess) MarshalJSON() ([]byte, error) {
	var members []string
	for guesses, games := range g {
		if games > 0 {
			members = append(members, fmt.Sprintf(`"%d":%d`, guesses, games))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func newEvalCommand(env *cli.Env) *cobra.Command {
	var opts evalOptions
	cmd := &cobra.Command{
		Use:   "eval",
		Short: "Measure how many guesses the computer takes",
		Long: "It plays every secret once, or with --games a random sample, " +
			"and draws how many games took each number of guesses. " +
			"One --seed draws the same sample at every level.",
		Example: `# The best strategy, against all 5,040 secrets
numgames ab eval
# An easier opponent
numgames ab eval --level normal
# A sample of long codes
numgames ab eval --digits 10 --games 100 --seed 1`,
		Args: cli.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runEval(cmd.Context(), env, opts)
		},
	}
	cli.IntVar(cmd, &opts.games, cli.Flag{
		Name: "games", Shorthand: "n", Usage: "play this many random secrets, rather than every one",
	}, 1, ab.MaxGames)
	addLevelFlag(cmd, &opts.level)
	addRuleFlags(cmd, &opts.rules)
	cli.FormatVar(cmd, &opts.format)
	cli.SeedVar(cmd, &opts.seed)
	cli.OutputVar(cmd, env)
	return cmd
}

func runEval(ctx context.Context, env *cli.Env, opts evalOptions) error {
	if err := opts.rules.Validate(); err != nil {
		return view.Error(err)
	}
	if size := opts.rules.Size(); opts.games == 0 && size > manySecrets {
		env.Notef("Playing all %s secrets takes a long time. For a sample, add --games 1000.", view.Count(size))
	}
	counts, err := opts.play(ctx, env)
	if err != nil {
		return err
	}
	record := evalRecord{
		Games: counts.Games(), Total: counts.Total(), Mean: counts.Mean(), Worst: counts.Worst(),
		Distribution: gamesByGuess(counts), Level: opts.level.String(),
	}
	if opts.games > 1 {
		record.StandardError = new(counts.StandardError())
	}
	if opts.format == cli.JSON {
		return cli.WriteJSON(env.Out, record)
	}
	env.Out.Paragraph(view.Rules(env.Lang, opts.rules))
	record.show(env)
	return nil
}

func (o evalOptions) play(ctx context.Context, env *cli.Env) (ab.Distribution, error) {
	var done atomic.Int64
	games := view.Count(cmp.Or(o.games, o.rules.Size()))
	defer env.Progress(func() string {
		return env.Lang.Sprintf("Played %s of %s games", view.Count(int(done.Load())), games)
	})()
	return ab.Trial{
		Rules: o.rules, Level: o.level, Games: o.games, Rand: o.seed.Rand(),
		Progress: func(games int) { done.Store(int64(games)) },
	}.Run(ctx)
}

func (r evalRecord) show(env *cli.Env) {
	figures := []figure{
		{"Computer's level", r.Level},
		{"Games played", view.Count(r.Games)},
		{"Total guesses", view.Count(r.Total)},
		{"Mean guesses", env.Out.Colors.Strong(decimal(r.Mean))},
	}
	if r.StandardError != nil {
		figures = append(figures, figure{"Standard error", decimal(*r.StandardError)})
	}
	showFigures(env, append(figures, figure{"Most guesses", view.Count(r.Worst)}))
	env.Out.Println("")
	r.showHistogram(env)
}

func (r evalRecord) showHistogram(env *cli.Env) {
	const figuresWidth = 30
	width := max(1, min(longestBar, env.Out.Width()-figuresWidth))
	most := slices.Max(r.Distribution)
	fewest := slices.IndexFunc(r.Distribution, func(games int) bool { return games > 0 })
	table := screen.NewTable(screen.Right, screen.Right, screen.Right)
	table.Add(env.Header("Guesses", "Games played", "Share")...)
	for guesses := fewest; guesses <= r.Worst; guesses++ {
		games := r.Distribution[guesses]
		bar := strings.Repeat("#", (games*width+most-1)/most) // rounded up, so that one game shows
		share := fmt.Sprintf("%.1f%%", 100*float64(games)/float64(r.Games))
		table.Add(strconv.Itoa(guesses), view.Count(games), share, env.Out.Colors.Accent(bar))
	}
	env.Out.Print(table.String())
}

// A figure is a named value in a summary.
type figure struct {
	name  lang.Message
	value string
}

func showFigures(env *cli.Env, figures []figure) {
	table := screen.NewTable(screen.Left, screen.Right)
	for _, f := range figures {
		table.Add(env.Lang.Text(f.name), f.value)
	}
	env.Out.Print(table.String())
}

func decimal(x float64) string {
	return strconv.FormatFloat(x, 'f', 3, 64)
}
