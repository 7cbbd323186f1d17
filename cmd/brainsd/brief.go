package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"brainsd/internal/briefing"
	"brainsd/internal/daemon"
)

func (c *cli) briefCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "brief",
		Short: "Read every source, and write today's briefing",
		Long: "Read every source, update the lists, and write briefings/YYYY-MM-DD.md in the vault. Run again on\n" +
			"the same day, it adds what is new at the top. ✅ is quoted from its source, 🟡 is inferred, and\n" +
			"🔴 is a silence that could not be verified. The exit code is 3 if a source could not be read.",
		Example:    "  brainsd brief\n  brainsd brief --json",
		SuggestFor: []string{"briefing", "today", "digest"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			report, err := c.runJob(ctx, s, daemon.Brief)
			if err != nil {
				return err
			}
			if err := c.print(s.settings.Timezone.Location, report.Briefing, func(p *page) { p.briefing(*report.Briefing) }); err != nil {
				return err
			}
			return c.verdict(report.Coverage)
		}),
	}
}

func (p *page) briefing(r briefing.Report) {
	switch r.Outcome {
	case briefing.Unchanged:
		p.line(0, say(strong, "Nothing new"), say(plain, "for %s", r.Path))
		if !r.Sound() || r.Held+r.Pending > 0 {
			p.coverage(r.Coverage)
		}
		return
	case briefing.Updated:
		p.line(0, say(strong, "Update to the briefing for %s", r.Date))
	default:
		p.line(0, say(strong, "Briefing for %s", r.Date))
		p.line(0, say(faint, "%s", r.Lead))
	}
	folded := 0
	shown := func(lines []briefing.Line) []briefing.Line {
		above := slices.DeleteFunc(slices.Clone(lines), func(l briefing.Line) bool { return l.Folded })
		folded += len(lines) - len(above)
		return above
	}
	heading := func(title string, lines int) {
		if lines > 0 {
			p.gap()
			p.line(0, say(strong, "%s", title))
		}
	}
	for _, section := range r.Sections {
		lines := shown(section.Lines)
		heading(section.Title, len(lines))
		for _, l := range lines {
			p.item(say(plain, "%s %s", l.Mark, l.Text))
		}
	}
	heading("Today's agenda", len(r.Agenda))
	for _, m := range r.Agenda {
		p.item(say(accent, "%s", m.Time), say(plain, "%s", m.Title))
		for _, l := range shown(m.Preparation) {
			p.line(4, say(plain, "%s %s", l.Mark, l.Text))
		}
	}
	heading("Sources", len(r.Notes))
	for _, note := range r.Notes {
		p.item(say(faint, "%s", note))
	}
	heading("Caveats", len(r.Caveats))
	for _, caveat := range r.Caveats {
		if caveat.Settled {
			p.item(say(faint, "[x] %s", caveat.Text))
		} else {
			p.item(say(warning, "[ ] %s", caveat.Text))
		}
	}
	if p.gap(); folded > 0 {
		p.line(0, say(plain, "Written to %s, with %s folded below.", r.Path, count(folded, "more line", "more lines")))
	} else {
		p.line(0, say(plain, "Written to %s", r.Path))
	}
}
