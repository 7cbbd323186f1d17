package ics

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// What can be wrong with an event.
const (
	noStart      = "its start cannot be read, so it is not shown"
	noEnd        = "its end cannot be read"
	unknownZone  = "its time zone is unknown, so its time is taken as yours"
	badRule      = "its rule of repetition cannot be read, so only its first time is shown"
	badException = "one of its exceptions cannot be read, so it may show on a wrong day"
	tooManyRules = "it is over the limit of 10 rules of repetition, so some of its times are not shown"
	tooManyParts = "it is over the limit of 100 changes to all its later times, so it may show at a wrong time"
)

// Limits on a series. Each of its parts holds all its rules and exceptions.
const (
	maxRules = 10
	maxParts = 100
)

// version is one VEVENT.
type version struct {
	Event
	sequence  int
	cancelled bool
	replaces  *stamp // the occurrence that it changes, if it is no series
	onward    bool   // and all that follow
	stray     bool   // it changes an occurrence, and which one cannot be read
}

// replaced returns when the occurrence that it changes was to start, or zero.
func (v version) replaced(home *time.Location) time.Time {
	if v.replaces == nil {
		return time.Time{}
	}
	return v.replaces.zone.instant(v.replaces.reading, home).UTC()
}

// stamp is a date or a time as it is written.
type stamp struct {
	reading time.Time
	zone    Zone
	day     bool
}

// eventReader reads one event, and keeps its first fault.
type eventReader struct {
	*component
	zones *zones
	home  *time.Location
	fault string
}

func (r *eventReader) fail(fault string) { r.fault = cmp.Or(r.fault, fault) }

func readEvent(c *component, zones *zones, home *time.Location) version {
	r := eventReader{component: c, zones: zones, home: home}
	v := version{
		Event:     Event{UID: c.text("UID"), Title: c.text("SUMMARY"), Location: c.text("LOCATION"), People: peopleOf(c)},
		cancelled: strings.HasPrefix(strings.ToUpper(c.text("STATUS")), "CANCEL"),
	}
	v.sequence, _ = strconv.Atoi(c.text("SEQUENCE")) // it is optional
	v.sequence = max(0, v.sequence)
	if p, ok := c.first("RECURRENCE-ID"); ok {
		if stamps := r.stamps(p, badException); len(stamps) > 0 {
			v.replaces, v.onward = &stamps[0], strings.EqualFold(p.parameter("RANGE"), "THISANDFUTURE")
		}
		v.stray = v.replaces == nil
	}
	start, _ := c.first("DTSTART")
	if starts := r.stamps(start, noStart); len(starts) > 0 {
		v.Timing = r.timing(starts[0], v.replaces == nil && !v.stray)
	}
	v.Timing.Fault = r.fault
	return v
}

func (r *eventReader) timing(start stamp, repeats bool) Timing {
	t := Timing{Start: start.reading, Zone: start.zone, AllDay: start.day}
	if strings.EqualFold(r.text("X-MICROSOFT-CDO-ALLDAYEVENT"), "TRUE") && !t.AllDay {
		t.Start, t.Zone, t.AllDay = nearestDay(t.Start), Zone{}, true
	}
	r.readLength(&t)
	if !repeats {
		return t // some programs copy the series' rule to each changed occurrence
	}
	for _, p := range r.properties["RRULE"] {
		if len(t.Rules) == maxRules {
			r.fail(tooManyRules)
			break
		} else if rule, ok := t.readRule(p.value, r.home); ok {
			t.Rules = append(t.Rules, rule)
		} else if strings.TrimSpace(p.value) != "" {
			r.fail(badRule)
		}
	}
	for _, p := range r.properties["RDATE"] {
		for _, s := range r.stamps(p, badException) {
			t.Added = append(t.Added, t.readingOf(s, r.home))
		}
	}
	for _, p := range r.properties["EXDATE"] {
		if strings.TrimSpace(p.value) != "" {
			for _, s := range r.stamps(p, badException) {
				t.remove(s, r.home)
			}
		}
	}
	return t
}

