package main

import (
	"context"

	"github.com/spf13/cobra"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

type senderResult struct {
	Sender  string `json:"sender"` // as it was named: an address, a domain or an id
	Blocked bool   `json:"blocked"`
	Changed bool   `json:"changed"`

	held bool // Sender is an id
}

func (c *cli) senderCommand(name, short string, act func(*guard.Desk, context.Context, guard.Sender) (bool, error)) *cobra.Command {
	return &cobra.Command{
		Use:     name + " SENDER",
		Short:   short,
		Long:    short + ". SENDER is an address, a whole domain, a phone number, or the id of a held message.",
		Example: "  brainsd guard " + name + " vera@quill.example\n  brainsd guard " + name + " @quill.example\n  brainsd guard " + name + " Q-3",
		Args:    takes("SENDER"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			sender, err := guard.ParseSender(args[0])
			result := senderResult{Sender: message.ShownAddress(string(sender)), Blocked: name == "block"}
			if id, notID := store.ParseHeldID(args[0]); notID == nil {
				result.Sender, result.held = id.String(), true
				sender, err = s.desk().SenderOf(ctx, id)
			} else if err != nil {
				err = usageError{err}
			}
			if err != nil {
				return err
			}
			if result.Changed, err = act(s.desk(), ctx, sender); err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, result, func(p *page) { p.sender(result) })
		}),
	}
}

func (p *page) sender(r senderResult) {
	text := "was not blocked; `brainsd guard blocked` lists who is."
	switch {
	case r.Blocked && r.Changed:
		text = "is now blocked. What they send is dropped from now on; what is already listed or held stays."
	case r.Blocked:
		text = "was already blocked."
	case r.Changed:
		text = "is no longer blocked. What was dropped meanwhile stays out."
	}
	if r.held {
		r.Sender = "The sender of " + r.Sender
	}
	p.line(0, say(strong, "%s", r.Sender), say(plain, "%s", text))
}

func (c *cli) blockedCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "blocked",
		Short:   "List the blocked senders",
		Example: "  brainsd guard blocked",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			blocked, err := s.desk().Blocked(ctx)
			if err != nil {
				return err
			}
			return c.print(s.settings.Timezone.Location, map[string][]string{"blocked": blocked}, func(p *page) {
				for _, sender := range blocked {
					p.line(0, say(plain, "%s", sender))
				}
				if len(blocked) == 0 {
					p.line(0, say(plain, "No sender is blocked."))
				}
			})
		}),
	}
}
