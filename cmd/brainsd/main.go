// Command brainsd lists the messages that still await your reply, and clears
// each when you answer.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/terminal"
)

// Exit codes, beside 0.
const (
	exitFailed  = 1
	exitUsage   = 2 // bad usage or settings
	exitPartial = 3
)

// stopLimit is how long work may take to stop after a signal. Leaving sooner
// loses nothing, since every write is atomic.
const stopLimit = 4 * time.Second

// These end a command that has already said what went wrong.
var (
	errPartial = errors.New("done in part")
	errFailed  = errors.New("failed")
)

// suggestionsFollow is what cobra puts between an unknown command and its near misses.
const suggestionsFollow = "\n\nDid you mean this?"

// usageError is a mistake on the command line.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second signal kills at once
		time.Sleep(stopLimit)
		fmt.Fprintln(os.Stderr, "brainsd: stopped without waiting for the work under way")
		os.Exit(exitFailed)
	})
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// execute runs a command line and returns its exit code.
func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := &cli{stdout: stdout, stderr: stderr}
	root := c.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)

	code := exitFailed
	_, badSettings := errors.AsType[*config.Error](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errPartial):
		return exitPartial
	case errors.Is(err, errFailed):
		return exitFailed
	case !c.started: // cobra refused the command line
		problem, suggestions, _ := strings.Cut(err.Error(), suggestionsFollow)
		if names := strings.Fields(suggestions); len(names) > 0 {
			problem += " (did you mean " + strings.Join(names, " or ") + "?)"
		}
		err = fmt.Errorf("%s; see `%s --help`", problem, command.CommandPath())
		code = exitUsage
	case badSettings, errors.As(err, &usageError{}):
		code = exitUsage
	case ctx.Err() != nil:
		err = errors.New("interrupted; nothing is lost, and running it again carries on")
	}
	fmt.Fprintln(stderr, "brainsd:", terminal.Line(err.Error()))
	return code
}
