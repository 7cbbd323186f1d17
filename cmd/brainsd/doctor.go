package main

import (
	"errors"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/doctor"
	"brainsd/internal/phrase"
)

func (c *cli) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check everything, and say how to mend what fails",
		Long: "Check the settings, file modes, the database, each source's login, that sent mail is seen, the vault and its\n" +
			"entity files, the clock and the service. The exit code is 1 if any check fails, or 2 for bad settings.",
		Example:    "  brainsd doctor",
		SuggestFor: []string{"check", "diagnose"},
		Args:       takes(),
		RunE: func(command *cobra.Command, _ []string) error {
			report, failure := doctor.Run(command.Context(), c.configPath, doctor.Build{Version: version(), Time: thisBuild().Time})
			if failure != nil && (!c.json || !errors.As(failure, new(*config.Error))) {
				return failure
			}
			if err := c.print(time.Local, report, func(p *page) { p.checks(report) }); err != nil || failure != nil {
				return errors.Join(err, failure)
			} else if !report.OK {
				return errFailed
			}
			return nil
		},
	}
}

func (p *page) checks(report doctor.Report) {
	marks := map[doctor.Result]span{doctor.Passed: say(plain.Foreground(lipgloss.Green), "✓"), doctor.Noted: say(warning, "!"), doctor.Failed: say(strong.Foreground(lipgloss.Red), "✗")}
	failed := 0
	for _, check := range report.Checks {
		if p.item(marks[check.Result], say(strong, "%s:", check.Name), say(plain, "%s", check.Detail)); check.Result == doctor.Failed {
			failed++
		}
	}
	if p.gap(); failed == 0 {
		p.line(0, say(strong, "No check failed."))
	} else {
		p.line(0, say(strong, "%s.", phrase.Count(failed, "check failed", "checks failed")))
	}
}
