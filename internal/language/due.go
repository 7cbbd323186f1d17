package language

import (
	"strings"
	"time"

	"brainsd/internal/pattern"
)

const (
	weekdayWords = `(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|satur|sun)(?:day)?`
	monthWords   = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`
	dayWords     = `(?:(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?` + monthWords + `(?:,? \d{4})?|` + monthWords + `\.? \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?|\d{4}-\d\d-\d\d|the \d\d?(?:st|nd|rd|th))`
	timeWords    = `(?:(?:by|before|on|until|no later than|early|later) )?(?:(?:(?:the )?end of (?:the )?day|eod|cob|noon|\d\d?(?::\d\d)? ?[ap]m) (?:on )?)?(?:` +
		`(?:` + weekdayWords + `,? )?` + dayWords + `|(?:this |next )?` + weekdayWords + `(?: next week)?|today|tonight|tomorrow|this (?:morning|afternoon|evening|week|weekend|month)|` +
		`next (?:week|month|quarter)|(?:the )?end of (?:the |this |next )?(?:day|week|month|quarter|year|` + monthWords + `)|eod|eow|cob|(?:with)?in (?:the next )?(?:\d+|a|two|three|four|five|ten) (?:working |business )?(?:hours?|days?|weeks?))\b`
)

var (
	deadline        = pattern.New(`(?i)\b` + timeWords)
	leadingDeadline = pattern.New(`(?i)^` + timeWords)
	namedDay        = pattern.New(`(?i)(\d\d?)(?:st|nd|rd|th)? (?:of )?(` + monthWords + `)\b(?:,? (\d{4}))?|(` + monthWords + `)\.? (\d\d?)(?:st|nd|rd|th)?\b(?:,? (\d{4}))?`)
)

// Due returns the day that a [Promise]'s When means, if said on a given day. It is
// zero where people would disagree, as on "next Friday".
func Due(when string, said time.Time) time.Time {
	when = strings.ToLower(when)
	has := func(word string) bool { return strings.Contains(when, word) }
	if day, err := time.Parse(time.DateOnly, when[max(0, len(when)-len(time.DateOnly)):]); err == nil {
		return day
	}
	if m := namedDay.Regexp().FindStringSubmatch(when); m != nil {
		return nextDate(m[1]+m[5], (m[2] + m[4])[:3], m[3]+m[6], said)
	}
	if has("next") || strings.ContainsAny(when, "0123456789") && has("the ") && !has("end") {
		return time.Time{}
	}
	for ahead := range 7 {
		if day := said.AddDate(0, 0, ahead); has(strings.ToLower(day.Format("Mon"))) && !has("month") {
			if ahead == 0 {
				return time.Time{} // today, or in a week
			}
			return day
		}
	}
	switch {
	case has("tomorrow"):
		return said.AddDate(0, 0, 1)
	case has("today"), has("tonight"), has("morning"), has("afternoon"), has("evening"), has("eod"), has("cob"), strings.HasSuffix(when, " day") && has("end"):
		return said
	}
	return time.Time{}
}

// nextDate takes a date with no year for the one that is least far ahead.
func nextDate(day, month, year string, said time.Time) time.Time {
	const lately = -30 // days; a date just past is not next year's
	for _, y := range []string{year, said.Format("2006"), said.AddDate(1, 0, 0).Format("2006")} {
		if t, err := time.Parse("2 Jan 2006", day+" "+month+" "+y); err == nil && (y == year || t.After(said.AddDate(0, 0, lately))) {
			return t
		}
	}
	return time.Time{}
}
