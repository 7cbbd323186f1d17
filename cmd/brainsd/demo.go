package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/daemon"
	"brainsd/internal/demo"
	"brainsd/internal/emaillog"
	"brainsd/internal/inbox"
	"brainsd/internal/source/mailfile"
)

func (c *cli) demoCommand() *cobra.Command {
	var dir string
	var serve bool
	command := &cobra.Command{
		Use:   "demo",
		Short: "Try it on an invented mailbox",
		Long: "Start an IMAP server on loopback with an invented mailbox, read it as a real one\n" +
			"would be, add some exported chats, and print the lists.\n" +
			"Then log an exported thread against an invented vault, and write a morning briefing.\n" +
			"Nothing outside the demo's own folder is touched. DIR must be new, empty, or an earlier demo's, which is reset.",
		Example: "  brainsd demo\n  brainsd demo --dir sample --serve",
		Args:    takes(),
		RunE: func(command *cobra.Command, _ []string) (err error) {
			kept := dir != "" || serve
			if dir == "" {
				if dir, err = os.MkdirTemp("", "brainsd-demo-"); err != nil {
					return fmt.Errorf("%w; name a folder with --dir", err)
				}
				defer os.RemoveAll(dir)
			}
			world, err := demo.Start(dir, time.Now())
			if err != nil {
				return err
			}
			defer world.Close()
			return openSession(command.Context(), world.Settings, func(s session) error {
				if err := c.showDemo(command.Context(), s, world, kept); err != nil || !serve {
					return err
				}
				ctx, stop := context.WithCancel(command.Context())
				var announcer sync.WaitGroup
				defer announcer.Wait()
				defer stop()
				announcer.Go(func() { c.announceBoard(ctx, s) })
				return c.serve(ctx, s, hangups())
			})
		},
	}
	command.Flags().StringVar(&dir, "dir", "", "keep the demo's files in `DIR` (default a temporary folder)")
	command.Flags().BoolVar(&serve, "serve", false, "keep the server and the daemon running, and serve the board")
	return command
}

// announceBoard prints a link to the demo's board, once that is served.
func (c *cli) announceBoard(ctx context.Context, s session) {
	for ctx.Err() == nil {
		time.Sleep(100 * time.Millisecond)
		if link, err := boardLink(ctx, s); err == nil {
			fmt.Fprintln(c.stderr, "\nOpen the board with this link, which works once. Ctrl-C stops the demo.\n  "+link)
			return
		}
	}
}

func (c *cli) showDemo(ctx context.Context, s session, world *demo.World, kept bool) error {
	if _, err := c.runJob(ctx, s, daemon.Poll); err != nil { // first, so that the mail has the first ids
		return err
	}
	chats, err := mailfile.Import(ctx, s.store, s.settings, []string{world.Chats}, "", func(int) {})
	if err != nil {
		return err
	}
	if _, err := c.runJob(ctx, s, daemon.Sweep); err != nil {
		return err
	}
	logger, err := emaillog.Open(ctx, s.store, s.settings, time.Now(), false)
	if err != nil {
		return err
	}
	logged, err := inbox.Given{Paths: []string{world.Thread}}.Log(ctx, logger, s.settings)
	if err != nil {
		return err
	}
	briefed, err := c.runJob(ctx, s, daemon.Brief)
	if err != nil {
		return err
	}
	list, err := s.board.List(ctx, time.Now())
	if err != nil {
		return err
	}
	waiting, err := s.board.Waiting(ctx, time.Now())
	if err != nil {
		return err
	}
	promises, err := s.board.Promises(ctx, time.Now())
	if err != nil {
		return err
	}
	err = c.print(s.settings.Timezone.Location, list, func(p *page) {
		p.line(0, say(faint, "An invented mailbox of %d messages, read over IMAP, and %d exported WhatsApp chats. Most hold a question mark; few need an answer.", world.Letters, len(chats.Chats)))
		p.gap()
		p.list(list, listOptions{})
		p.gap()
		p.line(0, say(strong, "Waiting for %s", count(len(waiting.Messages), "reply", "replies")))
		p.entries(waiting.Messages, listOptions{}, contextOf)
		p.gap()
		p.line(0, say(strong, "%s", count(len(promises.Promises), "promise", "promises")))
		for _, promise := range promises.Promises {
			p.promise(promise)
		}
		for _, report := range logged.Threads {
			report.File = filepath.Base(report.File)
			p.resumed(report)
		}
		p.gap()
		p.briefing(*briefed.Briefing)
		p.gap()
		if kept {
			p.line(0, say(plain, "The list, the log and the briefing are in %s. Try:", s.settings.Vault))
			p.line(2, say(plain, "brainsd --config %q done %s", s.settings.Path, "M-1"))
			p.line(2, say(plain, "brainsd --config %q why %s", s.settings.Path, "slides"))
			p.line(2, say(plain, "brainsd --config %q guard show %s", s.settings.Path, "Q-1"))
			p.line(2, say(plain, "brainsd --config %q email-log %q", s.settings.Path, world.Thread))
		} else {
			p.line(0, say(plain, "To try the other commands on it, add: --dir sample --serve"))
		}
	})
	if err != nil {
		return err
	}
	return c.verdict(list.Coverage)
}
