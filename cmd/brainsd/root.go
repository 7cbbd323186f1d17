package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/store"
	"brainsd/internal/terminal"
)

// cli is what every command shares.
type cli struct {
	stdout, stderr io.Writer
	configPath     string
	json           bool
	started        bool // the command line was accepted
}

func (c *cli) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "brainsd",
		Short: "List the messages that still await your reply",
		Long: "brainsd reads your mail and chats, never changes them, lists the messages that still await\n" +
			"your reply, and clears each when you answer. It keeps track of whom you are waiting\n" +
			"for and who has promised what, writes a morning briefing, and logs exported threads against\n" +
			"your markdown files of people, organizations and meetings. Start with `brainsd init`.",
		Example:          "  brainsd demo\n  brainsd init\n  brainsd unanswered",
		Version:          version(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { c.started = true },
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.PersistentFlags().StringVar(&c.configPath, "config", "", "read the settings from `FILE` (default $BRAINSD_CONFIG, else brainsd/brainsd.yaml in your config folder)")
	root.PersistentFlags().BoolVar(&c.json, "json", false, "print one JSON object")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	cobra.EnableCommandSorting = false
	group("Getting started", c.demoCommand(), c.initCommand())
	group("The day", c.briefCommand(), c.agendaCommand())
	group("The lists", c.unansweredCommand(), c.waitingCommand(), c.promisesCommand(), c.whyCommand(), c.mutedCommand())
	group("Changing them", c.doneCommand(), c.dismissCommand(), c.snoozeCommand(), c.flagCommand(), c.undoCommand(), c.muteCommand(), c.unmuteCommand())
	group("Mail and chats", c.sweepCommand(), c.pollCommand(), c.importCommand(), c.searchCommand(), c.loginCommand(), c.whatsappCommand())
	group("The email log", c.emailLogCommand(), c.entitiesCommand())
	group("Your decisions", c.guardCommand(), c.reviewCommand())
	group("The board", c.openCommand(), c.mcpCommand())
	group("The daemon", c.runCommand(), c.serviceCommand(), c.statusCommand(), c.logsCommand())
	group("Upkeep", c.doctorCommand(), c.backupCommand(), c.restoreCommand(), c.forgetCommand(), c.manualCommand(), c.versionCommand())
	return root
}

// takes checks that there are at least as many arguments as names, and no more
// unless the last name ends in "...".
func takes(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch open := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "..."); {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing", strings.TrimSuffix(names[len(args)], "..."))
		case len(args) > len(names) && !open:
			return fmt.Errorf("unexpected argument %q", args[len(names)])
		}
		return nil
	}
}

// takesCommand refuses an argument that is none of a command's subcommands.
func takesCommand(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	command.SuggestionsMinimumDistance = 2
	return fmt.Errorf("unknown command %q%s%s", args[0], suggestionsFollow, strings.Join(command.SuggestionsFor(args[0]), " "))
}

// session is the settings and the store, open for one command.
type session struct {
	settings *config.Config
	store    *store.Store
	board    *board.Board
}

// withSession makes a command's RunE of work that needs the store.
func (c *cli) withSession(work func(context.Context, session, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		return openSession(command.Context(), c.configPath, func(s session) error { return work(command.Context(), s, args) })
	}
}

func openSession(ctx context.Context, configPath string, work func(session) error) error {
	settings, err := config.Load(configPath)
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, settings.State)
	if err != nil {
		return err
	}
	if err = db.Expire(ctx, time.Now()); err == nil { // no command shows what has disappeared
		err = work(session{settings: settings, store: db, board: board.New(db, settings)})
	}
	return errors.Join(err, db.Close())
}

// publish brings the vault up to date after a change that is already saved.
func (c *cli) publish(ctx context.Context, s session) error {
	if err := s.board.Publish(ctx, time.Now()); err != nil {
		c.warn("the change is saved, but not yet in the vault: " + err.Error())
		return errPartial
	}
	return nil
}

// warn writes one line to standard error.
func (c *cli) warn(text string) { fmt.Fprintln(c.stderr, "brainsd:", terminal.Line(text)) }

// createInbox makes the drop folder. Nothing else depends on it, so failing is only worth a warning.
func (c *cli) createInbox(settings *config.Config) {
	if err := os.MkdirAll(settings.Inbox, 0o700); err != nil {
		c.warn(err.Error() + "; set `inbox:` to a folder that you can write to")
	}
}
