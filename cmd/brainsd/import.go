package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"brainsd/internal/source/mailfile"
)

func (c *cli) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import PATH...",
		Short: "Add exported mail: .eml, .emlx, mbox or Maildir",
		Long: "Add exported mail to the store, for the next sweep to judge. A folder is read with\n" +
			"everything beneath it, except junk, trash and drafts. Import your sent mail too,\n" +
			"or what you have answered will be listed. The exit code is 3 if a file was skipped.",
		Example: "  brainsd import ~/Downloads/Takeout/Mail\n  brainsd import Inbox.mbox Sent.mbox ~/Maildir",
		Args:    takes("PATH..."),
		RunE: c.withSession(func(ctx context.Context, s session, paths []string) error {
			bar := &progress{w: c.stderr, label: "Importing"}
			report, err := mailfile.Import(ctx, s.store, s.settings, paths, func(n int) { bar.show(int64(n), -1) })
			bar.clear()
			c.warnSkipped(report.Skipped)
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, report, func(p *page) { p.imported(report) }); err != nil {
				return err
			}
			return skippedError(report.Read+report.Unwanted, report.Skipped)
		}),
	}
}

// skippedError returns how a command ends that read so many messages and skipped some files.
func skippedError(read int, skipped []mailfile.Problem) error {
	switch {
	case len(skipped) == 0:
		return nil
	case read == 0:
		return errFailed
	}
	return errPartial
}

func (c *cli) warnSkipped(skipped []mailfile.Problem) {
	const shown = 20
	for _, problem := range skipped[:min(len(skipped), shown)] {
		c.warn("skipped " + problem.Path + ": " + problem.Error)
	}
	if len(skipped) > shown {
		c.warn(fmt.Sprintf("skipped %d more; --json lists them all", len(skipped)-shown))
	}
}

func (p *page) imported(r mailfile.Report) {
	p.line(0, say(strong, "Read %s: %d new, %d already stored.", count(r.Read, "message", "messages"), r.Added, r.Read-r.Added-r.Blocked))
	if r.Blocked > 0 {
		p.line(0, say(plain, "Dropped %s from blocked senders.", count(r.Blocked, "message", "messages")))
	}
	if r.Unwanted > 0 {
		p.line(0, say(plain, "Left out %s marked as a draft, junk or deleted.", count(r.Unwanted, "message", "messages")))
	}
	for _, folder := range r.Folders {
		p.line(0, say(plain, "Left out %s.", folder))
	}
	if r.Held > 0 {
		p.line(0, say(warning, "! %s held by the guard; see `brainsd guard held`", count(r.Held, "new message", "new messages")))
	}
	if r.Unscanned > 0 {
		p.line(0, say(warning, "! %s not fully scanned, because the classifier failed; `brainsd status` says how", count(r.Unscanned, "message was", "messages were")))
	}
	if r.Added > 0 {
		p.line(0, say(faint, "The next sweep judges them: run `brainsd sweep`."))
	}
}
