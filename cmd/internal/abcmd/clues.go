package abcmd

import (
	"os"
	"strings"

	"github.com/numgames/numgames/cmd/internal/abcmd/cluefile"
	"github.com/numgames/numgames/cmd/internal/abcmd/view"
	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/textio"
	"github.com/numgames/numgames/pkg/ab"
)

// readClues reads the clues in the arguments, or in the one file that they name.
// It says on stderr what it skipped.
func readClues(env *cli.Env, args []string, rules ab.Rules, encoding textio.Encoding) (cluefile.Reading, error) {
	if len(args) != 1 || !namesFile(args[0]) {
		reading, err := cluefile.Args(args, rules)
		return reading, view.Error(err)
	}
	in, err := env.Open(args[0])
	if err != nil {
		return cluefile.Reading{}, err
	}
	defer in.Close()
	reading, err := cluefile.Read(in, encoding, rules)
	if err == nil {
		err = view.CheckTranscript(reading, rules)
	}
	if err != nil {
		return reading, view.FileError(in.Name(), err)
	}
	view.Skipped(env, in.Name(), reading)
	return reading, nil
}

func namesFile(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || arg == "-" || strings.Contains(arg, ".") && !strings.ContainsAny(arg, "= ")
}
