package abcmd

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/pkg/ab"
)

type searchOptions struct {
	rules  ab.Rules
	budget time.Duration // 0 for none
	format cli.Format
}

type searchRecord struct {
	Total   int     `json:"total"`
	Worst   int     `json:"worst"`
	Proven  bool    `json:"proven"`
	Secrets int     `json:"secrets"`
	Mean    float64 `json:"mean"`
	First   ab.Code `json:"first"`
}

func newSearchCommand(env *cli.Env) *cobra.Command {
	var opts searchOptions
	cmd := &cobra.Command{
		Use:   "search",
		Short: "Work out the strategy that takes the fewest guesses",
		Long: "It starts from scratch, and looks for the least total of guesses over all the secrets. " +
			"For up to about 5,000 codes it can prove that no strategy does better. " +
			"When the budget runs out first, or you press Ctrl-C, it reports its best so far.",
		Example: `# Prove the optimum for four digits
numgames ab search
# The same for Mastermind
numgames ab search --repeats --symbols 123456
# The best that it finds for five digits in half a minute
numgames ab search --digits 5 --budget 30s`,
		Args: cli.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runSearch(cmd.Context(), env, opts)
		},
	}
	cli.Var(cmd, &opts.budget, cli.Flag{
		Name: "budget", Value: "TIME", Default: "2m",
		Usage: "stop after this long, such as 30s, 10m or 2h; 0 for no limit",
	}, parseBudget)
	addRuleFlags(cmd, &opts.rules)
	cli.FormatVar(cmd, &opts.format)
	cli.OutputVar(cmd, env)
	return cmd
}

func parseBudget(text string) (time.Duration, error) {
	budget, err := cli.ParseDuration(text)
	if err != nil || budget < 0 {
		return 0, lang.Errorf("give a length of time such as 30s, 10m or 2h, or 0 for no limit")
	}
	return budget, nil
}

func runSearch(ctx context.Context, env *cli.Env, opts searchOptions) error {
	if err := opts.rules.Validate(); err != nil {
		return view.Error(err)
	}
	result, err := opts.search(ctx, env)
	if err != nil {
		return err
	}
	secrets := opts.rules.Size()
	record := searchRecord{
		Total: result.Total, Worst: result.Worst, Proven: result.Proven,
		Secrets: secrets, Mean: float64(result.Total) / float64(secrets), First: result.First,
	}
	if opts.format == cli.JSON {
		err = cli.WriteJSON(env.Out, record)
	} else {
		env.Out.Paragraph(view.Rules(env.Lang, opts.rules))
		record.show(env)
	}
	return cmp.Or(ctx.Err(), err)
}

func (o searchOptions) search(ctx context.Context, env *cli.Env) (ab.SearchResult, error) {
	if o.budget > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.budget)
		defer cancel()
	}
	var latest atomic.Pointer[ab.SearchProgress]
	latest.Store(&ab.SearchProgress{Pass: 1})
	defer env.Progress(func() string { return describeSearch(env.Lang, *latest.Load(), o.rules.Size()) })()
	return ab.Search(ctx, o.rules, func(p ab.SearchProgress) { latest.Store(&p) })
}

func describeSearch(l lang.Language, p ab.SearchProgress, secrets int) string {
	percent := p.Done * 100 / secrets
	switch {
	case p.Total == 0:
		return l.Sprintf("Making a first strategy: %d%%", percent)
	case p.Proving:
		return l.Sprintf("Proving, pass %d: %d%%, %s positions, best total %s", p.Pass, percent, view.Count(p.Positions), view.Count(p.Total))
	}
	return l.Sprintf("Improving, pass %d: %d%%, %s positions, best total %s", p.Pass, percent, view.Count(p.Positions), view.Count(p.Total))
}

func (r searchRecord) show(env *cli.Env) {
	showFigures(env, []figure{
		{"Secrets", view.Count(r.Secrets)},
		{"First guess", string(r.First)},
		{"Total guesses", env.Out.Colors.Strong(view.Count(r.Total))},
		{"Mean guesses", decimal(r.Mean)},
		{"Most guesses", view.Count(r.Worst)},
	})
	if r.Proven {
		env.Sayf("Proven: no strategy has a lower total.")
	} else {
		env.Sayf("Not proven: this is the best found so far. A longer --budget may find better.")
	}
}
