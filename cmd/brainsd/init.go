package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/phrase"
	"brainsd/internal/service"
	"brainsd/internal/setup"
)

// interview is init's questions, with the flags that answer them.
type interview struct {
	*asker
	cli  *cli
	plan setup.Plan
	set  func(flag string) bool

	address, name, host, security, user, passwordFile, clientID, clientSecretFile, sent, vault, logFolder, calendar string
	addresses                                                                                                       []string
	port                                                                                                            int
	infer, whatsapp, service, yes                                                                                   bool
}

func (c *cli) initCommand() *cobra.Command {
	in := &interview{cli: c}
	command := &cobra.Command{
		Use:   "init",
		Short: "Set brainsd up, by a few questions",
		Long: "Ask for your address, test the login, choose a vault, write the settings, and read your mail.\n" +
			"Each file is shown before it is written, and settings that exist are never changed.\n" +
			"Each question has a flag. With --yes, those that have none take their usual answers.",
		Example:    "  brainsd init\n  brainsd init --yes --address sam@okafor.example --host imap.okafor.example --password-file - <password.txt",
		SuggestFor: []string{"setup", "configure"},
		Args:       takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			in.asker, in.set = c.asker(command.Context(), in.yes), command.Flags().Changed
			return in.run(command.Context())
		},
	}
	in.register(command.Flags())
	return command
}

func (in *interview) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVar(&in.address, "address", "", "your mail `ADDRESS`")
	flags.StringVar(&in.host, "host", "", "its IMAP `SERVER`, if the provider is not a known one")
	flags.IntVar(&in.port, "port", 0, "that server's `PORT`, if it is not the usual one")
	flags.StringVar(&in.security, "security", "", "`HOW` it is protected: tls, starttls, or none on loopback")
	flags.StringVar(&in.plan.CAFile, "ca-file", "", "trust the certificate in `FILE` for that server")
	flags.StringVar(&in.user, "user", "", "the `LOGIN`, if it is not the address")
	flags.StringVar(&in.passwordFile, "password-file", "", "read the app password from `FILE`; - is standard input")
	flags.StringVar(&in.clientID, "client-id", "", "sign in with OAuth, as the client with this `ID`")
	flags.StringVar(&in.clientSecretFile, "client-secret-file", "", "read that client's secret from `FILE`")
	flags.StringVar(&in.sent, "sent-folder", "", "the `FOLDER` of sent mail, if none is found")
	flags.StringVar(&in.name, "name", "", "your full `NAME`")
	flags.StringSliceVar(&in.addresses, "other-addresses", nil, "your other `ADDRESSES`, in place of those found in sent mail")
	flags.StringVar(&in.vault, "vault", "", "the `FOLDER` of markdown, new or existing")
	flags.BoolVar(&in.infer, "infer-frontmatter", false, "take in notes that have no type or name in their frontmatter")
	flags.StringVar(&in.logFolder, "log-folder", "", "the `FOLDER` within the vault for logged threads")
	flags.StringVar(&in.plan.Inbox, "inbox", "", "the drop `FOLDER`")
	flags.StringVar(&in.plan.State, "state", "", "the `FOLDER` for the database")
	flags.StringVar(&in.calendar, "calendar", "", "a calendar's ICS `ADDRESS`, or its file")
	flags.BoolVar(&in.whatsapp, "whatsapp", false, "link WhatsApp, accepting the risk that the help of 'whatsapp link' gives")
	flags.BoolVar(&in.service, "service", false, "install the service, so that it starts at login")
	flags.BoolVarP(&in.yes, "yes", "y", false, "ask nothing")
}

// offer is a yes or no that a flag may have given. Unattended, it is a no.
func (in *interview) offer(flag string, given bool, prompt string, usual bool) bool {
	if in.set(flag) || in.yes {
		return given
	}
	return in.agrees(prompt, usual)
}

func (in *interview) run(ctx context.Context) (err error) {
	if in.plan.Path, _, err = config.Locate(in.cli.configPath); err != nil {
		return err
	} else if _, err := os.Lstat(in.plan.Path); !errors.Is(err, fs.ErrNotExist) {
		return usageError{fmt.Errorf("%s exists already, and init changes no settings; edit it and run `brainsd doctor`, or name a new file with --config", in.plan.Path)}
	}
	in.plan.CAFile, in.plan.Inbox, in.plan.State = setup.Place(in.plan.CAFile), setup.Place(in.plan.Inbox), setup.Place(in.plan.State)
	in.say(strong, "brainsd reads your mail, and never changes it. Nothing is written until you agree.")
	for _, step := range []func(context.Context) error{in.askAccount, in.askVault, in.askCalendar, in.write} {
		fmt.Fprintln(in.out)
		if err := step(ctx); err != nil {
			return err
		}
	}
	return openSession(ctx, in.plan.Path, func(s session) error { return in.start(ctx, s) })
}

func (in *interview) write(context.Context) error {
	files, folders, err := in.plan.Files()
	if err != nil {
		return usageError{err}
	}
	in.show(func(p *page) {
		for _, file := range files {
			if p.line(0, say(strong, "%s", file.Path)); file.Secret {
				p.line(2, say(faint, "(your secret, which only you may read)"))
			} else {
				p.verbatim(2, strings.TrimSpace(file.Content))
			}
		}
		p.gap()
	})
	if !in.agrees("Write these files?", true) {
		return errors.New("nothing was written; run `brainsd init` again when you are ready")
	}
	return setup.Write(files, folders)
}

// start goes on past a failure of what is optional, and ends on the list.
func (in *interview) start(ctx context.Context, s session) error {
	c, result := in.cli, error(nil)
	attempt := func(err error) {
		if err != nil && !errors.Is(err, errPartial) {
			in.say(warning, "! %s.", phrase.Sentence(err.Error()))
		}
		if err != nil {
			result = errPartial
		}
	}
	if fmt.Fprintln(in.out); in.offer("whatsapp", in.whatsapp, "Link WhatsApp too? `brainsd whatsapp link` can do it later.", false) {
		if fmt.Fprintln(in.out, linkRisk); in.set("whatsapp") || in.agrees("Link it anyway?", false) {
			_, err := c.pair(ctx, s, "")
			attempt(err)
		}
	}
	in.say(plain, "Reading the last 90 days of mail. Ctrl-C is safe, and `brainsd sweep` carries on.")
	if report, err := c.runJob(ctx, s, daemon.Sweep); err != nil {
		return err
	} else if report.Sweep.VaultError != "" {
		attempt(errors.New("the vault was not written: " + report.Sweep.VaultError))
	}
	next := "`brainsd service install` keeps this up to date from each login."
	if _, err := service.For(runtime.GOOS); err == nil && in.offer("service", in.service, "Keep it running, and start it at each login?", true) {
		if _, err := installService(ctx, s.settings); err == nil {
			next = "It is running, and starts at each login. `brainsd open` shows the board."
		} else {
			attempt(err)
			next = "`brainsd run` keeps this up to date."
		}
	}
	list, err := s.board.List(ctx, time.Now())
	if fmt.Fprintln(in.out); err == nil {
		err = c.print(s.settings.Timezone.Location, list, func(p *page) {
			p.list(list, listOptions{})
			p.gap()
			p.line(0, say(plain, "%s", next))
		})
	}
	return cmp.Or(err, c.verdict(list.Coverage), result)
}
