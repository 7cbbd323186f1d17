package main

import (
	"context"

	"github.com/spf13/cobra"

	"brainsd/internal/daemon"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

func (c *cli) reviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "review",
		Short: "List the questions that wait for your decision",
		Long: "List what brainsd may not decide alone, with the evidence and what approving will do.\n" +
			"That is what the email log, the drop folder, an import or an agent asks and, with auto_sync set to\n" +
			"false, every change to the list.",
		Example:    "  brainsd review\n  brainsd review approve R-4 R-5\n  brainsd review approve R-7 --answer 2\n  brainsd review reject R-6",
		SuggestFor: []string{"approve", "reject", "pending"},
		Args:       takesCommand,
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			pending, err := daemon.Reviews(s.settings, s.store).Pending(ctx)
			if err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, map[string][]store.Review{"reviews": pending}, func(p *page) { p.reviews(pending) })
		}),
	}
	var answer string
	approve := c.decideCommand("approve", "Do what a question proposes, if it still applies",
		func(q *review.Queue, ctx context.Context, id store.ReviewID) (review.Result, error) {
			return q.Approve(ctx, id, answer)
		})
	approve.Flags().StringVar(&answer, "answer", "", "give `TEXT` to a question that takes more than a yes: a choice, a date or a folder")
	command.AddCommand(approve, c.decideCommand("reject", "Say no to a question, for good", (*review.Queue).Reject))
	return command
}

func (c *cli) decideCommand(name, short string, decide func(*review.Queue, context.Context, store.ReviewID) (review.Result, error)) *cobra.Command {
	var queue *review.Queue // one for all the ids, since it may read the vault
	return decision[store.ReviewID, review.Result]{
		field: "reviews", parse: store.ParseReviewID, render: (*page).decided, then: resume,
		act: func(ctx context.Context, s session, id store.ReviewID) (review.Result, error) {
			if queue == nil {
				queue = daemon.Reviews(s.settings, s.store)
			}
			return decide(queue, ctx, id)
		},
	}.command(c, name, short, "brainsd review "+name+" R-4 R-5")
}

func resume(ctx context.Context, s session) (func(*page), error) {
	done, err := daemon.Resume(ctx, s.settings, s.store)
	return func(p *page) {
		for _, report := range done.Threads {
			p.resumed(report)
		}
		for _, chat := range done.Chats {
			p.line(0, say(plain, "%s", chat))
		}
	}, err
}

func (p *page) reviews(pending []store.Review) {
	const indent, evidenceLength = 4, 2000
	if len(pending) == 0 {
		p.line(0, say(plain, "No question waits for you."))
		return
	}
	p.line(0, say(strong, "%s for you", count(len(pending), "question waits", "questions wait")))
	for _, r := range pending {
		p.gap()
		p.line(0, say(accent, "%s", r.ID), say(strong, "%s", r.Summary), say(faint, "· proposed %s", p.ago(r.AskedAt)))
		p.line(indent, say(plain, "%s", r.Evidence.Shorten(evidenceLength)))
		p.line(indent, say(faint, "If you approve: %s", r.Effect))
	}
	p.gap()
	p.line(0, say(faint, "Decide with `brainsd review approve %s` or `brainsd review reject %[1]s`.", pending[0].ID))
}

func (p *page) decided(r review.Result) {
	outcome := "is now " + string(r.State)
	switch {
	case r.State == store.Lapsed:
		outcome = "no longer applies, so nothing was done"
	case !r.Changed:
		outcome = "was already " + string(r.State)
	}
	p.line(0, say(accent, "%s", r.ID), say(plain, "%s: %s", outcome, r.Summary))
}
