package demo

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	calendarFile   = "calendar.ics"
	meetingsFolder = "meetings"
)

// events has today's date for %[1]s, and last week's for %[2]s.
const events = `BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:site@okafor.example
SUMMARY:Site walk
DTSTART:%[2]sT093000
DTEND:%[2]sT100000
RRULE:FREQ=WEEKLY
ATTENDEE;CN=Marek Dvorak:mailto:marek@lindenroofing.example
END:VEVENT
BEGIN:VEVENT
UID:pitch@okafor.example
SUMMARY:Card reader pitch
DTSTART:%[1]sT120000
DTEND:%[1]sT123000
ATTENDEE;PARTSTAT=DECLINED:mailto:` + myAddress + `
END:VEVENT
BEGIN:VEVENT
UID:accounts@okafor.example
SUMMARY:Accounts
DTSTART:%[1]sT140000
DTEND:%[1]sT150000
ORGANIZER;CN=Ingrid Solheim:mailto:ingrid@okafor.example
END:VEVENT
END:VCALENDAR
`

var speech = []string{
	"Ingrid Solheim: Sam, can you hear me?",
	"Sam Okafor: Yes, go on. I'll share my screen.",
	"Ingrid Solheim: The shelving is blocked until the floor is dry.",
	"Ana Ruiz: Then that's settled, we reopen on the first.",
	"Sam Okafor: I'll call the insurer about the skylight tomorrow.",
}

// writeDay writes a calendar, and yesterday's meeting as Zoom transcribes one.
func writeDay(dir string, now time.Time) error {
	var transcript strings.Builder
	transcript.WriteString("WEBVTT\n")
	for i, line := range speech {
		fmt.Fprintf(&transcript, "\n%d\n00:%02d:10.000 --> 00:%02[2]d:15.000\n%s\n", i+1, 4*i, line)
	}
	meetings := filepath.Join(dir, meetingsFolder)
	return errors.Join(
		os.WriteFile(filepath.Join(dir, calendarFile), fmt.Appendf(nil, events, now.Format("20060102"), now.AddDate(0, 0, -7).Format("20060102")), 0o600),
		os.RemoveAll(meetings), os.MkdirAll(meetings, 0o700),
		os.WriteFile(filepath.Join(meetings, now.AddDate(0, 0, -1).Format(time.DateOnly)+" Shop refit.vtt"), []byte(transcript.String()), 0o600))
}
