package cli

import (
	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// UsageError adds to err where to read how cmd is used.
func UsageError(cmd *cobra.Command, err error) error {
	return lang.Errorf("%w\nSee '%s --help'.", err, cmd.CommandPath())
}

// Group makes cmd a holder of subcommands: alone it shows its help,
// and it refuses a word that names none of them.
func Group(cmd *cobra.Command) *cobra.Command {
	cmd.SuggestionsMinimumDistance = 2
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return UnknownCommand(cmd, args[0])
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	return cmd
}

// UnknownCommand says that group has no such subcommand, and names a near one.
func UnknownCommand(group *cobra.Command, name string) error {
	if near := group.SuggestionsFor(name); len(near) > 0 {
		return UsageError(group, lang.Errorf("unknown command %q; did you mean %q?", name, near[0]))
	}
	return UsageError(group, lang.Errorf("unknown command %q", name))
}

// Args accepts from least to most arguments. It stands in for cobra's
// validators, which speak only English.
func Args(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return UsageError(cmd, lang.Errorf("an argument is missing: %s", cmd.UseLine()))
		case len(args) > most:
			return UsageError(cmd, lang.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

// Exclusive refuses a command line that gives more than one of the named flags.
func Exclusive(cmd *cobra.Command, names ...string) error {
	first := ""
	for _, name := range names {
		if !cmd.Flags().Changed(name) {
			continue
		}
		if first != "" {
			return UsageError(cmd, lang.Errorf("--%s and --%s cannot be used together; choose one", first, name))
		}
		first = name
	}
	return nil
}
