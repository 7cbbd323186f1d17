package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/source/mailfile"
)

func (c *cli) scanCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "scan PATH...",
		Short: "Give the verdict on text, .eml or mbox files, and record nothing",
		Long: "Give the verdict on each message in text, .eml, .emlx, .msg or mbox files, or in a folder of\n" +
			"them. - is standard input. Nothing is recorded, and none of the text is printed.\n" +
			"It takes no account of what is held, released or blocked.\n" +
			"The exit code is 0 whatever the verdicts are, and 3 if a file was skipped.",
		Example: "  brainsd guard scan offer.eml Archive.mbox\n  pbpaste | brainsd guard scan -",
		Args:    takes("PATH..."),
		RunE: func(command *cobra.Command, paths []string) error {
			settings, err := config.Load(c.configPath)
			if err != nil {
				return err
			}
			report, err := mailfile.Scan(command.Context(), guard.New(settings.Guard), paths, command.InOrStdin())
			if err != nil {
				return err
			}
			c.warnSkipped(report.Skipped)
			if i := slices.IndexFunc(report.Results, func(r mailfile.Result) bool { return r.Error != "" }); i >= 0 {
				c.warn("not fully scanned: " + report.Results[i].Error)
			}
			if err := c.print(settings.Timezone.Location, report, func(p *page) { p.scanned(report.Results) }); err != nil {
				return err
			}
			return skippedError(len(report.Results), report.Skipped)
		},
	}
}

func (p *page) scanned(results []mailfile.Result) {
	flagged := 0
	for i, r := range results {
		name, style := r.Path, warning
		if r.Message > 1 || i+1 < len(results) && results[i+1].Message > 1 {
			name = fmt.Sprintf("%s, message %d", r.Path, r.Message)
		}
		if r.Verdict == mailfile.Clean {
			style = plain
		}
		verdict := strings.Replace(r.Verdict, mailfile.Unavailable, "clean, but the classifier was unavailable", 1)
		p.line(0, say(plain, "%s:", name), say(style, "%s", verdict), say(faint, "(score %.2f)", r.Score))
		if r.Verdict == mailfile.Flagged {
			flagged++
			p.faults(r.Reasons, r.Faults)
		}
		if r.Truncated {
			p.line(4, say(warning, "Only its first 1 MB of text was scanned, which is all that brainsd would use."))
		}
	}
	if len(results) > 1 {
		p.line(0, say(strong, "%d of %d messages would be held.", flagged, len(results)))
	}
}
