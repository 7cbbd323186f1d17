package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/daemon"
)

func (c *cli) statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   "Show the health of the sources and jobs",
		Long:    "Show the daemon, each source, each job, where text is sent, and dropped files that were not logged.",
		Example: "  brainsd status\n  brainsd status --json",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			status, err := daemon.GetStatus(ctx, s.settings, s.store, time.Now())
			if err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, status, func(p *page) {
				p.status(status)
				p.gap()
				p.line(0, say(faint, "Settings: %s", s.settings.Path))
				p.line(0, say(faint, "Vault: %s", s.settings.Vault))
				p.line(0, say(faint, "State: %s", s.settings.State))
			})
		}),
	}
}

func (p *page) status(s daemon.Status) {
	if s.Daemon == nil {
		p.line(0, say(strong, "The daemon is not running."), say(plain, "Start it with `brainsd run`."))
	} else {
		p.line(0, say(strong, "The daemon is running"), say(plain, "as process %d, since %s.", s.Daemon.PID, p.clock(s.Daemon.Since)))
		if s.Daemon.Board != "" {
			p.line(0, say(plain, "The board is at %s; `brainsd open` signs you in.", s.Daemon.Board))
		}
	}
	p.line(0, say(plain, "%s stored; %s owed, %d unsure, %d snoozed; %d awaited, %s open.",
		count(s.Messages, "message", "messages"), count(s.Owed, "reply", "replies"), s.Unsure, s.Snoozed, s.Waiting, count(s.Promises, "promise", "promises")))
	p.model(s.Model)
	if !s.AutoSync {
		p.line(0, say(plain, approvalMode))
	}
	if s.Inbox.Waiting+s.Inbox.Failed > 0 {
		p.line(0, say(warning, "! Dropped files that are not logged: %d in waiting/ and %d in failed/. A report beside each says why.", s.Inbox.Waiting, s.Inbox.Failed))
	}
	for _, text := range s.Warnings {
		p.line(0, say(warning, "! %s", text))
	}

	p.gap()
	p.line(0, say(strong, "Sources"))
	p.coverage(s.Coverage)

	p.gap()
	p.line(0, say(strong, "Jobs"))
	for _, job := range s.Jobs {
		text := "has not run"
		if !job.LastRun.IsZero() {
			text = "ran " + p.ago(job.LastRun)
		}
		if s.Daemon != nil {
			text += ", next on " + p.clock(job.NextRun)
		}
		p.line(0, say(plain, "%s: %s", job.Name, text))
		if job.Error != "" {
			p.line(0, say(warning, "! %s failed: %s", job.Name, job.Error))
		}
	}
}

func (p *page) model(m *daemon.ModelStatus) {
	if m == nil {
		p.line(0, say(plain, "No language model is set, so none is sent any text."))
		return
	}
	style, where := warning, "which is not this machine"
	if m.Local {
		style, where = plain, "on this machine"
	}
	p.line(0, say(style, "Message text is sent to the model %s at %s, %s; %d of %d calls made today.", m.Name, m.Server, where, m.CallsToday, m.DailyLimit))
}
