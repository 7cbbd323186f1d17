package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/emaillog"
	"brainsd/internal/inbox"
	"brainsd/internal/message"
)

func (c *cli) emailLogCommand() *cobra.Command {
	var day string
	var dryRun, yes bool
	command := &cobra.Command{
		Use:   "email-log PATH...",
		Short: "Log exported threads against your people, organizations and meetings",
		Long: "Write one log entry for each thread, and add one quoted line to the file of each person,\n" +
			"organization or meeting that it names. It reads .eml, .emlx, .msg, mbox, and threads saved as\n" +
			".txt or .md; - is a paste. What it may not decide alone goes to `brainsd review`.\n" +
			"The exit code is 3 if a file was skipped, or waits for a decision.",
		Example:    "  brainsd email-log offer.eml\n  pbpaste | brainsd email-log - --date 2026-03-02\n  brainsd email-log Archive.mbox --dry-run",
		SuggestFor: []string{"log", "emaillog", "email"},
		Args:       takes("PATH..."),
	}
	command.RunE = c.withSession(func(ctx context.Context, s session, paths []string) (err error) {
		given := inbox.Given{Paths: paths, Stdin: command.InOrStdin(), Split: yes}
		if command.Flags().Changed("date") {
			if given.Day, err = emaillog.ParseDay(day, time.Now().In(s.settings.Timezone.Location)); err != nil {
				return usageError{errors.New("--date: " + err.Error())}
			}
		}
		return c.emailLog(ctx, s, given, dryRun)
	})
	command.Flags().StringVar(&day, "date", "", "take `DAY`, as YYYY-MM-DD, for the date of each thread")
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be written and asked, and change nothing")
	command.Flags().BoolVar(&yes, "yes", false, "accept how an archive was split into threads, and nothing else")
	return command
}

func (c *cli) emailLog(ctx context.Context, s session, given inbox.Given, dryRun bool) error {
	logger, err := emaillog.Open(ctx, s.store, s.settings, time.Now(), dryRun)
	if err != nil {
		return err
	}
	result, failure := given.Log(ctx, logger, s.settings)
	c.warnSkipped(result.Skipped)
	for _, report := range result.Threads {
		for i, f := range report.Flagged {
			report.Flagged[i].Shown = message.Expose(f.Fragment)
		}
	}
	if failure != nil && len(result.Threads) == 0 {
		return failure
	}
	err = c.print(s.settings.Timezone.Location, result, func(p *page) {
		for _, report := range result.Threads {
			p.logged(report)
		}
		if dryRun && len(result.Threads) > 0 {
			p.gap()
			p.line(0, say(faint, "This was a dry run: nothing was written or asked."))
		}
	})
	if slices.ContainsFunc(result.Threads, func(r emaillog.Report) bool { return r.Outcome == emaillog.Waiting || r.Outcome == emaillog.Declined }) {
		return cmp.Or(err, failure, errPartial)
	}
	return cmp.Or(err, failure, skippedError(len(result.Threads), result.Skipped))
}

func (p *page) logged(r emaillog.Report) {
	p.gap()
	p.line(0, say(strong, "%s", r.Headline()))
	for _, section := range r.Sections() {
		if section.Title != "" {
			p.gap()
			p.line(0, say(accent, "%s", section.Title))
		}
		for _, line := range section.Lines {
			if section.Entry {
				p.quote(2, line+"\n")
			} else {
				p.item(say(plain, "%s", line))
			}
		}
	}
}

// resumed says in brief what an answer set going.
func (p *page) resumed(r emaillog.Report) {
	if r.Outcome == emaillog.Unchanged {
		return
	}
	p.gap()
	p.line(0, say(strong, "%s", r.Headline()))
	for _, line := range r.Brief() {
		p.item(say(plain, "%s", line))
	}
}