var duration = regexp.MustCompile(`(?i)^([+-])?P(?:T?(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?$`)

func (r *eventReader) readLength(t *Timing) {
	if p, ok := r.first("DTEND"); ok {
		for _, end := range r.stamps(p, noEnd) {
			if end.zone.floats() {
				end.zone = t.Zone
			}
			if t.AllDay {
				t.Days = int(nearestDay(end.reading).Sub(t.Start) / day)
			} else {
				t.Length = end.zone.instant(end.reading, r.home).Sub(t.Zone.instant(t.Start, r.home))
			}
		}
	} else if text := r.text("DURATION"); text != "" {
		m := duration.FindStringSubmatch(text)
		number := func(at int) int { n, _ := strconv.Atoi(m[at]); return n } // a part that is left out is 0
		if m == nil {
			r.fail(noEnd)
		} else if m[1] != "-" {
			t.Days, t.Length = 7*number(2)+number(3), time.Duration(3600*number(4)+60*number(5)+number(6))*time.Second
		}
	}
	if t.Length = max(0, t.Length); t.AllDay {
		t.Days, t.Length = max(1, t.Days+int(t.Length/day)), 0
	}
}

// stamps returns the dates or times of a property. Of a period it takes the start.
func (r *eventReader) stamps(p property, fault string) (all []stamp) {
	for text := range strings.SplitSeq(strings.Trim(p.value, ", "), ",") {
		text, _, _ = strings.Cut(text, "/")
		s, ok := parseStamp(text)
		if !ok {
			r.fail(fault)
			continue
		}
		if name := p.parameter("TZID"); !s.day && s.zone.floats() && (p.broken || p.parameters["TZID"] != nil || name != "") {
			if s.zone, ok = r.zones.find(name); !ok {
				r.fail(unknownZone)
			}
		}
		all = append(all, s)
	}
	return all
}

var punctuation = strings.NewReplacer("-", "", ":", "")

func parseStamp(text string) (s stamp, ok bool) {
	text, utc := strings.CutSuffix(punctuation.Replace(strings.ToUpper(strings.TrimSpace(text))), "Z")
	for _, layout := range []string{"20060102T150405", "20060102T1504", "20060102"} {
		if reading, err := time.Parse(layout, text); err == nil {
			if s.reading, s.day = reading, !strings.Contains(layout, "T"); utc && !s.day {
				s.zone.Name = "UTC"
			}
			return s, true
		}
	}
	return s, false
}

// nearestDay undoes the shift of a midnight that was written in UTC, from Hawaii's to that of New Zealand's summer.
func nearestDay(reading time.Time) time.Time {
	return reading.Add(13*time.Hour + 30*time.Minute).Truncate(day)
}

func peopleOf(c *component) (people []Person) {
	for _, p := range slices.Concat(c.properties["ATTENDEE"], c.properties["ORGANIZER"]) {
		address := strings.ToLower(strings.TrimSpace(cmp.Or(p.parameter("EMAIL"), p.value)))
		if address = strings.TrimPrefix(address, "mailto:"); !strings.Contains(address, "@") || strings.ContainsAny(address, " /") {
			address = ""
		}
		person := Person{Name: strings.Trim(p.parameter("CN"), `"' `), Address: address, Declined: strings.EqualFold(p.parameter("PARTSTAT"), "DECLINED")}
		if strings.EqualFold(person.Name, address) {
			person.Name = ""
		}
		kind := strings.ToUpper(p.parameter("CUTYPE"))
		thing := kind == "ROOM" || kind == "RESOURCE" || strings.HasSuffix(address, ".calendar.google.com")
		if !thing && person.Name+address != "" {
			people = append(people, person)
		}
	}
	// The organizer is usually an attendee too.
	if last := len(people) - 1; last > 0 && people[last].Address != "" {
		if at := slices.IndexFunc(people, func(p Person) bool { return p.Address == people[last].Address }); at < last {
			people[at].Name, people = cmp.Or(people[at].Name, people[last].Name), people[:last]
		}
	}
	return people
}
