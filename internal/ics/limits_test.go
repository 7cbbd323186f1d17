package ics_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/ics"
)

func TestAnEventPastALimitSaysSo(t *testing.T) {
	t.Parallel()
	const daily = "DTSTART:20250101T100000Z | RRULE:FREQ=DAILY"
	parts := []string{daily}
	for i := range 101 {
		day := time.Date(2025, time.February, 1+i, 0, 0, 0, 0, time.UTC).Format("20060102")
		parts = append(parts, fmt.Sprintf("RECURRENCE-ID;RANGE=THISANDFUTURE:%sT100000Z | DTSTART:%sT110000Z", day, day))
	}
	zone := "BEGIN:VTIMEZONE | TZID:Own | BEGIN:STANDARD | DTSTART:19700101T000000 | TZOFFSETTO:+0100 | RDATE:" + strings.Repeat("19800101T000000,", 1000) + " | END:STANDARD | END:VTIMEZONE"
	for want, components := range map[string][]string{
		"limit of 10 rules":    {daily + strings.Repeat(" | RRULE:FREQ=WEEKLY", 10)},
		"limit of 100 changes": parts,
		"time zone is unknown": {zone, "DTSTART;TZID=Own:20260323T100000"},
	} {
		events, err := ics.Parse(calendarOf(components...), paris)
		if !slices.ContainsFunc(events, func(e ics.Event) bool { return strings.Contains(e.Timing.Fault, want) }) {
			t.Errorf("no event of %d says %q: %v", len(events), want, err)
		}
	}
}
