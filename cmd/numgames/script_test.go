package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on PATH as numgames.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"numgames": main})
}

// TestScripts runs testdata/script/AREA/TOPIC.txtar. Beside testscript's own commands,
// `exits CODE COMMAND...` checks an exit code, and `unquote-go FILE` turns the
// Go escapes in a file (\xd5, \r) into bytes.
func TestScripts(t *testing.T) {
	areas, err := filepath.Glob("testdata/script/*")
	if err != nil || len(areas) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	for _, area := range areas {
		t.Run(filepath.Base(area), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:                 area,
				RequireExplicitExec: true,
				UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
				Setup: func(env *testscript.Env) error {
					env.Vars = append(env.Vars, homeVariables(env.WorkDir)...)
					env.Setenv("CORPUS", os.Getenv("NUMGAMES_CORPUS"))
					testdata, err := filepath.Abs("testdata")
					env.Setenv("TESTDATA", testdata)
					return err
				},
				Condition: func(name string) (bool, error) {
					if name != "corpus" {
						return false, errors.New("unknown condition")
					}
					return os.Getenv("NUMGAMES_CORPUS") != "", nil
				},
				Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unquote-go": unquoteGo},
			})
		})
	}
}

// homeVariables give the program an empty home below dir.
func homeVariables(dir string) []string {
	return []string{
		"HOME=" + dir,
		"XDG_CONFIG_HOME=" + filepath.Join(dir, "config"),
		"XDG_DATA_HOME=" + filepath.Join(dir, "data"),
		"LANG=en_US.UTF-8",
	}
}

// isolatedCommand returns a command that runs in home and sees none of the developer's settings.
func isolatedCommand(t testing.TB, home, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = home
	cmd.Env = append(homeVariables(home), "PATH="+os.Getenv("PATH"))
	return cmd
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE COMMAND...")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func unquoteGo(ts *testscript.TestScript, _ bool, names []string) {
	for _, name := range names {
		escaped := strings.NewReplacer("\n", `\n`, `"`, `\"`).Replace(ts.ReadFile(name))
		text, err := strconv.Unquote(`"` + escaped + `"`)
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o600))
	}
}
