package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"brainsd/internal/agent"
	"brainsd/internal/board"
	"brainsd/internal/briefing"
	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/inbox"
	"brainsd/internal/review"
	"brainsd/internal/source"
	"brainsd/internal/source/calendar"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/source/imap"
	"brainsd/internal/source/slack"
	"brainsd/internal/source/transcript"
	"brainsd/internal/source/whatsapp"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
	"brainsd/internal/sweeper"
)

// The jobs. Each is also a command that the daemon takes over its socket.
const (
	Poll  = "poll"
	Sweep = "sweep"
	Brief = "briefing"
)

// Calendars is a command that polls only those.
const Calendars = "calendars"

// Unlink is a command for whoever holds the connection to WhatsApp.
const Unlink = "whatsapp-unlink"

// Report is what a job that was asked for did.
type Report struct {
	Added    int               `json:"added"` // messages that were new
	Coverage board.Coverage    `json:"coverage"`
	Sweep    *sweeper.Report   `json:"sweep,omitempty"`
	Briefing *briefing.Report  `json:"briefing,omitempty"`
	Unlinked whatsapp.Unlinked `json:"unlinked,omitzero"`
	Daemon   *Process          `json:"daemon,omitempty"` // set if the daemon did the work
}

// worker does the jobs. Only the holder of the state folder's lock has one.
type worker struct {
	settings *config.Config
	store    *store.Store
	log      *slog.Logger
	poller   *source.Poller
	whatsapp *whatsapp.Account // close it when the work is done
	swept    chan struct{}     // tells [worker.rest] of each sweep
	sweeping sync.Mutex
	deferred atomic.Bool    // the last sweep waits for a read to end
	last     sweeper.Report // so that what it said is not logged again
}

// PolledSources returns all but WhatsApp, which stays connected. Only reading one needs the store.
func PolledSources(settings *config.Config, s *store.Store, log *slog.Logger) (sources []source.Source) {
	for _, account := range settings.Mail {
		sources = append(sources, imap.New(account, settings, s, log))
	}
	for _, workspace := range settings.Slack {
		sources = append(sources, slack.New(workspace, settings, s))
	}
	for _, feed := range settings.Calendars {
		sources = append(sources, calendar.New(feed, settings, s, log))
	}
	for _, folder := range settings.Transcripts {
		if keeper := (transcript.Keeper{Store: s, Settings: settings, Log: log}); folder.Folder == "" {
			sources = append(sources, transcript.NewDrive(folder, keeper))
		} else {
			sources = append(sources, transcript.New(folder, keeper))
		}
	}
	return sources
}

func newWorker(ctx context.Context, settings *config.Config, s *store.Store, log *slog.Logger) (*worker, error) {
	sources := PolledSources(settings, s, log)
	linked := whatsapp.New(settings, s, log)
	if !settings.WhatsApp.Off { // it may be linked while the daemon runs
		sources = append(sources, linked)
	}
	poller, err := source.NewPoller(ctx, s, log, sources)
	return &worker{swept: make(chan struct{}, 1), settings: settings, store: s, log: log, poller: poller, whatsapp: linked}, err
}

// Reviews returns the review queue, with every job's kinds of question.
func Reviews(settings *config.Config, s *store.Store) *review.Queue {
	handlers := sweeper.Handlers(s, settings, time.Now())
	maps.Copy(handlers, emaillog.Handlers(settings, time.Now()))
	maps.Copy(handlers, inbox.Handlers())
	maps.Copy(handlers, chatexport.Handlers())
	maps.Copy(handlers, agent.Handlers())
	return review.New(s, handlers)
}

// Resume goes on with the work that decisions in the queue have freed. It needs no
// daemon, and a daemon finishes whatever it leaves.
func Resume(ctx context.Context, settings *config.Config, s *store.Store) (inbox.Done, error) {
	return inbox.Inbox{Store: s, Settings: settings, Log: slog.New(slog.DiscardHandler)}.Resume(ctx)
}

// jobs returns the scheduled jobs. A sweep polls too, unless a poll that was
// due with it just has.
func (w *worker) jobs() []supervisor.Job {
	job := func(sweep bool) func(context.Context, time.Time) error {
		return func(ctx context.Context, noticed time.Time) error {
			_, err := w.poller.Poll(ctx, source.Request{Since: noticed, Urgency: source.Scheduled})
			if err == nil {
				err = w.tellOfFailures(ctx)
			}
			if err != nil || !sweep && !w.deferred.Load() {
				return err
			}
			report, err := w.sweep(ctx)
			if err = cmp.Or(err, vaultFailure(report)); err != nil {
				return err
			}
			return w.tend(ctx)
		}
	}
	brief := func(ctx context.Context, noticed time.Time) error {
		_, _, err := w.brief(ctx, source.Request{Since: noticed, Urgency: source.Pushed})
		return err
	}
	return []supervisor.Job{
		{Name: Poll, Schedule: w.settings.Schedule.Poll.Schedule, AtStart: true, Run: job(false)},
		{Name: Sweep, Schedule: w.settings.Schedule.Sweep.Schedule, AtStart: true, Run: job(true)},
		{Name: Brief, Schedule: w.settings.Schedule.Briefing.Schedule, Run: brief},
	}
}

