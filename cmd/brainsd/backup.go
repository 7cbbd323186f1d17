package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/backup"
	"brainsd/internal/config"
)

func (c *cli) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Save the database and the cursors in one file",
		Long: "Save messages, items, decisions, trust and cursors in one file, which only you may read. The daemon may be\n" +
			"running. It replaces an earlier backup, and no other file. The settings, the vault, passwords, tokens and\n" +
			"the WhatsApp link are not in it.",
		Example: "  brainsd backup ~/Backups/brainsd.tar.gz",
		Args:    takes("FILE"),
		RunE: c.withSession(func(ctx context.Context, s session, args []string) (err error) {
			if args[0] == "-" {
				return usageError{errors.New("a backup cannot go to standard output; name a file")}
			}
			result := struct {
				Path string `json:"path"`
				backup.Manifest
			}{Path: args[0]}
			if result.Manifest, err = backup.Save(ctx, s.store, s.settings.State, args[0], version()); err != nil {
				return err
			}
			return c.print(time.UTC, result, func(p *page) {
				p.line(0, say(strong, "Saved %s.", result.Path), say(plain, "It holds the text of your messages, unencrypted. Back up the vault and the settings apart."))
			})
		}),
	}
}

func (c *cli) restoreCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in place",
		Long: "Check a backup, and put it in the state folder. The daemon must be stopped. The next sweep reads what has\n" +
			"come since; what you decided since is lost, and whom you forgot since is back.",
		Example: "  brainsd restore ~/Backups/brainsd.tar.gz",
		Args:    takes("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := config.Load(c.configPath)
			if err != nil {
				return err
			}
			result, err := backup.Restore(command.Context(), args[0], settings.State, force)
			if err != nil {
				return err
			}
			if err := c.print(settings.Timezone.Location, result, func(p *page) {
				p.line(0, say(strong, "Restored %s, as of %s.", count(result.Messages, "message", "messages"), p.clock(result.TakenAt)), say(plain, "`brainsd sweep` reads what has come since."))
				p.line(0, say(plain, "Whatever you closed, blocked or forgot after that time is undone."))
				if result.Replaced != "" {
					p.line(0, say(plain, "The database that was there is now %s; delete it once you are sure.", result.Replaced))
				}
			}); err != nil {
				return err
			}
			return openSession(command.Context(), c.configPath, func(s session) error { return c.publish(command.Context(), s) })
		},
	}
	command.Flags().BoolVar(&force, "force", false, "replace a database that is in use, which is kept beside it")
	return command
}
