package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/mdp/qrterminal/v3"
	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/source/whatsapp"
	"brainsd/internal/terminal"
)

const linkRisk = `brainsd links to WhatsApp as an unofficial client, which WhatsApp's terms forbid.
Accounts have been banned for using such clients, even ones that only read. brainsd sends
no message, read receipt or presence, but it cannot remove that risk. To avoid it, export
chats on the phone and use ` + "`brainsd import`" + ` instead.`

func (c *cli) whatsappCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "whatsapp",
		Short:   "Link or unlink this machine as a read-only WhatsApp device",
		Example: "  brainsd whatsapp link",
		Args:    takesCommand,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(c.linkCommand(), c.unlinkCommand())
	return command
}

func (c *cli) linkCommand() *cobra.Command {
	var phone string
	var yes bool
	command := &cobra.Command{
		Use:     "link",
		Short:   "Pair this machine with your phone, by QR code or by a code to type",
		Long:    linkRisk + "\n\nThe daemon may be running or not.",
		Example: "  brainsd whatsapp link\n  brainsd whatsapp link --phone +15555550100",
		Args:    takes(),
	}
	command.RunE = c.withSession(func(ctx context.Context, s session, _ []string) error {
		address := message.PhoneAddress(phone)
		switch {
		case command.Flags().Changed("phone") && address == "":
			return usageError{fmt.Errorf("--phone: %q is not a number with its country code; write one such as +15555550100", phone)}
		case s.settings.WhatsApp.Off:
			return &config.Error{Path: s.settings.Path, Problem: "whatsapp.enabled is false; set it to true or remove it, and link again"}
		}
		fmt.Fprintln(c.stderr, linkRisk)
		if !yes && !c.asker(ctx, false).agrees("Link it anyway?", false) {
			return errors.New("nothing was linked; answer y, or add --yes, to accept the risk")
		}
		return c.link(ctx, s, address)
	})
	command.Flags().StringVar(&phone, "phone", "", "pair by typing a code on the phone that has this `NUMBER`, with its country code")
	command.Flags().BoolVar(&yes, "yes", false, "accept the risk without being asked")
	return command
}

// pair returns how many messages the history brought.
func (c *cli) pair(ctx context.Context, s session, phone string) (int, error) {
	const where = "\nOn the phone, open WhatsApp, then Linked devices, then Link a device"
	bar := &progress{w: c.stderr, label: "History"}
	paired := false
	messages, err := whatsapp.New(s.settings, s.store, slog.New(slog.DiscardHandler)).Link(ctx, whatsapp.Pairing{
		Phone: phone, Quiet: 20 * time.Second,
		QR: func(code string) {
			fmt.Fprintln(c.stderr, where+", and scan this:")
			qrterminal.GenerateHalfBlock(code, qrterminal.L, c.stderr)
		},
		Code: func(code string) {
			fmt.Fprintln(c.stderr, where+", then Link with phone number instead, and type:", terminal.Line(code))
		},
		Paired: func() {
			paired = true
			fmt.Fprintln(c.stderr, "\nLinked. Keep WhatsApp open on the phone while its history arrives.")
		},
		History: func(messages int) { bar.show(int64(messages), -1) },
	})
	if bar.clear(); !paired {
		return 0, err
	}
	if err != nil {
		c.warn("it is linked, but its history has not all arrived (" + err.Error() + "); the next poll carries on")
		return messages, errPartial
	}
	return messages, nil
}

func (c *cli) link(ctx context.Context, s session, phone string) error {
	messages, err := c.pair(ctx, s, phone)
	if err != nil {
		return err
	}
	// A running daemon takes over the connection at its next read.
	if running, _ := daemon.Find(ctx, s.settings.State); running != nil {
		if _, err := daemon.Do(ctx, s.settings, s.store, daemon.Sweep, func(source.Progress) {}); err != nil {
			c.warn("the daemon has not read it yet: " + err.Error())
		}
	}
	return c.print(s.settings.Timezone.Location, map[string]int{"messages": messages}, func(p *page) {
		p.line(0, say(strong, "WhatsApp is linked, and %s stored.", count(messages, "message is", "messages are")), say(plain, "`brainsd sweep` lists what you owe."))
	})
}

func (c *cli) unlinkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "unlink",
		Short:   "Sign this machine out of WhatsApp, and delete its keys",
		Long:    "Sign this machine out of WhatsApp, and delete its keys. Stored messages and listed items\nstay. The exit code is 3 if WhatsApp could not be told.",
		Example: "  brainsd whatsapp unlink",
		Args:    takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			report, err := daemon.Do(ctx, s.settings, s.store, daemon.Unlink, func(source.Progress) {})
			if err != nil {
				return err
			}
			result := report.Unlinked
			err = c.print(s.settings.Timezone.Location, result, func(p *page) {
				switch {
				case !result.Changed:
					p.line(0, say(plain, "WhatsApp is not linked."))
				case result.Told:
					p.line(0, say(strong, "WhatsApp is unlinked."), say(plain, "Stored messages stay."))
				default:
					p.line(0, say(strong, "The keys are deleted, but WhatsApp was not told:"), say(plain, "%s. Remove this device on the phone too, under Linked devices.", result.Error))
				}
			})
			if err == nil && result.Changed && !result.Told {
				return errPartial
			}
			return cmp.Or(err, c.publish(ctx, s))
		}),
	}
}
