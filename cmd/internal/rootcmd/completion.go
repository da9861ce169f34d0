package rootcmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
)

// newCompletionCommand stands in for cobra's own, whose help cannot be translated.
func newCompletionCommand(env *cli.Env) *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Print a completion script for your shell",
		Example: `# In this shell only
source <(numgames completion bash)
# For good
numgames completion zsh > "${fpath[1]}/_numgames"
numgames completion fish > ~/.config/fish/completions/numgames.fish`,
		Args:      cli.Args(1, 1),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(env.Out, true)
			case "zsh":
				return root.GenZshCompletion(env.Out)
			case "fish":
				return root.GenFishCompletion(env.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(env.Out)
			}
			return lang.Errorf("unknown shell %q; choose one of: %s", args[0], strings.Join(shells, ", "))
		},
	}
}
