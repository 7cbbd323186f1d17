package board

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"brainsd/internal/config"
)

var slashedDate = regexp.MustCompile(`^\d{1,2}[/.]\d{1,2}(?:[/.]\d{2,4})?$`)

// ParseWhen reads the end of a snooze: a length of time, "tomorrow", a weekday
// or a date. A day means its start in now's zone, and a weekday the next one
// after today.
func ParseWhen(text string, now time.Time) (time.Time, error) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	if len(words) > 1 && (words[0] == "until" || words[0] == "next" || words[0] == "in" || words[0] == "for") {
		words = words[1:]
	}
	word := strings.Join(words, " ")
	when, ok := parseDay(word, now)
	if d, err := config.ParseDuration(word); err == nil {
		when, ok = now.Add(d).Truncate(time.Second), true
	}
	switch {
	case slashedDate.MatchString(word):
		return time.Time{}, fmt.Errorf("%q could put the day or the month first; write it as %s", text, now.Format(time.DateOnly))
	case !ok:
		return time.Time{}, fmt.Errorf("%q is not a time; write 3d, 4h, tomorrow, monday or a date such as %s", text, now.AddDate(0, 0, 7).Format(time.DateOnly))
	case !when.After(now):
		return time.Time{}, fmt.Errorf("%q is not in the future; choose a later time", text)
	}
	return when, nil
}

func parseDay(word string, now time.Time) (time.Time, bool) {
	const shortName = 3
	inDays := func(n int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()+n, 0, 0, 0, 0, now.Location())
	}
	switch word {
	case "tomorrow":
		return inDays(1), true
	case "week":
		word = "monday"
	}
	for n := 1; n <= 7; n++ {
		if day := inDays(n); len(word) >= shortName && strings.HasPrefix(strings.ToLower(day.Weekday().String()), word) {
			return day, true
		}
	}
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2006-1-2 15:04", "2006-1-2T15:04", time.RFC3339, "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if t, err := time.ParseInLocation(layout, strings.ToUpper(word), now.Location()); err == nil {
			return t, true
		}
	}
	for _, layout := range []string{"2 Jan", "2 January", "Jan 2", "January 2"} {
		if t, err := time.Parse(layout, word); err == nil {
			day := time.Date(now.Year(), t.Month(), t.Day(), 0, 0, 0, 0, now.Location())
			if !day.After(now) {
				day = day.AddDate(1, 0, 0)
			}
			return day, true
		}
	}
	return time.Time{}, false
}
