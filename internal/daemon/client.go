package daemon

import (
	"context"
	"errors"
	"sync"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/control"
	"brainsd/internal/logs"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

const ping = "ping"

// Process is a running daemon.
type Process struct {
	PID      int       `json:"pid"`
	Since    time.Time `json:"since"`
	Version  string    `json:"version"`
	Settings string    `json:"settings"` // the digest of the settings that it runs on

	Board      string `json:"board,omitempty"`      // the address of its pages
	BoardError string `json:"boardError,omitempty"` // why they are not served, unless they are turned off
}

// Find returns the daemon that runs on a state folder, or nil.
func Find(ctx context.Context, state string) (*Process, error) {
	report, err := control.Ask[source.Progress, Report](ctx, state, ping, func(source.Progress) {})
	if errors.Is(err, control.ErrNoDaemon) {
		return nil, nil
	}
	return report.Daemon, err
}

// Do runs a job or a command: in the daemon if there is one, and otherwise here,
// once no other command is at work. If the daemon stops meanwhile, the job is
// simply run again.
func Do(ctx context.Context, settings *config.Config, s *store.Store, job string, progress func(source.Progress)) (Report, error) {
	waiter := control.Waiter{State: settings.State}
	for {
		unlock, err := control.TryLock(settings.State, control.Command)
		if err != nil {
			return Report{}, err
		}
		if unlock != nil {
			return doHere(ctx, settings, s, job, progress, unlock)
		}
		report, err := control.Ask[source.Progress, Report](ctx, settings.State, job, func(p source.Progress) {
			waiter.Reset() // it has answered, so any silence from here on is a new one
			progress(p)
		})
		if !errors.Is(err, control.ErrNoDaemon) {
			return report, err
		}
		if err := waiter.Wait(ctx); err != nil {
			return Report{}, err
		}
	}
}

func doHere(ctx context.Context, settings *config.Config, s *store.Store, job string, progress func(source.Progress), unlock func()) (Report, error) {
	defer unlock()
	file := logs.Open(settings.State)
	defer file.Close()
	w, err := newWorker(ctx, settings, s, logs.New(settings.Log, file))
	if err != nil {
		return Report{}, err
	}
	defer w.whatsapp.Close()
	var reporter sync.WaitGroup
	defer reporter.Wait()
	working, done := context.WithCancel(ctx)
	defer done()
	reporter.Go(func() {
		for {
			select {
			case <-working.Done():
				return
			case <-time.After(100 * time.Millisecond):
				progress(w.poller.Progress())
			}
		}
	})
	return w.do(ctx, job)
}
