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
	cmd := &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Print a completion script for your shell",
		Long: "Print a script that lets the Tab key complete commands, flags and the names of games. " +
			"Set it up once, as shown below for your shell, and open a new terminal.",
		Example: `# In bash
echo 'source <(numgames completion bash)' >> ~/.bashrc
# In zsh, with compinit turned on
numgames completion zsh -o "${fpath[1]}/_numgames"
# In fish
numgames completion fish -o ~/.config/fish/completions/numgames.fish
# In PowerShell, add this line to your profile (notepad $PROFILE)
numgames completion powershell | Out-String | Invoke-Expression`,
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
	cli.OutputVar(cmd, env)
	return cmd
}
