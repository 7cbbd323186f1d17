package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/forget"
	"brainsd/internal/guard"
	"brainsd/internal/source/chatexport"
)

func (c *cli) forgetCommand() *cobra.Command {
	var yes bool
	command := &cobra.Command{
		Use:   "forget SENDER",
		Short: "Remove a person's messages, and keep them out",
		Long: "Remove someone's messages from the database and the search index, under every address in their file,\n" +
			"and block them. It then lists the lines of the vault that name them, which it leaves for you to remove.\n" +
			"Your mailbox is untouched. SENDER is an address, a whole @domain, a phone number, or a name as a\n" +
			"WhatsApp export shows it.",
		Example: "  brainsd forget ana@ruiz.example",
		Args:    takes("SENDER"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			sender, notAddress := guard.ParseSender(args[0])
			if notAddress != nil {
				sender = guard.Sender(chatexport.Address(args[0]))
			}
			person, err := forget.Find(s.store, s.settings, sender)
			if err != nil {
				return usageError{err}
			}
			report, err := person.Preview(ctx)
			switch {
			case err != nil:
				return err
			case notAddress != nil && report.Messages == 0:
				return usageError{fmt.Errorf("%q wrote in no imported chat; write an address, a whole domain as @ruiz.example, or a phone number with its country code", args[0])}
			case !yes && !c.asker(ctx, false).agrees(fmt.Sprintf("Remove %s for good, and drop all that they send from now on?", forgotten(report)), false):
				return errors.New("nothing was removed; answer y, or add --yes")
			}
			if report, err = person.Forget(ctx); err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, report, func(p *page) { p.forgot(report) }); err != nil || report.VaultError == "" {
				return err
			}
			c.warn("the vault was not searched whole: " + report.VaultError)
			return errPartial
		}),
	}
	command.Flags().BoolVar(&yes, "yes", false, "do not ask first")
	return command
}

func forgotten(r forget.Report) string {
	text := count(r.Messages, "message", "messages")
	if r.Threads > 0 {
		text += " and " + count(r.Threads, "logged thread", "logged threads")
	}
	return text + " from " + strings.Join(r.Senders, ", ")
}

func (p *page) forgot(r forget.Report) {
	p.line(0, say(strong, "Removed %s.", forgotten(r)), say(plain, "They are blocked until you run `brainsd guard unblock`. Earlier backups still hold their messages."))
	if r.Messages+r.Threads == 0 {
		p.line(0, say(warning, "Nothing of theirs was stored; check the spelling."))
	}
	for _, database := range r.Databases {
		p.line(0, say(warning, "%s, which a restore kept, may still hold their messages; delete it.", database))
	}
	if len(r.Vault) > 0 {
		p.gap()
		p.line(0, say(strong, "Left in the vault, for you to remove:"))
	}
	for _, l := range r.Vault {
		if l.Line == 0 {
			p.item(say(accent, "%s", l.Path), say(faint, "(the whole file)"))
		} else {
			p.item(say(accent, "%s:%d", l.Path, l.Line), say(plain, "%s", l.Text))
		}
	}
}
