package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/web"
)

func (c *cli) runCommand() *cobra.Command {
	var launchd bool
	command := &cobra.Command{
		Use:   "run",
		Short: "Run the daemon",
		Long: "Run the daemon in the foreground. It polls and sweeps at start, on its schedule, and\n" +
			"when a server pushes new mail, and serves the board that `brainsd open` opens.\n" +
			"SIGHUP reloads the settings and SIGTERM stops it. With --json it logs in JSON.",
		Example:    "  brainsd run\n  brainsd run --json 2>>daemon.log",
		SuggestFor: []string{"start", "serve", "daemon"},
		Args:       takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			reload := hangups() // before anything slow, since an unhandled SIGHUP kills
			err := openSession(command.Context(), c.configPath, func(s session) error { return c.serve(command.Context(), s, reload) })
			if launchd && errors.As(err, new(*config.Error)) {
				c.warn(err.Error())
				return nil
			}
			return err
		},
	}
	command.Flags().BoolVar(&launchd, "launchd", false, "exit with 0 on bad settings, since launchd restarts after any other code")
	return command
}

func hangups() <-chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP)
	return signals
}

func (c *cli) serve(ctx context.Context, s session, reload <-chan os.Signal) error {
	prepare := func(settings *config.Config) *config.Config {
		if c.json {
			settings.Log.Format = "json"
		}
		c.createInbox(settings)
		return settings
	}
	d := daemon.Daemon{
		Settings: prepare(s.settings), Store: s.store, Stderr: c.stderr, Version: version(), Reload: reload,
		Face: func(ctx context.Context, settings *config.Config, log *slog.Logger) (http.Handler, error) {
			return web.New(ctx, s.store, settings, log)
		},
		Load: func() (*config.Config, error) {
			settings, err := config.Load(s.settings.Path)
			if err != nil {
				return nil, err
			}
			return prepare(settings), nil
		},
	}
	return d.Run(ctx)
}
