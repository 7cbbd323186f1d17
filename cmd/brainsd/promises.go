package main

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
)

func (c *cli) promisesCommand() *cobra.Command {
	var older bool
	command := &cobra.Command{
		Use:   "promises",
		Short: "List what you have promised, and been promised",
		Long: "List the open promises by you and to you, the soonest due first, as of the last sweep.\n" +
			"Close one with `brainsd done` or `brainsd dismiss`. The exit code is 3 if a source is unread or stale.",
		Example: "  brainsd promises\n  brainsd done P-2",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			list, err := s.board.Promises(ctx, time.Now())
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, list, func(p *page) { p.promises(list, older) }); err != nil {
				return err
			}
			return c.verdict(list.Coverage)
		}),
	}
	command.Flags().BoolVar(&older, "older", false, olderUsage)
	return command
}

func (p *page) promises(list board.Promises, unfold bool) {
	recent, older := board.Fold(list.Promises)
	switch {
	case len(list.Promises)+len(list.Snoozed) > 0:
	case list.Complete():
		p.line(0, say(strong, "No open promise was found."))
	default:
		p.line(0, say(strong, incomplete))
	}
	for _, side := range []struct {
		title string
		mine  bool
	}{{"You promised", true}, {"Promised to you", false}} {
		group := slices.DeleteFunc(slices.Clone(recent), func(e board.Promise) bool { return e.Mine != side.mine })
		if len(group) > 0 {
			p.gap()
			p.line(0, say(strong, "%s", side.title))
		}
		for _, e := range group {
			p.promise(e)
		}
	}
	if p.olderGroup(len(older), unfold) {
		for _, e := range older {
			p.promise(e)
		}
	}
	if len(list.Snoozed) > 0 {
		p.gap()
	}
	for _, e := range list.Snoozed {
		p.snoozedUntil(e.ID, e.SnoozedUntil)
	}
	p.gap()
	p.coverage(list.Coverage)
}

func (p *page) promise(e board.Promise) {
	way, author := "from", "They"
	if e.Mine {
		way, author = "to", "You"
	}
	p.gap()
	p.line(0, say(accent, "%s", e.ID), say(strong, "%s %s", way, titled(e.Who.String(), e.Subject.String())), say(faint, "· %s", p.ago(e.MadeAt)))
	if e.Quote.Empty() {
		p.line(entryIndent, say(faint, "Its text has disappeared."))
	} else {
		p.line(entryIndent, say(plain, "“%s”", e.Quote))
	}
	if due, err := time.Parse(time.DateOnly, e.Due); err == nil && e.Overdue {
		p.line(entryIndent, say(warning, "Was due %s.", p.day(due)))
	} else if err == nil {
		p.line(entryIndent, say(plain, "Due %s.", p.day(due)))
	}
	if !e.WroteAgain.IsZero() {
		p.line(entryIndent, say(faint, "%s wrote again on %s; that may have kept or changed it.", author, p.clock(e.WroteAgain)))
	}
	if e.URL != "" {
		p.line(entryIndent, say(faint, "%s", e.URL))
	}
}
