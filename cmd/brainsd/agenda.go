package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"brainsd/internal/board"
	"brainsd/internal/daemon"
	"brainsd/internal/language"
	"brainsd/internal/source/calendar"
	"brainsd/internal/store"
)

const mostAgendaDays = 3660

func (c *cli) agendaCommand() *cobra.Command {
	var date string
	var days int
	command := &cobra.Command{
		Use:   "agenda",
		Short: "Read the calendars, and list their events",
		Long: "Read every calendar, and list the events of some days, without those that are cancelled or that\n" +
			"you declined. The exit code is 3 if a calendar could not be read, or a broken event may fall on those days.",
		Example:    "  brainsd agenda\n  brainsd agenda --date tomorrow\n  brainsd agenda --date 2026-03-02 --days 7",
		SuggestFor: []string{"calendar", "events"},
		Args:       takes(),
		RunE: c.withSession(func(ctx context.Context, s session, _ []string) error {
			zone := s.settings.Timezone.Location
			first, err := parseDay(date, time.Now().In(zone))
			if err != nil {
				return usageError{err}
			} else if days < 1 || days > mostAgendaDays {
				return usageError{fmt.Errorf("--days must be from 1 to %d", mostAgendaDays)}
			}
			report, err := c.runJob(ctx, s, daemon.Calendars)
			if err != nil {
				return err
			}
			result := agenda{Sources: report.Coverage.Sources}
			result.Agenda, err = store.Get(ctx, s.store, func(tx *store.Tx) (calendar.Agenda, error) {
				return calendar.List(tx, s.settings, calendar.Midnight(first, zone), calendar.Midnight(first.AddDate(0, 0, days), zone))
			})
			if err != nil {
				return err
			}
			if err := c.print(zone, result, func(p *page) { p.agenda(result, first, days) }); err != nil {
				return err
			}
			if err := c.verdict(report.Coverage); err != nil || len(result.Faults) == 0 {
				return err
			}
			for _, fault := range result.Faults {
				if c.json {
					c.warn(faultText(fault))
				}
			}
			return errPartial
		}),
	}
	command.Flags().StringVar(&date, "date", "today", "start on `DAY`: YYYY-MM-DD, today, tomorrow, yesterday or a weekday")
	command.Flags().IntVar(&days, "days", 1, "list `N` days")
	return command
}

type agenda struct {
	calendar.Agenda
	Sources []board.Source `json:"sources"`
}

// parseDay returns a day as midnight UTC. A weekday is the next one, or today.
func parseDay(text string, now time.Time) (time.Time, error) {
	const shortest = 3 // letters of a weekday
	word := strings.ToLower(strings.TrimSpace(text))
	if days, ok := map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}[word]; ok {
		return language.DayOf(now).AddDate(0, 0, days), nil
	}
	for days := range 7 {
		if day := language.DayOf(now).AddDate(0, 0, days); len(word) >= shortest && strings.HasPrefix(strings.ToLower(day.Weekday().String()), word) {
			return day, nil
		}
	}
	day, err := time.Parse("2006-1-2", word)
	if err != nil {
		return day, fmt.Errorf("--date %q is not a day; write one such as %s, tomorrow or monday", text, now.Format(time.DateOnly))
	}
	return day, nil
}

func (p *page) agenda(a agenda, first time.Time, days int) {
	coverage := board.Coverage{Sources: a.Sources}
	switch {
	case len(a.Sources) == 0:
		p.line(0, say(warning, "! No calendar is set up; add `calendars:` to the settings"))
		return
	case len(a.Events) > 0:
	case coverage.Sound() && len(a.Faults) == 0:
		p.line(0, say(strong, "No events."))
	default:
		p.line(0, say(strong, incomplete))
	}
	for n := range days {
		day, listed := first.AddDate(0, 0, n), false
		from, to := calendar.Midnight(day, p.now.Location()), calendar.Midnight(day.AddDate(0, 0, 1), p.now.Location())
		for _, e := range a.Events {
			if !e.Start.Before(to) {
				break
			} else if !e.End.After(from) && e.Start.Before(from) {
				continue
			}
			if !listed {
				p.gap()
				p.line(0, say(strong, "%s", p.day(day)))
			}
			listed = true
			p.item(say(accent, "%s", e.Hours(from, to)), say(plain, "%s", titled(e.Title.String(), e.Location.String())))
		}
	}
	p.gap()
	for _, fault := range a.Faults {
		p.line(0, say(warning, "! %s", faultText(fault)))
	}
	p.coverage(coverage)
}

func faultText(f calendar.Fault) string {
	return fmt.Sprintf("%s: “%s”: %s; mend it in the calendar", f.Calendar, f.Title, f.Problem)
}
