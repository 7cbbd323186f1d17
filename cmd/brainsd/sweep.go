package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/daemon"
	"brainsd/internal/store"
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
	if len(r.Waiting) > 0 {
		summary += fmt.Sprintf("; %s to what you wait for", count(len(r.Waiting), "change", "changes"))
	}
	if len(r.Promises) > 0 {
		summary += fmt.Sprintf("; %s to the promises", count(len(r.Promises), "change", "changes"))
	}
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
	p.changes(r.Changes())
	p.skipped(r.Skipped)
	p.coverage(r.Coverage)
}

// opened is what it is called when an item of each kind is flagged.
var opened = map[store.Kind]string{store.Reply: string(board.Flagged), store.Waiting: "waiting", store.Promise: "promised"}

func (p *page) changes(changes []sweeper.Change) {
	for _, change := range changes {
		action := string(change.Action)
		if change.Action == board.Flagged {
			action = opened[change.Kind]
		}
		if change.Review != "" {
			action = "proposed as " + strings.Replace(action, "woke", "owed", 1)
		}
		p.line(2, say(accent, "%s", cmp.Or(change.Review, change.ID)),
			say(plain, "%s: %s", action, titled(change.From, change.Subject)), say(faint, "(%s)", change.Note))
	}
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
