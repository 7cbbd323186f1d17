package ics

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	ical "github.com/arran4/golang-ical"
)

// zones finds what a calendar's TZIDs mean.
type zones struct {
	defined map[string]*component
	found   map[string]Zone
}

func newZones(definitions []*component) *zones {
	z := &zones{defined: map[string]*component{}, found: map[string]Zone{}}
	for _, c := range definitions {
		for _, id := range c.properties["TZID"] {
			z.defined[strings.Trim(id.value, `" `)] = c
		}
	}
	return z
}

// find trusts a well-known name before the calendar's own definition, which often covers only one year.
func (z *zones) find(name string) (Zone, bool) {
	const longestName = 200 // bytes; each place in one is looked up on disk
	name = strings.Trim(name, `" `)
	if len(name) > longestName {
		return Zone{}, false
	}
	zone, ok := z.found[name]
	if !ok {
		if zone = wellKnown(name); zone.floats() && z.defined[name] != nil {
			zone = definedBy(z.defined[name])
		}
		if zone.floats() {
			zone = describedBy(name)
		}
		z.found[name] = zone
	}
	return zone, !zone.floats()
}

// wellKnown takes an IANA name, after any vendor's prefix, or a Windows name.
func wellKnown(name string) Zone {
	if windows := ical.WindowsTimezoneToIANA(name); windows != nil {
		return Zone{Name: windows.String()}
	}
	for rest, more := name, true; more; _, rest, more = strings.Cut(rest, "/") {
		if location(rest) != nil {
			return Zone{Name: rest}
		}
	}
	return Zone{}
}

// definedBy gives no zone past a limit, since each event holds a copy of its own. The longest real history has about 300 changes.
func definedBy(c *component) (z Zone) {
	const maxOnsets = 1000
	onsets := 0
	for _, part := range c.parts {
		start, hasStart := parseStamp(part.text("DTSTART"))
		to, hasOffset := offsetIn(part.text("TZOFFSETTO"))
		if !hasStart || !hasOffset {
			continue
		}
		o := Observance{Onsets: []time.Time{start.reading}, From: to, To: to}
		if from, ok := offsetIn(part.text("TZOFFSETFROM")); ok {
			o.From = from
		}
		before := Timing{Start: start.reading, Zone: fixed(o.From)}
		if rule, ok := before.readRule(part.text("RRULE"), time.UTC); ok {
			o.Rule = rule
		}
		for _, p := range part.properties["RDATE"] {
			for text := range strings.SplitSeq(p.value, ",") {
				if onset, ok := parseStamp(text); ok {
					o.Onsets = append(o.Onsets, onset.reading)
				}
			}
		}
		if onsets += len(o.Onsets); onsets > maxOnsets {
			return Zone{}
		}
		z.Observances = append(z.Observances, o)
	}
	return z
}

func fixed(seconds int) Zone {
	return Zone{Observances: []Observance{{Onsets: []time.Time{{}}, From: seconds, To: seconds}}}
}

var (
	offset    = regexp.MustCompile(`(?:^|UTC|GMT) ?([+-])(\d\d?)[:.]?(\d\d)?`)
	placeName = regexp.MustCompile(`\pL[\pL ]*\pL`)
	regions   = strings.Fields("Europe America Asia Australia Africa Pacific Atlantic")
)

func offsetIn(text string) (seconds int, ok bool) {
	m := offset.FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(m[1] + m[2])
	minutes, _ := strconv.Atoi(m[1] + m[3]) // 0 if there are none
	return 3600*hours + 60*minutes, true
}

// describedBy takes what Outlook shows, such as "(UTC+01:00) Amsterdam, Berlin". A place
// knows about summer time, which the offset alone does not.
func describedBy(name string) Zone {
	seconds, stated := offsetIn(name)
	for _, place := range placeName.FindAllString(name, -1) {
		candidates := []string{strings.TrimSuffix(place, " Time") + " Standard Time"}
		for _, region := range regions {
			candidates = append(candidates, region+"/"+strings.ReplaceAll(place, " ", "_"))
		}
		for _, candidate := range candidates {
			if z := wellKnown(candidate); !z.floats() && place != "GMT" && place != "UTC" && (!stated || z.standardOffset() == seconds) {
				return z
			}
		}
	}
	if stated {
		return fixed(seconds)
	}
	return Zone{}
}

func (z Zone) standardOffset() int {
	january := time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
	return int(min(z.offset(january, time.UTC), z.offset(january.AddDate(0, 6, 0), time.UTC)).Seconds())
}
