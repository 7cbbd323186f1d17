package daemon

import (
	"context"
	"fmt"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/inbox"
	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

// Status is the health of the sources and the jobs.
type Status struct {
	Daemon   *Process `json:"daemon,omitempty"` // absent when none is running
	AutoSync bool     `json:"autoSync"`
	Messages int      `json:"messages"`
	Owed     int      `json:"owed"`
	Unsure   int      `json:"unsure"`
	Snoozed  int      `json:"snoozed"`
	Waiting  int      `json:"waiting"`
	Promises int      `json:"promises"`
	board.Coverage
	Model    *ModelStatus `json:"model,omitempty"` // absent when none is set
	Inbox    InboxStatus  `json:"inbox"`
	Jobs     []JobStatus  `json:"jobs"`
	Warnings []string     `json:"warnings"`
}

// ModelStatus says where message text is sent.
type ModelStatus struct {
	Name       string `json:"name"`
	Server     string `json:"server"`
	Local      bool   `json:"local"`
	CallsToday int    `json:"callsToday"`
	DailyLimit int    `json:"dailyLimit"`
}

// InboxStatus counts the dropped files that were not logged.
type InboxStatus struct {
	Waiting int `json:"waiting"`
	Failed  int `json:"failed"`
}

// JobStatus is when a job last ran, and when a daemon would run it next.
type JobStatus struct {
	Name    string    `json:"name"`
	LastRun time.Time `json:"lastRun,omitzero"`
	NextRun time.Time `json:"nextRun"`
	Error   string    `json:"error"`
}

// GetStatus reads the status from the store, so it works with or without a daemon.
func GetStatus(ctx context.Context, settings *config.Config, s *store.Store, now time.Time) (Status, error) {
	list, err := board.New(s, settings).List(ctx, now)
	if err != nil {
		return Status{}, err
	}
	status := Status{
		Owed: len(list.Messages), Unsure: len(list.Unsure), Snoozed: len(list.Snoozed),
		AutoSync: settings.AutoSync, Warnings: Warnings(settings),
	}
	if status.Daemon, err = Find(ctx, settings.State); err != nil {
		status.Warnings = append(status.Warnings, err.Error())
	}
	if warning := status.Daemon.Outdated(settings); warning != "" {
		status.Warnings = append(status.Warnings, warning)
	}
	if status.Daemon != nil && status.Daemon.BoardError != "" {
		status.Warnings = append(status.Warnings, status.Daemon.BoardError)
	}
	status.Inbox.Waiting, status.Inbox.Failed = inbox.Backlog(settings)
	err = s.View(ctx, func(tx *store.Tx) (err error) {
		if status.Coverage, err = board.New(s, settings).FullCoverage(tx, now); err != nil {
			return err
		}
		for _, job := range (&worker{settings: settings}).jobs() {
			record, err := tx.Job(job.Name)
			if err != nil {
				return err
			}
			next := supervisor.Next(job.Schedule, settings.Timezone.Location, record.Covered)
			if !next.After(now) || record.Covered.After(now) {
				next = supervisor.Next(job.Schedule, settings.Timezone.Location, now)
			}
			status.Jobs = append(status.Jobs, JobStatus{Name: job.Name, LastRun: record.LastRun, NextRun: next, Error: record.Error})
		}
		counts, err := tx.Counts(now)
		if status.Waiting, status.Promises = counts.Waiting, counts.Promises; err != nil {
			return err
		}
		if status.Model, err = modelStatus(tx, settings, now); err != nil {
			return err
		}
		status.Messages, err = tx.CountMessages()
		return err
	})
	return status, err
}

func modelStatus(tx *store.Tx, settings *config.Config, now time.Time) (*ModelStatus, error) {
	if !settings.Model.Set() {
		return nil, nil
	}
	status := &ModelStatus{Name: settings.Model.Name, DailyLimit: settings.Model.DailyLimit}
	status.Server, status.Local = settings.Model.Server()
	use, err := tx.ModelUse()
	if use.Day == now.In(settings.Timezone.Location).Format(time.DateOnly) {
		status.CallsToday = use.Calls
	}
	return status, err
}

// Outdated returns a warning if a running daemon has other settings than these.
func (p *Process) Outdated(settings *config.Config) string {
	if p == nil || p.Settings == settings.Digest {
		return ""
	}
	return fmt.Sprintf("the daemon is not running on the current settings; reload it with `kill -HUP %d`", p.PID)
}

// Warnings returns what is allowed in the settings, but unlikely to be meant.
func Warnings(settings *config.Config) []string {
	warnings := []string{}
	switch {
	case len(settings.Identity().Addresses) > 0, len(settings.Mail) == 0 && (settings.ReadsWhatsApp() || len(settings.Slack) > 0 || len(settings.Me.Phones) > 0):
	case len(settings.Mail) == 0:
		warnings = append(warnings, "no mail account or address of yours is set; run `brainsd init`, or add `mail:` or `me: {addresses: [...]}` to "+settings.Path)
	default:
		warnings = append(warnings, "no address of yours is known, so nothing counts as addressed to you; add `me: {addresses: [...]}` to "+settings.Path)
	}
	return warnings
}
