package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/guard"
	"brainsd/internal/store"
)

func (c *cli) guardCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "guard",
		Short: "See what the guard holds, and release, discard or block",
		Long: "Every message is scanned for text that is written to steer an automated reader.\n" +
			"A flagged one is held, unlisted and unsearchable, until you release or discard it.",
		Example:    "  brainsd guard held\n  brainsd guard show Q-3\n  brainsd guard release Q-3",
		SuggestFor: []string{"held", "quarantine", "release", "block", "scan"},
		Args:       takesCommand,
		RunE:       func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(
		c.heldCommand(), c.showCommand(), c.scanCommand(), c.blockedCommand(),
		c.quarantineCommand("release", "Let a held message through, and trust its sender", (*guard.Desk).Release),
		c.quarantineCommand("discard", "Delete a held message's text; it stays in your mailbox", (*guard.Desk).Discard),
		c.senderCommand("block", "Drop a sender's mail from now on", (*guard.Desk).Block),
		c.senderCommand("unblock", "Admit a sender's mail from now on", (*guard.Desk).Unblock))
	return command
}

func (s session) desk() *guard.Desk { return guard.NewDesk(s.store, s.settings.Identity()) }

func (c *cli) heldCommand() *cobra.Command {
	return &cobra.Command{
		Use:        "held",
		Short:      "List the held messages, without their text",
		Example:    "  brainsd guard held",
		SuggestFor: []string{"list", "ls"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			held, err := s.desk().Held(ctx)
			if err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, map[string][]guard.Entry{"held": held}, func(p *page) { p.held(held) })
		}),
	}
}

func (p *page) held(held []guard.Entry) {
	if len(held) == 0 {
		p.line(0, say(plain, "No message is held."))
		return
	}
	p.line(0, say(strong, "%s held", count(len(held), "message", "messages")))
	for _, e := range held {
		p.gap()
		p.heldEntry(e)
	}
	p.gap()
	p.line(0, say(faint, "Read one with `brainsd guard show %s`, then release or discard it.", held[0].ID))
}

func (p *page) heldEntry(e guard.Entry) {
	p.line(0, say(accent, "%s", e.ID), say(strong, "%s", e.From), say(faint, "· %s", p.ago(e.ReceivedAt)))
	p.faults(e.Reasons, e.Faults)
}

// faults says why a message is flagged, and where.
func (p *page) faults(reasons []string, places []guard.Place) {
	const indent, shown = 4, 5
	p.line(indent, say(plain, "It %s.", strings.Join(reasons, "; ")))
	var where []string
	for _, place := range places {
		where = append(where, place.String())
	}
	if where = slices.Compact(where); len(where) > shown {
		where = append(where[:shown], count(len(where)-shown, "other place", "other places"))
	}
	if len(where) > 0 {
		p.line(indent, say(faint, "Found in %s.", strings.Join(where, ", ")))
	}
}

func (c *cli) quarantineCommand(name, short string, act func(*guard.Desk, context.Context, store.HeldID) (guard.Decision, error)) *cobra.Command {
	return decision[store.HeldID, guard.Decision]{
		field: "messages", parse: store.ParseHeldID, render: (*page).leftQuarantine,
		act: func(ctx context.Context, s session, id store.HeldID) (guard.Decision, error) {
			return act(s.desk(), ctx, id)
		},
	}.command(c, name, short, "brainsd guard "+name+" Q-3")
}

func (p *page) leftQuarantine(d guard.Decision) {
	text := "is released, and the next sweep judges it: run `brainsd sweep`."
	switch {
	case !d.Changed:
		text = "was already " + string(d.State) + "."
	case d.State == store.Discarded:
		text = "is discarded. The message is still in your mailbox."
	case d.Trusted:
		text += " " + d.From + " is now trusted; their mail is still scanned."
	}
	p.line(0, say(accent, "%s", d.ID), say(plain, "%s", text))
}
