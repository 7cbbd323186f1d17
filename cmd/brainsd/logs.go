package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/logs"
	"brainsd/internal/terminal"
)

func (c *cli) logsCommand() *cobra.Command {
	var follow bool
	var last int
	command := &cobra.Command{
		Use:     "logs",
		Short:   "Show the daemon's log",
		Example: "  brainsd logs -n 20\n  brainsd logs -f",
		Args:    takes(),
		// It opens no database, so it still works when the database is the trouble.
		RunE: func(command *cobra.Command, _ []string) error {
			switch {
			case last < 0:
				return usageError{errors.New("--lines cannot be negative")}
			case follow && c.json:
				return usageError{errors.New("--json prints one object, so it cannot follow; for a log in JSON, set `log: {format: json}`")}
			}
			settings, err := config.Load(c.configPath)
			if err != nil {
				return err
			}
			tail := logs.NewTail(settings.State)
			defer tail.Close()
			lines, err := tail.Lines()
			if err != nil {
				return fmt.Errorf("read the log: %w; check the state folder's permissions", err)
			}
			if len(lines) == 0 && !follow {
				c.warn("nothing has been logged yet in " + logs.Path(settings.State))
			}
			lines = append([]string{}, lines[max(0, len(lines)-last):]...)
			if c.json {
				return c.print(time.UTC, map[string][]string{"lines": lines}, nil)
			}
			show := func(line string) { fmt.Fprintln(c.stdout, terminal.Line(line)) }
			for _, line := range lines {
				show(line)
			}
			if follow {
				return tail.Follow(command.Context(), show)
			}
			return nil
		},
	}
	command.Flags().BoolVarP(&follow, "follow", "f", false, "keep showing new lines, across rotation")
	command.Flags().IntVarP(&last, "lines", "n", 200, "start with the last `N` lines")
	return command
}
