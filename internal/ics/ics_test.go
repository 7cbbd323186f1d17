package ics_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"brainsd/internal/ics"
)

var paris, _ = time.LoadLocation("Europe/Paris")

// calendarOf takes components whose lines are parted by " | ". One that does not begin as another kind is an event.
func calendarOf(components ...string) []byte {
	text := "BEGIN:VCALENDAR | "
	for _, c := range components {
		if !strings.HasPrefix(c, "BEGIN:") {
			c = "BEGIN:VEVENT | UID:u | " + c + " | END:VEVENT"
		}
		text += c + " | "
	}
	return []byte(strings.ReplaceAll(text+"END:VCALENDAR", " | ", "\r\n"))
}

// list returns the occurrences from 20 March to 5 April 2026 in Paris, whose clocks change on 29 March, and then any faults.
func list(t *testing.T, data []byte) string {
	t.Helper()
	events, err := ics.Parse(data, paris)
	if err != nil {
		t.Fatal(err)
	}
	from, to := time.Date(2026, 3, 20, 0, 0, 0, 0, paris), time.Date(2026, 4, 6, 0, 0, 0, 0, paris)
	var times, faults []string
	for _, e := range events {
		var stored ics.Timing // as the store gives it back
		if encoded, err := json.Marshal(e.Timing); err != nil || json.Unmarshal(encoded, &stored) != nil {
			t.Fatalf("%+v cannot be stored: %v", e.Timing, err)
		}
		found, fault := stored.Between(from, to, paris)
		first, last := stored.Bounds()
		for _, o := range found {
			if times = append(times, strings.TrimSpace(fmt.Sprintf("%s+%s %s", o.Start.Format("01-02 15:04"), strings.TrimSuffix(o.End.Sub(o.Start).String(), "0m0s"), e.Title))); o.Start.Before(first) || !last.IsZero() && o.End.After(last) {
				t.Errorf("%v is outside the bounds %v and %v", o, first, last)
			}
		}
		if fault != "" {
			faults = append(faults, fault)
		}
	}
	slices.Sort(times)
	return strings.Join(append(times, faults...), ", ")
}

const (
	weekly     = "DTSTART;TZID=Europe/Paris:20260302T100000 | DTEND;TZID=Europe/Paris:20260302T110000 | RRULE:FREQ=WEEKLY"
	customZone = "BEGIN:VTIMEZONE | TZID:Customized Time Zone | " +
		"BEGIN:STANDARD | DTSTART:16010101T030000 | TZOFFSETFROM:+0300 | TZOFFSETTO:+0200 | RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10 | END:STANDARD | " +
		"BEGIN:DAYLIGHT | DTSTART:16010101T020000 | TZOFFSETFROM:+0200 | TZOFFSETTO:+0300 | RRULE:FREQ=YEARLY;BYDAY=1WE;BYMONTH=4 | END:DAYLIGHT | END:VTIMEZONE"
)

