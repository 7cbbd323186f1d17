package main

import (
	"context"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/daemon"
	"brainsd/internal/source"
)

func (c *cli) pollCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "poll",
		Short:   "Read every source once",
		Long:    "Read what is new in every source, without changing the list.\nThe exit code is 3 if a source could not be read.",
		Example: "  brainsd poll",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			report, err := c.runJob(ctx, s, daemon.Poll)
			if err != nil {
				return err
			}
			result := struct {
				Added int `json:"added"`
				board.Coverage
			}{report.Added, report.Coverage}
			err = c.print(s.settings.Timezone.Location, result, func(p *page) {
				p.line(0, say(strong, "%s.", count(report.Added, "new message", "new messages")))
				p.coverage(report.Coverage)
			})
			if err != nil {
				return err
			}
			return c.verdict(report.Coverage)
		}),
	}
}

// runJob runs a job here or in the daemon, with a progress bar.
func (c *cli) runJob(ctx context.Context, s session, job string) (daemon.Report, error) {
	for _, text := range daemon.Warnings(s.settings) {
		if job != daemon.Calendars { // none of them bears on the agenda
			c.warn(text)
		}
	}
	c.createInbox(s.settings)
	bar := &progress{w: c.stderr, label: "Reading"}
	report, err := daemon.Do(ctx, s.settings, s.store, job, func(p source.Progress) {
		if p.Total == 0 && (job == daemon.Sweep || job == daemon.Brief) {
			bar.replace("Judging…")
		}
		bar.show(p.Done, p.Total)
	})
	bar.clear()
	if text := report.Daemon.Outdated(s.settings); text != "" {
		c.warn(text)
	}
	return report, err
}
