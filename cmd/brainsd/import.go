package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"brainsd/internal/chatfile"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/source/mailfile"
)

func (c *cli) importCommand() *cobra.Command {
	var dateOrder string
	command := &cobra.Command{
		Use:   "import PATH...",
		Short: "Add exported mail (.eml, .emlx, .msg, mbox, Maildir), WhatsApp chats or a Slack workspace",
		Long: "Add exported mail, WhatsApp chats or Slack to the store, for the next sweep to judge. A folder is read with\n" +
			"everything beneath it, except junk, trash and drafts. Import your sent mail too,\n" +
			"or what you have answered will be listed. The exit code is 3 if a file was skipped,\n" +
			"or waits for you to say whether the day or the month comes first in its dates.",
		Example: "  brainsd import ~/Downloads/Takeout/Mail\n  brainsd import Inbox.mbox Sent.mbox ~/Maildir\n  brainsd import 'WhatsApp Chat - Ana.zip'",
		Args:    takes("PATH..."),
		RunE: c.withSession(func(ctx context.Context, s session, paths []string) error {
			order, err := chatfile.ParseOrder(dateOrder)
			if err != nil && dateOrder != "" {
				return usageError{fmt.Errorf("--date-order: %w", err)}
			}
			bar := &progress{w: c.stderr, label: "Importing"}
			report, err := mailfile.Import(ctx, s.store, s.settings, paths, order, func(n int) { bar.show(int64(n), -1) })
			bar.clear()
			c.warnSkipped(report.Skipped)
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, report, func(p *page) { p.imported(report) }); err != nil {
				return err
			}
			if slices.ContainsFunc(report.Chats, func(r chatexport.Result) bool { return r.Awaits != 0 }) {
				return errPartial
			}
			return skippedError(report.Read+report.Unwanted, report.Skipped)
		}),
	}
	command.Flags().StringVar(&dateOrder, "date-order", "", "read chats' dates in this `ORDER`: dmy, mdy or ymd (default as each file shows)")
	return command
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
	for _, chat := range r.Chats {
		p.line(0, say(plain, "%s: %s", filepath.Base(chat.Path), chat))
	}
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
