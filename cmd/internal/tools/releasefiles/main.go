// Command releasefiles writes the shell completions, man pages and licence notices that a release ships.
//
//	go run ./cmd/internal/tools/releasefiles DIR
package main

import (
	"compress/gzip"
	"context"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/files"
	"github.com/numgames/numgames/cmd/internal/rootcmd"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: releasefiles DIR")
	}
	if err := writeCompletions(filepath.Join(os.Args[1], "completions")); err != nil {
		log.Fatal(err)
	}
	if err := writeManPages(filepath.Join(os.Args[1], "man"), newRoot(io.Discard)); err != nil {
		log.Fatal(err)
	}
	if err := create(os.Args[1], "NOTICES.txt", func(w io.Writer) error { return writeNotices(w, releaseTargets) }); err != nil {
		log.Fatal(err)
	}
}

func newRoot(stdout io.Writer) *cobra.Command {
	root := rootcmd.New(cli.NewEnv(context.Background(), os.Stdin, stdout, os.Stderr), "release")
	root.DisableAutoGenTag = true
	return root
}

func writeCompletions(dir string) error {
	names := map[string]string{"bash": "numgames.bash", "zsh": "_numgames", "fish": "numgames.fish", "powershell": "numgames.ps1"}
	for shell, name := range names {
		err := create(dir, name, func(w io.Writer) error {
			root := newRoot(w)
			root.SetArgs([]string{"completion", shell})
			return root.Execute()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// writeManPages writes a page for cmd and for each command below it.
func writeManPages(dir string, cmd *cobra.Command) error {
	name := strings.ReplaceAll(cmd.CommandPath(), " ", "-") + ".1.gz"
	err := create(dir, name, func(w io.Writer) error {
		page := gzip.NewWriter(w)
		if err := doc.GenMan(cmd, &doc.GenManHeader{Source: "numgames", Manual: "numgames manual"}, page); err != nil {
			return err
		}
		return page.Close()
	})
	for _, sub := range cmd.Commands() {
		if err == nil && sub.IsAvailableCommand() {
			err = writeManPages(dir, sub)
		}
	}
	return err
}

func create(dir, name string, write func(io.Writer) error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return files.Replace(filepath.Join(dir, name), write)
}