// do runs a job that the user asked for. It tries even a source that is backing off.
func (w *worker) do(ctx context.Context, job string) (report Report, err error) {
	started := time.Now()
	switch job {
	case Poll, Sweep:
		return w.pollAndSweep(ctx, job, started)
	case Unlink:
		report.Unlinked, err = w.whatsapp.Unlink(ctx)
		return report, err
	case Brief:
		var written briefing.Report
		written, report.Added, err = w.brief(ctx, source.Request{Urgency: source.Asked})
		report.Briefing, report.Coverage = &written, written.Coverage
		if err != nil {
			return report, err // and a scheduled run is still owed
		}
		return report, supervisor.Record(ctx, w.store, Brief, started, nil)
	case Calendars:
		if _, err = w.poller.Poll(ctx, source.Request{Urgency: source.Asked, Channel: config.CalendarChannel}); err != nil {
			return report, err
		}
		all, err := w.coverage(ctx)
		report.Coverage.Sources = slices.DeleteFunc(all.Sources, func(s board.Source) bool { return s.Channel != config.CalendarChannel })
		return report, err
	}
	return report, fmt.Errorf("the running daemon has no job %q; restart it, so that it is the same release as this command", job)
}

func (w *worker) coverage(ctx context.Context) (board.Coverage, error) {
	return store.Get(ctx, w.store, func(tx *store.Tx) (board.Coverage, error) {
		return board.New(w.store, w.settings).FullCoverage(tx, time.Now())
	})
}

func (w *worker) pollAndSweep(ctx context.Context, job string, started time.Time) (report Report, err error) {
	if report.Added, err = w.poller.Poll(ctx, source.Request{Urgency: source.Asked}); err != nil {
		return report, err
	}
	if err := cmp.Or(supervisor.Record(ctx, w.store, Poll, started, nil), w.tellOfFailures(ctx)); err != nil {
		return report, err
	}
	if job == Poll {
		report.Coverage, err = w.coverage(ctx)
		return report, err
	}
	swept, err := w.sweep(ctx)
	if err != nil {
		return report, err
	}
	if swept.Coverage, err = w.coverage(ctx); err != nil {
		return report, err
	}
	report.Sweep, report.Coverage = &swept, swept.Coverage
	return report, supervisor.Record(ctx, w.store, Sweep, started, vaultFailure(swept))
}

func vaultFailure(report sweeper.Report) error {
	if report.VaultError == "" {
		return nil
	}
	return errors.New(report.VaultError)
}

func (w *worker) sweep(ctx context.Context) (sweeper.Report, error) {
	w.sweeping.Lock()
	defer w.sweeping.Unlock()
	report, err := sweeper.Run(ctx, w.store, w.settings, time.Now())
	select {
	case w.swept <- struct{}{}:
	default:
	}
	if err != nil {
		return report, err
	}
	if report.Applied {
		for _, change := range report.Changes() {
			w.log.Info("board changed", "item", change.ID, "action", change.Action)
		}
	}
	if report.VaultError != "" && report.VaultError != w.last.VaultError {
		w.log.Error("vault not written", "error", report.VaultError)
	}
	if report.ClassifierError != "" && report.ClassifierError != w.last.ClassifierError {
		w.log.Warn("messages were not fully scanned", "count", report.Unscanned, "error", report.ClassifierError)
	}
	if report.ModelError != "" && report.ModelError != w.last.ModelError {
		w.log.Warn("the built-in judgement stood in for the model", "error", report.ModelError)
	}
	if report.Held > w.last.Held {
		w.log.Warn("messages are held by the guard", "count", report.Held)
	}
	if report.Pending > w.last.Pending {
		w.log.Info("changes await approval", "count", report.Pending)
	}
	w.last = report
	w.deferred.Store(report.Deferred)
	w.log.Debug("swept", "changes", len(report.Changes()), "pending", report.Pending, "held", report.Held)
	return report, w.prune(ctx)
}

func (w *worker) prune(ctx context.Context) error {
	if w.settings.Retention == 0 {
		return nil
	}
	pruned, err := w.store.Prune(ctx, time.Now().Add(-time.Duration(w.settings.Retention)))
	if pruned > 0 {
		w.log.Info("old text was erased", "messages", pruned)
	}
	return err
}

// sweepAndLog is for a sweep whose failure stops nothing else.
func (w *worker) sweepAndLog(ctx context.Context) {
	err := supervisor.Contain(w.log, func() error {
		_, err := w.sweep(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		w.log.Error("job failed", "job", Sweep, "error", err)
	}
}
