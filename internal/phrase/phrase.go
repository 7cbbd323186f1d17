// Package phrase words numbers and lengths of time for people.
package phrase

import (
	"fmt"
	"strings"
	"time"
)

// Count writes a number with the noun that fits it.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Span rounds a length of time down to one unit.
func Span(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Hour:
		return Count(max(1, int(d/time.Minute)), "minute", "minutes")
	case d < 2*day:
		return Count(int(d/time.Hour), "hour", "hours")
	}
	return Count(int(d/day), "day", "days")
}

// Ago says how long before now a time was.
func Ago(t, now time.Time) string {
	switch d := now.Sub(t); {
	case d.Abs() < time.Minute:
		return "just now"
	case d < 0:
		return "at " + Clock(t, now)
	default:
		return Span(d) + " ago"
	}
}

// Clock writes a time in the zone of now.
func Clock(t, now time.Time) string {
	if t = t.In(now.Location()); t.Year() != now.Year() {
		return t.Format("2 Jan 2006 15:04")
	}
	return t.Format("Mon 2 Jan 15:04")
}

// Day writes a date, which has no zone.
func Day(t, now time.Time) string {
	if t.Year() != now.Year() {
		return t.Format("Mon 2 Jan 2006")
	}
	return t.Format("Mon 2 Jan")
}

// Sentence gives some words of ours a capital, unless they start with a name such as a server's or a key's.
func Sentence(words string) string {
	first, _, _ := strings.Cut(words, " ")
	if words == "" || words[0] < 'a' || words[0] > 'z' || strings.ContainsAny(strings.TrimRight(first, ".:,;"), "./_@") {
		return words
	}
	return strings.ToUpper(words[:1]) + words[1:]
}
