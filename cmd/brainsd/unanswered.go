package main

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
)

func (c *cli) unansweredCommand() *cobra.Command {
	var full bool
	command := &cobra.Command{
		Use:        "unanswered",
		Short:      "List the replies you owe",
		Long:       "List the replies you owe, the longest waiting first, as of the last sweep.\nThe exit code is 3 if a source is unread or stale.",
		Example:    "  brainsd unanswered\n  brainsd unanswered --json",
		SuggestFor: []string{"list", "ls", "show"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			list, err := s.board.List(ctx, time.Now())
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, list, func(p *page) { p.list(list, full) }); err != nil {
				return err
			}
			return c.verdict(list.Coverage)
		}),
	}
	command.Flags().BoolVar(&full, "full", false, "show each message whole")
	return command
}

func (p *page) list(list board.List, full bool) {
	switch {
	case len(list.Messages) > 0:
		p.line(0, say(strong, "%s owed", count(len(list.Messages), "reply", "replies")))
	case !list.Complete():
		p.line(0, say(strong, "Nothing is listed, but the picture is incomplete: see below."))
	case len(list.Unsure)+len(list.Snoozed) > 0:
		p.line(0, say(strong, "Nothing is flagged right now."))
	default:
		p.line(0, say(strong, "No replies owed."))
	}
	for _, e := range list.Messages {
		p.entry(e, full, say(faint, "%s", e.Context))
	}
	if len(list.Unsure) > 0 {
		p.gap()
		p.line(0, say(strong, "Unsure"), say(faint, "(flag or dismiss each)"))
	}
	for _, e := range list.Unsure {
		p.entry(e, full, say(faint, "It %s.", e.Reason))
	}
	if len(list.Snoozed) > 0 {
		p.gap()
	}
	for _, e := range list.Snoozed {
		p.line(0, say(faint, "%s is snoozed until %s.", e.ID, p.clock(e.SnoozedUntil)))
	}
	p.gap()
	p.coverage(list.Coverage)
}

func (p *page) entry(e board.Entry, full bool, note span) {
	const indent, askLength = 4, 300
	p.gap()
	p.line(0, say(accent, "%s", e.ID), say(strong, "%s", titled(e.From.String(), e.Subject.String())), say(faint, "· %s", p.ago(e.ReceivedAt)))
	if !e.Ask.Empty() {
		p.line(indent, say(plain, "“%s”", e.Ask.Shorten(askLength)))
	}
	p.line(indent, note)
	if e.URL != "" {
		p.line(indent, say(faint, "%s", e.URL))
	}
	if full {
		p.line(indent, say(faint, "From %s, in %s:", cmp.Or(e.Address, e.From), e.Account))
		p.quote(indent, e.Body.String())
	}
}
