// Command numgames plays and solves Bulls and Cows, the Golden Point game and sudoku.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/rootcmd"
)

type exitCode int

const (
	exitDone        exitCode = 0
	exitNo          exitCode = 1
	exitFailed      exitCode = 2
	exitInterrupted exitCode = 130
)

// stopGrace is how long an interrupted command has to put its work away.
const stopGrace = 5 * time.Second

// version is set by the release build.
var version string

func main() { os.Exit(int(run())) }

func run() exitCode {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	watchSignals(func() { stop(context.Canceled) })

	env := cli.NewEnv(ctx, os.Stdin, os.Stdout, os.Stderr)
	env.Out.OnFailure = stop
	err := rootcmd.Execute(ctx, env, buildVersion(), os.Args[1:])

	switch cause := context.Cause(ctx); {
	case isClosedPipe(cause):
		return exitDone
	case errors.Is(cause, context.Canceled):
		return exitInterrupted
	case cause != nil:
		err = lang.Errorf("cannot write the output: %w", cause)
	}
	return conclude(env, err)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return version
}

// conclude turns a command's error into the exit code, and is where errors are printed.
func conclude(env *cli.Env, err error) exitCode {
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, cli.ErrNo):
		return exitNo
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case !errors.Is(err, cli.ErrReported):
		env.Report(err)
	}
	return exitFailed
}

// watchSignals calls interrupt on Ctrl-C. A second one, or a command that
// does not stop, ends the program outright.
func watchSignals(interrupt func()) {
	// Catching SIGPIPE turns it into a failed write, so that a command can clean up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		interrupt()
		select {
		case <-signals:
		case <-time.After(stopGrace):
		}
		os.Exit(int(exitInterrupted))
	}()
}

func isClosedPipe(err error) bool {
	const brokenPipe, pipeClosing = syscall.Errno(109), syscall.Errno(232) // Windows has no EPIPE
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, pipeClosing))
}
