package board

import (
	"strings"
	"testing"
	"time"
)

func TestParseWhen(t *testing.T) {
	now := time.Date(2026, time.March, 2, 15, 30, 0, 0, time.FixedZone("", 3600)) // a Monday
	for text, want := range map[string]string{
		"3d": "2026-03-05 15:30", "4h": "2026-03-02 19:30", "in 2 days": "2026-03-04 15:30", "3 hours": "2026-03-02 18:30",
		"tomorrow": "2026-03-03 00:00", "Monday": "2026-03-09 00:00", "fri": "2026-03-06 00:00", "next week": "2026-03-09 00:00",
		"2026-04-01": "2026-04-01 00:00", "2026-04-01 09:00": "2026-04-01 09:00", "15 jan": "2027-01-15 00:00", "April 1, 2026": "2026-04-01 00:00",
	} {
		if got, err := ParseWhen(text, now); err != nil || got.Format("2006-01-02 15:04 -07") != want+" +01" {
			t.Errorf("%q gives %s, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"03/04/2026": "day or the month", "soon": "is not a time", "3": "is not a time", "2026-02-30": "is not a time",
		"2026-03-01": "not in the future", "0d": "not in the future",
	} {
		if _, err := ParseWhen(text, now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
