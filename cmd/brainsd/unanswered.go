package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
)

func (c *cli) unansweredCommand() *cobra.Command {
	var show listOptions
	command := &cobra.Command{
		Use:        "unanswered",
		Short:      "List the replies you owe",
		Long:       "List the replies you owe, the most pressing first, as of the last sweep.\nThe exit code is 3 if a source is unread or stale.",
		Example:    "  brainsd unanswered\n  brainsd unanswered --json",
		SuggestFor: []string{"list", "ls", "show"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			list, err := s.board.List(ctx, time.Now())
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, list, func(p *page) { p.list(list, show) }); err != nil {
				return err
			}
			return c.verdict(list.Coverage)
		}),
	}
	show.register(command)
	return command
}

func (p *page) list(list board.List, show listOptions) {
	switch {
	case len(list.Messages) > 0:
		p.line(0, say(strong, "%s owed", count(len(list.Messages), "reply", "replies")))
	case !list.Complete():
		p.line(0, say(strong, incomplete))
	case len(list.Unsure)+len(list.Snoozed) > 0:
		p.line(0, say(strong, "Nothing is flagged right now."))
	default:
		p.line(0, say(strong, "No replies owed."))
	}
	p.entries(list.Messages, show, contextOf)
	if len(list.Unsure) > 0 {
		p.gap()
		p.line(0, say(strong, "Unsure"), say(faint, "(flag or dismiss each)"))
	}
	p.entries(list.Unsure, show, func(e board.Entry) span { return say(faint, "It %s.", e.Reason) })
	p.snoozed(list.Snoozed)
	p.gap()
	p.coverage(list.Coverage)
}
