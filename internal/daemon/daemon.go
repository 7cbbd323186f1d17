// Package daemon puts sources, jobs and the supervisor together: as the daemon,
// or for one command when no daemon is running.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"
	"golang.org/x/sync/errgroup"

	"brainsd/internal/config"
	"brainsd/internal/control"
	"brainsd/internal/inbox"
	"brainsd/internal/logs"
	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// Daemon is what it takes to run one.
type Daemon struct {
	Settings *config.Config
	Store    *store.Store
	Stderr   io.Writer
	Version  string
	Reload   <-chan os.Signal
	Load     func() (*config.Config, error) // reads the settings again
	// Face makes what is served on board.listen. Its work ends with the context.
	Face func(context.Context, *config.Config, *slog.Logger) (http.Handler, error)

	started time.Time
}

// Run works until ctx ends.
func (d *Daemon) Run(ctx context.Context) error {
	unlock, err := d.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	file := logs.Open(d.Settings.State)
	defer file.Close()

	d.started = time.Now()
	for event := "started"; ; event = "settings reloaded" {
		log := logs.New(d.Settings.Log, d.Stderr, file)
		log.Info(event, "version", d.Version, "pid", os.Getpid(), "settings", d.Settings.Path, "accounts", len(d.Settings.Mail))
		for _, warning := range Warnings(d.Settings) {
			log.Warn(warning)
		}
		next, err := d.serve(ctx, log)
		if ctx.Err() != nil {
			notify(log, systemd.SdNotifyStopping)
			log.Info("stopped")
			return nil
		}
		if err != nil {
			return err
		}
		d.Settings = next
	}
}

// lock waits for a command that is working on the state folder, but not for another daemon.
func (d *Daemon) lock(ctx context.Context) (unlock func(), err error) {
	for waiter := (control.Waiter{State: d.Settings.State}); ; {
		if unlock, err = control.TryLock(d.Settings.State, control.Daemon); unlock != nil || err != nil {
			return unlock, err
		}
		if other, _ := Find(ctx, d.Settings.State); other != nil {
			return nil, fmt.Errorf("a daemon is already running on %s (process %d); stop it first, or set another `state:`", d.Settings.State, other.PID)
		}
		if err := waiter.Wait(ctx); err != nil {
			return nil, err
		}
	}
}

var errReload = errors.New("the settings have changed")

// serve runs everything on one version of the settings, and returns the next.
func (d *Daemon) serve(ctx context.Context, log *slog.Logger) (next *config.Config, err error) {
	w, err := newWorker(ctx, d.Settings, d.Store, log)
	if err != nil {
		return nil, err
	}
	defer w.whatsapp.Close()
	listener, err := control.Listen(d.Settings.State)
	if err != nil {
		return nil, err
	}
	parts, ctx := errgroup.WithContext(ctx)
	site := &site{settings: d.Settings, log: log, face: d.Face}
	site.open(ctx) // before the daemon answers, so that `brainsd open` finds it
	self := Process{PID: os.Getpid(), Since: d.started.Truncate(time.Second), Version: d.Version, Settings: d.Settings.Digest}
	server := control.Server[source.Progress, Report]{
		Progress: w.poller.Progress,
		Handle: func(ctx context.Context, command string) (report Report, err error) {
			if command != ping {
				err = supervisor.Contain(log, func() (err error) {
					report, err = w.do(ctx, command)
					return err
				})
			}
			report.Daemon = site.describe(self)
			return report, err
		},
	}
	jobs := supervisor.Supervisor{Store: d.Store, Zone: d.Settings.Timezone.Location, Log: log, Jobs: w.jobs(), Now: time.Now}

	notify(log, systemd.SdNotifyReady) // before the first poll, which may take long
	parts.Go(func() error { site.serve(ctx); return nil })
	parts.Go(func() error { server.Serve(ctx, listener); return nil })
	parts.Go(func() error { w.poller.Watch(ctx, w.sweepAndLog); return nil })
	parts.Go(func() error {
		inbox.Inbox{Store: d.Store, Settings: d.Settings, Log: log, Imported: w.sweepAndLog}.Watch(ctx)
		return nil
	})
	parts.Go(func() error { w.rest(ctx); return nil })
	parts.Go(func() error { d.feedWatchdog(ctx, log); return nil })
	parts.Go(func() error { return jobs.Run(ctx) })
	parts.Go(func() error {
		if next = d.awaitSettings(ctx, log); next != nil {
			return errReload
		}
		return nil
	})
	if err := parts.Wait(); !errors.Is(err, errReload) {
		return nil, err
	}
	return next, nil
}

// awaitSettings returns the first good settings that a reload finds, or nil when ctx ends.
func (d *Daemon) awaitSettings(ctx context.Context, log *slog.Logger) *config.Config {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-d.Reload:
		}
		settings, err := d.Load()
		if err == nil && settings.State != d.Settings.State {
			err = errors.New("`state:` cannot change while the daemon runs; restart it instead")
		}
		if err == nil {
			return settings
		}
		log.Error("reload failed, so the old settings are kept", "error", err)
	}
}

// feedWatchdog tells systemd that the daemon is well for as long as its store answers.
func (d *Daemon) feedWatchdog(ctx context.Context, log *slog.Logger) {
	limit, err := systemd.SdWatchdogEnabled(false)
	if err != nil || limit == 0 {
		return
	}
	for {
		if _, err := store.Get(ctx, d.Store, (*store.Tx).LatestChange); err == nil {
			notify(log, systemd.SdNotifyWatchdog)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(limit / 3):
		}
	}
}

// notify does nothing outside systemd.
func notify(log *slog.Logger, state string) {
	if _, err := systemd.SdNotify(false, state); err != nil {
		log.Warn("cannot notify systemd", "error", err)
	}
}
