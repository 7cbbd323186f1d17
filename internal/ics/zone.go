package ics

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// Zone is a named zone, one that a calendar defines for itself, or, if it is zero, the reader's own.
type Zone struct {
	Name        string       `json:"name,omitempty"` // in the IANA database
	Observances []Observance `json:"observances,omitempty"`
}

// Observance is an offset, and when it comes into force.
type Observance struct {
	Onsets []time.Time `json:"onsets"` // readings before the change; a rule repeats the first
	Rule   Rule        `json:"rule,omitzero"`
	From   int         `json:"from"` // seconds east of UTC
	To     int         `json:"to"`
}

func (z Zone) floats() bool { return z.Name == "" && z.Observances == nil }

// instant returns when the zone's clocks show a reading. One that they show twice is
// the first, and one that they skip has the offset from before (RFC 5545, 3.3.5).
func (z Zone) instant(reading time.Time, home *time.Location) time.Time {
	at := func(offset time.Duration) (time.Time, bool) {
		return reading.Add(-offset), z.offset(reading.Add(-offset), home) == offset
	}
	early, ok := at(z.offset(reading.Add(-day), home))
	if !ok {
		if late, ok := at(z.offset(reading.Add(day), home)); ok {
			return late
		}
	}
	return early
}

// reading returns what the zone's clocks show at an instant.
func (z Zone) reading(instant time.Time, home *time.Location) time.Time {
	return instant.UTC().Add(z.offset(instant, home))
}

func (z Zone) offset(instant time.Time, home *time.Location) time.Duration {
	if z.Observances == nil {
		if named := location(z.Name); named != nil {
			home = named
		}
		_, seconds := instant.In(home).Zone()
		return time.Duration(seconds) * time.Second
	}
	seconds := slices.MinFunc(z.Observances, func(a, b Observance) int { return a.Onsets[0].Compare(b.Onsets[0]) }).From
	var since time.Time
	for _, o := range z.Observances {
		before := time.Duration(o.From) * time.Second
		if onset, ok := o.lastOnset(instant.UTC().Add(before)); ok && (since.IsZero() || onset.Add(-before).After(since)) {
			since, seconds = onset.Add(-before), o.To
		}
	}
	return time.Duration(seconds) * time.Second
}

// lastOnset returns the latest onset up to a reading.
func (o Observance) lastOnset(reading time.Time) (last time.Time, ok bool) {
	onsets := o.Onsets
	if o.Rule.Pattern != "" {
		start, end := o.Onsets[0], reading
		if !o.Rule.Until.IsZero() && o.Rule.Until.Before(end) {
			end = o.Rule.Until
		}
		// Outlook starts its rules in 1601. Two years back is far enough to meet a real onset.
		if skipped := end.Year() - 2 - start.Year(); skipped > 0 && o.Rule.Count == 0 && strings.Contains(o.Rule.Pattern, "YEARLY") {
			start = start.AddDate(skipped, 0, 0)
		}
		repeated, _ := o.Rule.between(start, start, end) // a zone that changes too often keeps its first offset
		onsets = slices.Concat(onsets, repeated)
	}
	for _, onset := range onsets {
		if !onset.After(reading) && (!ok || onset.After(last)) {
			last, ok = onset, true
		}
	}
	return last, ok
}

var locations sync.Map // loading one reads a file

// location returns the zone with an IANA name, or nil.
func location(name string) *time.Location {
	if known, ok := locations.Load(name); ok {
		return known.(*time.Location)
	}
	loaded, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil
	}
	locations.Store(name, loaded)
	return loaded
}
