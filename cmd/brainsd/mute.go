package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

type muteResult struct {
	Target string `json:"target"` // a sender, or the item whose conversation is meant
	Muted  bool   `json:"muted"`
	board.Muting
	// Judged is what then changed, such as for asks that came, or replies that were sent, while it was muted.
	Judged []sweeper.Change `json:"judged,omitempty"`
}

func (c *cli) muteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mute SENDER-OR-ID",
		Short: "Never list a sender, or a conversation",
		Long: "Never list a sender, or an item's thread or chat. The messages are still stored and searched.\n" +
			"A sender is an address, a whole domain or a phone number.",
		Example: "  brainsd mute sales@quill.example\n  brainsd mute @quill.example\n  brainsd mute M-12",
		Args:    takes("SENDER-OR-ID"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			return c.setMuted(ctx, s, args[0], true)
		}),
	}
}

func (c *cli) unmuteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "unmute SENDER-OR-ID",
		Short: "List a sender or a conversation again",
		Long: "List a sender or a conversation again, with what was asked meanwhile. A sender whom you unmute\n" +
			"also stops sinking to Unsure because you have ignored or dismissed them.",
		Example: "  brainsd unmute sales@quill.example\n  brainsd unmute M-12",
		Args:    takes("SENDER-OR-ID"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			return c.setMuted(ctx, s, args[0], false)
		}),
	}
}

// setMuted acts on what the person typed, which is a sender or an item's id.
func (c *cli) setMuted(ctx context.Context, s session, typed string, muted bool) (err error) {
	onSender, onConversation := s.board.UnmuteSender, s.board.UnmuteConversation
	if muted {
		onSender, onConversation = s.board.MuteSender, s.board.MuteConversation
	}
	result := muteResult{Muted: muted}
	if sender, notSender := guard.ParseSender(typed); notSender == nil {
		result.Target = message.ShownAddress(string(sender))
		result.Muting, err = onSender(ctx, sender)
	} else if id, notID := store.ParseItemID(typed); notID == nil {
		result.Target = id.String()
		result.Muting, err = onConversation(ctx, id)
	} else {
		err = usageError{fmt.Errorf("%q is neither a sender nor an id; write an address such as ana@ruiz.example, a whole domain as @ruiz.example, "+
			"a phone number with its country code, or an id such as M-12", typed)}
	}
	if err != nil {
		return err
	}
	report, err := sweeper.Revisit(ctx, s.store, s.settings, time.Now())
	if result.Judged = report.Changes(); err != nil {
		return err
	}
	unpublished := c.publish(ctx, s)
	return cmp.Or(c.print(s.settings.Timezone.Location, result, func(p *page) { p.muting(result) }), unpublished)
}

func (p *page) muting(r muteResult) {
	who, text, action := r.Target, "was not muted; `brainsd muted` lists what is.", "is back"
	_, notID := store.ParseItemID(r.Target)
	if notID == nil {
		who = "The conversation of " + who
	}
	switch {
	case r.Muted && r.Changed:
		text, action = fmt.Sprintf("is now muted; `brainsd unmute '%s'` takes that back.", r.Target), "left the list"
	case r.Muted:
		text = "was already muted."
	case r.Changed:
		text = "is no longer muted."
	case notID != nil:
		text = "was not muted; `brainsd muted` lists what is. From now on, having ignored or dismissed them does not count against their asks."
	}
	p.line(0, say(strong, "%s", who), say(plain, "%s", text))
	for _, e := range r.Items {
		if !slices.ContainsFunc(r.Judged, func(c sweeper.Change) bool { return c.ID == e.ID.String() }) {
			p.line(2, say(accent, "%s", e.ID), say(plain, "%s: %s", action, titled(e.From.String(), e.Subject.String())))
		}
	}
	p.changes(r.Judged)
}

func (c *cli) mutedCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "muted",
		Short:   "List the muted senders and conversations",
		Example: "  brainsd muted",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			mutes, err := s.board.Mutes(ctx)
			if err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, mutes, func(p *page) {
				for _, sender := range mutes.Senders {
					p.line(0, say(plain, "%s", sender))
				}
				for _, e := range mutes.Conversations {
					p.line(0, say(accent, "%s", e.ID), say(plain, "%s", titled(e.From.String(), e.Subject.String())))
				}
				if len(mutes.Senders)+len(mutes.Conversations) == 0 {
					p.line(0, say(plain, "Nothing is muted."))
				}
			})
		}),
	}
}
