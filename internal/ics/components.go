package ics

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	ical "github.com/arran4/golang-ical"

	"brainsd/internal/textfile"
)

// property is one line of a component.
type property struct {
	value      string
	parameters map[string][]string
	broken     bool // the line could not be parsed
}

func (p property) parameter(name string) string {
	for key, values := range p.parameters {
		if strings.EqualFold(key, name) {
			return strings.Join(values, ",")
		}
	}
	return ""
}

// component is an event, a zone, or one of a zone's observances.
type component struct {
	name       string
	properties map[string][]property
	parts      []*component
}

func (c *component) first(name string) (property, bool) {
	if all := c.properties[name]; len(all) > 0 {
		return all[0], true
	}
	return property{}, false
}

func (c *component) text(name string) string {
	p, _ := c.first(name)
	return strings.TrimSpace(p.value)
}

// wanted is the properties that are parsed. Descriptions and attachments are most of a feed.
var wanted = strings.Fields(`UID SUMMARY LOCATION STATUS SEQUENCE ORGANIZER ATTENDEE DTSTART DTEND DURATION RRULE RDATE EXDATE
	RECURRENCE-ID X-MICROSOFT-CDO-ALLDAYEVENT TZID TZOFFSETFROM TZOFFSETTO`)

// Each of these takes far more memory than its shortest line, so [MaxSize] does not bound them.
const (
	maxComponents = 250_000
	maxProperties = 2_000_000
)

// datesIn returns how many more than one a line lists.
func datesIn(name, rest string) int {
	if name == "RDATE" || name == "EXDATE" {
		return strings.Count(rest, ",")
	}
	return 0
}

type file struct{ events, zones []*component }

// readComponents goes line by line, where the library's own parser would give up the whole file for one bad event.
func readComponents(data []byte) (f file, err error) {
	lines := ical.NewCalendarStream(textfile.NewReader(bytes.NewReader(data)))
	var open []*component
	began, ended, components, properties := false, false, 0, 0
	for {
		if components > maxComponents {
			return f, errors.New("it is over the limit of 250,000 events and alarms; export fewer years of it")
		} else if properties > maxProperties {
			return f, errors.New("it is over the limit of 2 million titles, times and people; export fewer years of it")
		}
		line, _, err := lines.ReadLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return f, err
		} else if line == nil {
			break
		}
		name, rest := cutName(string(*line))
		switch value := strings.ToUpper(strings.Trim(rest[:min(len(rest), 40)], ": \t\r")); {
		case value == "VCALENDAR" && (name == "BEGIN" || name == "END"):
			began, ended, open = true, name == "END", nil
		case name == "BEGIN":
			components++
			open = f.begin(open, &component{name: value, properties: map[string][]property{}})
		case name == "END":
			if at := slices.IndexFunc(open, func(c *component) bool { return c.name == value }); at >= 0 {
				open = open[:at]
			}
		case len(open) > 0 && slices.Contains(wanted, name):
			properties += 1 + datesIn(name, rest)
			c := open[len(open)-1]
			c.properties[name] = append(c.properties[name], parseProperty(name, rest))
		}
	}
	switch {
	case !began:
		return f, errors.New("it is not a calendar")
	case !ended:
		return f, errors.New("it ends before its last line, so events may be missing")
	}
	return f, nil
}

// begin opens a component. An event or a zone ends any that was left open.
func (f *file) begin(open []*component, c *component) []*component {
	const deepest = 8
	switch {
	case c.name == "VEVENT":
		f.events, open = append(f.events, c), nil
	case c.name == "VTIMEZONE":
		f.zones, open = append(f.zones, c), nil
	case len(open) > 0:
		open[0].parts = append(open[0].parts, c)
	}
	return append(open[:min(len(open), deepest)], c)
}

func cutName(line string) (name, rest string) {
	at := strings.IndexAny(line, ":;")
	if at < 0 {
		at = len(line)
	}
	return strings.ToUpper(strings.TrimSpace(line[:at])), line[at:]
}

// parseProperty decodes after unfolding, since a fold may fall within a character.
func parseProperty(name, rest string) property {
	rest, _ = textfile.Decode([]byte(rest)) // only UTF-16 can fail, and that is undone
	p, err := ical.ParseProperty(ical.ContentLine(name + rest))
	// A bare colon in a zone's name, as in "(UTC+01:00) Paris", ends the parameters too early.
	if zone, ok := strings.CutPrefix(rest, ";TZID="); ok && strings.Count(zone, ":") > 0 && (err != nil || p == nil || strings.Contains(p.Value, ":")) {
		at := strings.LastIndexByte(zone, ':')
		return property{value: zone[at+1:], parameters: map[string][]string{"TZID": {strings.Trim(zone[:at], `"`)}}}
	}
	if err != nil || p == nil {
		return property{value: rest[strings.LastIndexByte(rest, ':')+1:], broken: true}
	}
	return property{value: p.Value, parameters: p.ICalParameters}
}
