package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/daemon"
	"brainsd/internal/sweeper"
)

func (c *cli) sweepCommand() *cobra.Command {
	return &cobra.Command{
		Use:        "sweep",
		Short:      "Read every source, then update the list",
		Long:       "Read every source, flag what awaits your reply, and clear what you have answered.\nThe exit code is 3 if a source could not be read, or the vault not written.",
		Example:    "  brainsd sweep",
		SuggestFor: []string{"sync", "refresh", "update"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			report, err := c.runJob(ctx, s, daemon.Sweep)
			if err != nil {
				return err
			}
			result := struct {
				Added int `json:"added"`
				*sweeper.Report
			}{report.Added, report.Sweep}
			if err := c.print(s.settings.Timezone.Location, result, func(p *page) { p.sweep(report) }); err != nil {
				return err
			}
			err = c.verdict(report.Coverage)
			if report.Sweep.VaultError != "" {
				c.warn("the list is up to date, but the vault is not: " + report.Sweep.VaultError)
				return errPartial
			}
			return err
		}),
	}
}

const approvalMode = "Approval mode: auto_sync is false, so the list changes only when you approve."

func (p *page) sweep(report daemon.Report) {
	r := report.Sweep
	summary := fmt.Sprintf("%d flagged, %d unsure, %d cleared", len(r.Flagged), len(r.Unsure), len(r.Cleared))
	switch {
	case len(r.Changes()) == 0:
		summary = "no change to the list"
	case !r.Applied:
		summary = count(r.Pending, "change is", "changes are") + " proposed"
	}
	if !r.Applied {
		p.line(0, say(plain, approvalMode))
	}
	p.line(0, say(strong, "%s; %s.", count(report.Added, "new message", "new messages"), summary))
	for _, change := range r.Changes() {
		action := string(change.Action)
		if change.Review != "" {
			action = "proposed as " + strings.Replace(action, "woke", "owed", 1)
		}
		p.line(2, say(accent, "%s", cmp.Or(change.Review, change.ID)),
			say(plain, "%s: %s", action, titled(change.From, change.Subject)), say(faint, "(%s)", change.Note))
	}
	p.skipped(r.Skipped)
	p.coverage(r.Coverage)
}

func (p *page) skipped(byReason map[string]int) {
	total := 0
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		total += byReason[reason]
		parts = append(parts, fmt.Sprintf("%s (%d)", reason, byReason[reason]))
	}
	if total > 0 {
		p.line(0, say(faint, "Skipped %s: %s.", count(total, "conversation", "conversations"), strings.Join(parts, ", ")))
	}
}