func TestOccurrences(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		components []string
		want       string
	}{
		"the hour holds when the clocks change": {[]string{weekly}, "03-23 10:00+1h, 03-30 10:00+1h"},
		"UTC does not change":                   {[]string{"DTSTART:20260302T090000Z | RRULE:FREQ=WEEKLY;"}, "03-23 10:00+0s, 03-30 11:00+0s"},
		"a floating time is mine":               {[]string{"DTSTART:20260330T090000 | DURATION:PT2H"}, "03-30 09:00+2h"},
		"a skipped time":                        {[]string{"DTSTART:20260328T023000 | RRULE:FREQ=DAILY;COUNT=3"}, "03-28 02:30+0s, 03-29 03:30+0s, 03-30 02:30+0s"},
		"a short day":                           {[]string{"DTSTART;VALUE=DATE:20260329"}, "03-29 00:00+23h"},
		"several days from before":              {[]string{"DTSTART;VALUE=DATE:20260310 | DTEND;VALUE=DATE:20260321"}, "03-10 00:00+264h"},
		"the end is exclusive":                  {[]string{"DTSTART;VALUE=DATE:20260319 | DTEND;VALUE=DATE:20260320"}, ""},
		"Outlook's whole day":                   {[]string{"DTSTART:20260323T230000Z | DTEND:20260324T230000Z | X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"}, "03-24 00:00+24h"},
		"a whole day in Auckland":               {[]string{"DTSTART:20260323T110000Z | DTEND:20260324T110000Z | X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"}, "03-24 00:00+24h"},
		"and in Honolulu":                       {[]string{"DTSTART:20260324T100000Z | DTEND:20260325T100000Z | X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"}, "03-24 00:00+24h"},
		"until a date":                          {[]string{weekly + ";UNTIL=20260330"}, "03-23 10:00+1h, 03-30 10:00+1h"},
		"until an instant":                      {[]string{weekly + ";UNTIL=20260330T075959Z"}, "03-23 10:00+1h"},
		"whole days until Exchange's midnight":  {[]string{"DTSTART;VALUE=DATE:20260323 | RRULE:FREQ=DAILY;UNTIL=20260323T230000Z"}, "03-23 00:00+24h, 03-24 00:00+24h"},
		"whole days until Google's last second": {[]string{"DTSTART;VALUE=DATE:20260323 | RRULE:FREQ=DAILY;UNTIL=20260324T035959Z"}, "03-23 00:00+24h"},
		"a start that the rule does not yield":  {[]string{"DTSTART:20260322T100000 | RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=2"}, "03-22 10:00+0s, 03-23 10:00+0s"},
		"the last working day":                  {[]string{"DTSTART:19990129T100000 | RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"}, "03-31 10:00+0s"},
		"a birthday from 1604, as Apple has it": {[]string{"DTSTART;VALUE=DATE:16040325 | RRULE:FREQ=YEARLY"}, "03-25 00:00+24h"},
		"exceptions in a list, in UTC":          {[]string{weekly + " | EXDATE:20260316T090000Z,20260330T080000Z"}, "03-23 10:00+1h"},
		"an exception by its date":              {[]string{weekly + " | EXDATE;VALUE=DATE:20260323 | RDATE;VALUE=PERIOD:20260325T140000Z/PT1H"}, "03-25 15:00+1h, 03-30 10:00+1h"},
		"moved in, moved out and cancelled": {[]string{
			"RECURRENCE-ID:20260309T090000Z | DTSTART:20260326T120000", weekly + " | SUMMARY:S",
			"RECURRENCE-ID;TZID=Europe/Paris:20260323T100000 | DTSTART:20260501T120000", "RECURRENCE-ID:20260330T080000Z | STATUS:CANCELLED",
		}, "03-26 12:00+0s S"},
		"from one occurrence on": {[]string{weekly, "RECURRENCE-ID;RANGE=THISANDFUTURE:20260323T090000Z | SUMMARY:N | DTSTART:20260324T150000 | DURATION:PT2H"}, "03-24 15:00+2h N, 03-31 15:00+2h N"},
		"a cancelled series":     {[]string{weekly + " | STATUS:CANCELLED", "RECURRENCE-ID:20260323T090000Z | DTSTART:20260326T120000"}, ""},
		"an occurrence alone":    {[]string{"RECURRENCE-ID:20260323T090000Z | DTSTART:20260326T120000"}, "03-26 12:00+0s"},
		"the highest sequence":   {[]string{"SEQUENCE:2 | DTSTART:20260326T120000", "SEQUENCE:1 | DTSTART:20260325T120000"}, "03-26 12:00+0s"},
		"one UID for all":        {[]string{"DTSTART:20260326T120000", "DTSTART:20260325T120000", "DTSTART:20260325T120000"}, "03-25 12:00+0s, 03-26 12:00+0s"},
		"an alarm's own fields":  {[]string{"BEGIN:VEVENT | BEGIN:VALARM | SUMMARY:A | DURATION:PT5H | END:VALARM | DTSTART:20260326T120000 | END:VEVENT"}, "03-26 12:00+0s"},

		"a Windows zone":          {[]string{"DTSTART;TZID=Eastern Standard Time:20260323T100000"}, "03-23 15:00+0s"},
		"Outlook's label":         {[]string{`DTSTART;TZID="(UTC-05:00) Eastern Time (US & Canada)":20260323T100000`}, "03-23 15:00+0s"},
		"an unquoted label":       {[]string{"DTSTART;TZID=(UTC+10:00) Canberra, Sydney:20260323T200000"}, "03-23 10:00+0s"},
		"a vendor's prefix":       {[]string{"DTSTART;TZID=/mozilla.org/20050126_1/America/New_York:20260323T100000"}, "03-23 15:00+0s"},
		"a bare offset":           {[]string{"DTSTART;TZID=GMT+0530:20260323T143000"}, "03-23 10:00+0s"},
		"the calendar's own zone": {[]string{"DTSTART;TZID=Customized Time Zone:20260328T100000 | RRULE:FREQ=DAILY;INTERVAL=3;COUNT=3", customZone}, "03-28 09:00+0s, 03-31 10:00+0s, 04-03 09:00+0s"},

		"an unknown zone":                {[]string{"DTSTART;TZID=Mars/Olympus:20260323T100000"}, "03-23 10:00+0s, its time zone is unknown, so its time is taken as yours"},
		"one on another day":             {[]string{"DTSTART;TZID=Mars/Olympus:20250323T100000"}, ""},
		"a day that is none":             {[]string{"DTSTART:20260230T100000", "BEGIN:VEVENT | DTSTART:20260326T120000 | END:VEVENT"}, "03-26 12:00+0s, its start cannot be read, so it is not shown"},
		"an event that never ends":       {[]string{"BEGIN:VEVENT | UID:a | DTSTART:20260325T120000 | nonsense", "DTSTART:20260326T120000"}, "03-25 12:00+0s, 03-26 12:00+0s"},
		"a bad rule":                     {[]string{"DTSTART:20250323T100000 | RRULE:FREQ=SOMETIMES"}, "its rule of repetition cannot be read, so only its first time is shown"},
		"a rule that would hang":         {[]string{"DTSTART:20250323T100000 | RRULE:FREQ=HOURLY;INTERVAL=2;BYHOUR=1"}, "its rule of repetition cannot be read, so only its first time is shown"},
		"every second":                   {[]string{"DTSTART:20250323T100000 | RRULE:FREQ=SECONDLY"}, "it repeats more than hourly, or over 100,000 times, so it is not shown"},
		"every minute":                   {[]string{"DTSTART:20260323T100000 | RRULE:FREQ=MINUTELY"}, "it repeats more than hourly, or over 100,000 times, so it is not shown"},
		"a month's tenth Monday":         {[]string{"DTSTART:20250323T100000 | RRULE:FREQ=MONTHLY;BYDAY=10MO,-6MO"}, "its rule of repetition cannot be read, so only its first time is shown"},
		"Easter":                         {[]string{"DTSTART:20250323T100000 | RRULE:FREQ=YEARLY;BYEASTER=400"}, "its rule of repetition cannot be read, so only its first time is shown"},
		"a day that never comes":         {[]string{"DTSTART:20260323T100000 | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"}, "03-23 10:00+0s"},
		"a change to no one knows which": {[]string{weekly, "RECURRENCE-ID:tuesday | SEQUENCE:3 | STATUS:CANCELLED"}, "03-23 10:00+1h, 03-30 10:00+1h, one of its exceptions cannot be read, so it may show on a wrong day"},
		"a bad exception":                {[]string{weekly + ";COUNT=4 | EXDATE:tuesday"}, "03-23 10:00+1h, one of its exceptions cannot be read, so it may show on a wrong day"},
	} {
		if got := list(t, calendarOf(c.components...)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFileAsItIsSaved(t *testing.T) {
	t.Parallel()
	clean := string(calendarOf(`SUMMARY:Café\, 2nd | DTSTART:20260326T120000`))
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "LF": strings.ReplaceAll(clean, "\r", ""), "CR": strings.ReplaceAll(clean, "\n", ""), "Windows-1252": strings.Replace(clean, "é", "\xe9", 1),
		"a fold within a character": strings.Replace(clean, "é", "\xc3\r\n \xa9", 1), "lower case": strings.NewReplacer("BEGIN:VEVENT", "begin:vevent", "SUMMARY", "summary").Replace(clean),
	} {
		if got := list(t, []byte(text)); got != "03-26 12:00+0s Café, 2nd" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	for text, want := range map[string]string{"": "not a calendar", "<html>Sign in</html>": "not a calendar", clean[:len(clean)-8]: "ends before its last line"} {
		if _, err := ics.Parse([]byte(text), paris); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(calendarOf(weekly+" | EXDATE:20260316T090000Z", "RECURRENCE-ID;RANGE=THISANDFUTURE:20260323T090000Z | DTSTART;TZID=Customized Time Zone:20260324T150000", customZone))
	f.Add(calendarOf("DTSTART:20250323T100000 | RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-53MO,53SU;BYWEEKNO=53,-1;BYYEARDAY=366;BYSETPOS=-2;WKST=SU"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := ics.Parse(data, paris); err == nil {
			list(t, data)
		}
	})
}
