package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/oauth"
	"brainsd/internal/terminal"
)

func (c *cli) loginCommand() *cobra.Command {
	var device, onlyPrint bool
	command := &cobra.Command{
		Use:   "login NAME",
		Short: "Sign in to a mail account or Google Drive with OAuth",
		Long: "Sign a source in through your browser, with the client id under its `oauth:`, and then read it.\n" +
			"The token is kept in the state folder, and refreshed by itself.",
		Example:    "  brainsd login work\n  brainsd login work --device",
		SuggestFor: []string{"auth", "signin", "oauth"},
		Args:       takes("NAME"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) error {
			login, err := s.settings.FindLogin(args[0])
			if err != nil {
				return usageError{err}
			}
			if err := c.signIn(ctx, login, s.settings.State, device, onlyPrint, os.Stdin); err != nil {
				return fmt.Errorf("%s: %w", login.Source, err)
			}
			fmt.Fprintln(c.stderr, "Signed in. Reading it now; Ctrl-C leaves the rest to the next poll.")
			report, err := c.runJob(ctx, s, daemon.Sweep)
			if err != nil {
				return err
			}
			read := board.Coverage{Sources: slices.DeleteFunc(report.Coverage.Sources, func(s board.Source) bool { return s.Name != login.Source })}
			result := struct {
				Name    string         `json:"name"`
				Sources []board.Source `json:"sources"`
			}{login.Source, read.Sources}
			if err := c.print(s.settings.Timezone.Location, result, func(p *page) { p.coverage(read) }); err != nil {
				return err
			}
			return c.verdict(read)
		}),
	}
	command.Flags().BoolVar(&device, "device", false, "sign in with a code, typed on any device")
	command.Flags().BoolVar(&onlyPrint, "print", false, "print the link, and start no browser")
	return command
}

// signIn reads a pasted address from in, which it then never lets go, unless that is nil.
func (c *cli) signIn(ctx context.Context, login config.Login, state string, device, onlyPrint bool, in io.Reader) error {
	grant := oauth.New(login, state)
	if device {
		return grant.ByDevice(ctx, func(link, code string) {
			fmt.Fprintln(c.stderr, terminal.Line(fmt.Sprintf("On any device, open %s and enter the code %s", link, code)))
		})
	}
	pasted := make(chan string, 1)
	return grant.ByBrowser(ctx, func(link string) {
		if fmt.Fprintln(c.stderr, "Sign in at this link:\n\n"+link+"\n"); in != nil {
			fmt.Fprintln(c.stderr, "If the browser is on another machine, it ends on a page that cannot load. Paste that page's address here.")
			go func() {
				for lines := bufio.NewScanner(in); lines.Scan(); {
					pasted <- lines.Text()
				}
			}()
		}
		if !onlyPrint {
			browse(link)
		}
	}, pasted)
}
