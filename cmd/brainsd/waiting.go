package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
)

func (c *cli) waitingCommand() *cobra.Command {
	var show listOptions
	command := &cobra.Command{
		Use:   "waiting",
		Short: "List the replies you are waiting for",
		Long: "List your own asks that have had no answer for `wait_days` working days, as of the last sweep.\n" +
			"The exit code is 3 if a source is unread or stale.",
		Example: "  brainsd waiting\n  brainsd waiting --json",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			list, err := s.board.Waiting(ctx, time.Now())
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, list, func(p *page) { p.waiting(list, show) }); err != nil {
				return err
			}
			return c.verdict(list.Coverage)
		}),
	}
	show.register(command)
	return command
}

func (p *page) waiting(list board.List, show listOptions) {
	switch {
	case len(list.Messages) > 0:
		p.line(0, say(strong, "Waiting for %s", count(len(list.Messages), "reply", "replies")))
	case !list.Complete():
		p.line(0, say(strong, incomplete))
	default:
		p.line(0, say(strong, "No ask of yours is overdue for an answer."))
	}
	p.entries(list.Messages, show, contextOf)
	p.snoozed(list.Snoozed)
	if p.gap(); len(list.Messages) > 0 {
		p.line(0, say(plain, "No answer was found in these sources. One by phone or in person would not show."))
	}
	p.coverage(list.Coverage)
}
