package ics

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

const (
	// maxRepeats bounds the work on one rule. It is 270 years of a daily event.
	maxRepeats = 100_000
	mostInADay = 24
)

const tooOften = "it repeats more than hourly, or over 100,000 times, so it is not shown"

// Rule is an RRULE, with its end apart.
type Rule struct {
	Pattern string    `json:"pattern"`
	Count   int       `json:"count,omitempty"`
	Until   time.Time `json:"until,omitzero"` // a reading
}

func (t *Timing) readRule(text string, home *time.Location) (r Rule, ok bool) {
	var parts []string
	for part := range strings.SplitSeq(strings.ToUpper(strings.Join(strings.Fields(text), "")), ";") {
		switch key, value, _ := strings.Cut(strings.TrimPrefix(part, "RRULE:"), "="); {
		case key == "" || strings.HasPrefix(key, "X-") || key == "RSCALE" && value == "GREGORIAN":
		case key == "UNTIL":
			until, ok := parseStamp(value)
			if !ok {
				return r, false
			}
			r.Until = t.lastReading(until, home)
		case key == "COUNT":
			var err error
			if r.Count, err = strconv.Atoi(value); err != nil {
				return r, false
			}
		default:
			parts = append(parts, key+"="+value)
		}
	}
	r.Pattern = strings.Join(parts, ";")
	return r, r.iterator(t.Start, t.Start) != nil
}

// lastReading returns the latest reading that an UNTIL allows.
func (t *Timing) lastReading(until stamp, home *time.Location) time.Time {
	const endOfMinute = 59
	switch {
	case until.day:
		return until.reading.Add(day - time.Second)
	case t.AllDay && until.reading.Second() == endOfMinute: // the end of the last day, in its owner's zone
		return nearestDay(until.reading).Add(-time.Second)
	}
	return t.readingOf(until, home)
}

// iterator returns nil for a rule that cannot be followed.
func (r Rule) iterator(start, until time.Time) rrule.Next {
	option, err := rrule.StrToROption(r.Pattern)
	if err != nil || !r.isSafe(option) {
		return nil
	}
	// The library looks up to the year 9999 for a day that never comes, such as 30 February.
	// The calendar repeats every 400 years, so the search is moved to the last such cycle.
	years := (rrule.MAXYEAR - 1 - until.Year()) / 400 * 400
	option.Dtstart, option.Until = start.AddDate(years, 0, 0), until.AddDate(years, 0, 0)
	rule, err := rrule.NewRRule(*option)
	if err != nil {
		return nil
	}
	next := rule.Iterator()
	return func() (time.Time, bool) {
		reading, ok := next()
		return reading.AddDate(-years, 0, 0), ok
	}
}

// isSafe is false of the rules on which the library may hang or panic. No calendar program writes them.
func (r Rule) isSafe(o *rrule.ROption) bool {
	const weeksInAMonth = 5
	inMonth := o.Freq == rrule.MONTHLY || len(o.Bymonth) > 0
	return len(o.Byeaster) == 0 && o.Interval <= maxRepeats &&
		(o.Freq < rrule.HOURLY || strings.Count(r.Pattern, "BY") == strings.Count(r.Pattern, "BYDAY")) &&
		!slices.ContainsFunc(o.Byweekday, func(d rrule.Weekday) bool { return inMonth && max(d.N(), -d.N()) > weeksInAMonth })
}

// between returns the readings from earliest to latest, and whether those are all.
// The start is the first, whether or not the pattern yields it (RFC 5545, 3.3.10).
func (r Rule) between(start, earliest, latest time.Time) (readings []time.Time, whole bool) {
	if !r.Until.IsZero() && r.Until.Before(latest) {
		latest = r.Until
	}
	next := r.iterator(start, latest)
	if next == nil || start.After(latest) {
		return nil, true
	}
	for n, reading, ok := 1, start, true; ok && (r.Count <= 0 || n <= r.Count); n++ {
		if n > maxRepeats || len(readings) > mostInADay && reading.Sub(readings[len(readings)-mostInADay]) < day {
			return nil, false
		}
		if !reading.Before(earliest) {
			readings = append(readings, reading)
		}
		if reading, ok = next(); ok && reading.Equal(start) {
			reading, ok = next()
		}
	}
	return readings, true
}
