// Package ics reads iCalendar files (RFC 5545), and works out when their events take place.
//
// A time is kept as a clock's reading, in UTC, beside its zone. Rules repeat
// readings, so that a meeting at ten stays at ten when the clocks change.
package ics

import (
	"cmp"
	"slices"
	"time"
)

// MaxSize is the largest calendar that is read. Twenty busy years take about a third of it.
const MaxSize = 64 << 20

// Event is one event, or one series of them. An occurrence that was changed is an event of its own.
type Event struct {
	UID      string
	Title    string
	Location string
	People   []Person // its organizer and attendees, without rooms
	Timing   Timing
}

// Person is someone who is invited.
type Person struct {
	Name     string
	Address  string // lower case; may be empty
	Declined bool
}

// Parse returns a calendar's events, without the cancelled ones. Times with no zone are
// in home. A broken event is returned with its [Timing.Fault]; an error is for the whole file.
func Parse(data []byte, home *time.Location) ([]Event, error) {
	file, err := readComponents(data)
	if err != nil {
		return nil, err
	}
	zones := newZones(file.zones)
	var uids []string
	versions, doubtful := map[string][]version{}, map[string]bool{}
	for _, c := range file.events {
		v := readEvent(c, zones, home)
		uid := cmp.Or(v.UID, v.Title+v.Timing.Start.String())
		if v.stray { // it must not be taken for a later version of its series
			doubtful[uid], uid = true, uid+"\n"+v.Timing.Start.String()
		}
		if versions[uid] == nil {
			uids = append(uids, uid)
		}
		versions[uid] = append(versions[uid], v)
	}
	var events []Event
	for _, uid := range uids {
		for _, e := range join(latest(versions[uid], home), home) {
			if doubtful[uid] {
				e.Timing.Fault = cmp.Or(e.Timing.Fault, badException)
			}
			events = append(events, e)
		}
	}
	return events, nil
}

// latest drops each version that a later one replaces. Some feeds give all their events
// one UID, so two with the same sequence number replace each other only if they start together.
func latest(versions []version, home *time.Location) (kept []version) {
	highest := map[time.Time]int{}
	for _, v := range versions {
		highest[v.replaced(home)] = max(highest[v.replaced(home)], v.sequence)
	}
	seen := map[[2]time.Time]bool{}
	for _, v := range slices.Backward(versions) {
		key := [2]time.Time{v.replaced(home)}
		if v.replaces == nil {
			key[1] = v.Timing.Start
		}
		if v.sequence == highest[key[0]] && !seen[key] {
			kept, seen[key] = append(kept, v), true
		}
	}
	slices.SortStableFunc(kept, func(a, b version) int { return a.replaced(home).Compare(b.replaced(home)) })
	return kept
}

// join takes each changed occurrence out of its series. The series come first in versions.
func join(versions []version, home *time.Location) (events []Event) {
	series, parts := &versions[0], 0
	if series.replaces == nil && series.cancelled {
		versions = slices.DeleteFunc(slices.Clone(versions), func(v version) bool { return v.replaces != nil })
	}
	for i := 1; i < len(versions) && series.replaces == nil; i++ {
		if v := &versions[i]; v.replaces != nil {
			v.Title, v.Location = cmp.Or(v.Title, series.Title), cmp.Or(v.Location, series.Location)
			if v.People == nil {
				v.People = series.People
			}
			if v.onward && parts == maxParts {
				v.onward, series.Timing.Fault = false, tooManyParts
			}
			if series = series.change(v, home); series == v {
				parts++
				v.replaces = nil // it is the series from here on
			}
		}
	}
	for _, v := range versions {
		if !v.cancelled {
			events = append(events, v.Event)
		}
	}
	return events
}

// change applies an override to a series, and returns whichever of the two holds the later occurrences.
func (series *version) change(override *version, home *time.Location) *version {
	t := &series.Timing
	if !override.onward || override.Timing.Start.IsZero() {
		t.remove(*override.replaces, home)
		return series
	}
	rest, own := *t, override.Timing
	rest.From = t.readingOf(*override.replaces, home)
	rest.Shift = t.readingOf(stamp{reading: own.Start, zone: own.Zone, day: own.AllDay}, home).Sub(rest.From)
	rest.Days, rest.Length, rest.Removed = own.Days, own.Length, slices.Clone(t.Removed)
	t.Before, override.Timing = rest.From, rest
	return override
}
