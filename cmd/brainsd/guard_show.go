package main

import (
	"context"

	"github.com/spf13/cobra"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// shown is a held message with its text made inert.
type shown struct {
	guard.Entry
	Address     string `json:"address"`
	Names       string `json:"names"`
	Subject     string `json:"subject"`
	Attachments string `json:"attachments"`
	Body        string `json:"body"`
	Hidden      string `json:"hidden"`
	Alternative string `json:"alternative"`
}

func (c *cli) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show ID",
		Short: "Print a held message, with what it hides made visible",
		Long: "Print a held message, with control and invisible characters written out. This is the\n" +
			"only command that prints flagged text whole, so do not hand its output to an AI agent.",
		Example: "  brainsd guard show Q-3",
		Args:    takes("ID"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			id, err := store.ParseHeldID(args[0])
			if err != nil {
				return usageError{err}
			}
			entry, t, err := s.desk().Show(ctx, id)
			if err != nil {
				return err
			}
			inert := message.Expose
			m := shown{entry, inert(t.Address), inert(t.Names), inert(t.Subject), inert(t.Attachments), inert(t.Body), inert(t.Hidden), inert(t.Alternative)}
			return c.print(s.settings.Timezone.Location, m, func(p *page) { p.shown(m) })
		}),
	}
}

func (p *page) shown(m shown) {
	p.heldEntry(m.Entry)
	if message.OneLine(m.Alternative) == message.OneLine(m.Body) {
		m.Alternative = ""
	}
	for _, part := range [][2]string{
		{"From", m.Address}, {"Names", m.Names}, {"Subject", m.Subject}, {"Attachments", m.Attachments},
		{"Body", m.Body}, {"Hidden in the HTML", m.Hidden}, {"Other versions of the body", m.Alternative},
	} {
		if part[1] != "" {
			p.gap()
			p.line(0, say(strong, "%s", part[0]))
			p.quote(2, part[1])
		}
	}
	p.gap()
	p.line(0, say(faint, "Decide with `brainsd guard release %s` or `brainsd guard discard %[1]s`.", m.ID))
}
