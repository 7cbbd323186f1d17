package ics

import (
	"slices"
	"time"
)

const day = 24 * time.Hour

// Timing is when an event takes place. It is stored as JSON. Its times are readings in its zone.
type Timing struct {
	Start  time.Time     `json:"start,omitzero"` // zero if it cannot be read
	Zone   Zone          `json:"zone,omitzero"`
	AllDay bool          `json:"allDay,omitempty"`
	Days   int           `json:"days,omitempty"` // with Length, how long it lasts
	Length time.Duration `json:"length,omitempty"`

	Rules       []Rule      `json:"rules,omitempty"`
	Added       []time.Time `json:"added,omitempty"`
	Removed     []time.Time `json:"removed,omitempty"`
	RemovedDays []time.Time `json:"removedDays,omitempty"`

	// A series that was changed from one occurrence on has a timing for each part.
	From   time.Time     `json:"from,omitzero"`
	Before time.Time     `json:"before,omitzero"`
	Shift  time.Duration `json:"shift,omitempty"`

	Fault string `json:"fault,omitempty"` // in our own words
}

// Occurrence is one time that an event takes place.
type Occurrence struct{ Start, End time.Time }

// readingOf returns the reading of the series' own clock that a stamp stands for.
func (t *Timing) readingOf(s stamp, home *time.Location) time.Time {
	switch {
	case t.AllDay && s.zone.Name == "UTC":
		return nearestDay(s.reading)
	case t.AllDay:
		return s.reading.Truncate(day)
	case s.day:
		return s.reading.Add(t.Start.Sub(t.Start.Truncate(day)))
	case s.zone.floats():
		return s.reading
	}
	return t.Zone.reading(s.zone.instant(s.reading, home), home)
}

func (t *Timing) remove(s stamp, home *time.Location) {
	if s.day {
		t.RemovedDays = append(t.RemovedDays, s.reading)
	} else {
		t.Removed = append(t.Removed, t.readingOf(s, home))
	}
}

// Bounds returns times that every occurrence lies between, in any zone. Zero is no bound.
func (t *Timing) Bounds() (first, last time.Time) {
	const slack = 2 * day
	if t.Start.IsZero() {
		return first, last
	}
	all := append([]time.Time{t.Start}, t.Added...)
	first = slices.MinFunc(all, time.Time.Compare).Add(t.Shift - slack)
	for _, rule := range t.Rules {
		if rule.Until.IsZero() {
			return first, last
		}
		all = append(all, rule.Until)
	}
	if t.Fault == badRule {
		return first, last
	}
	return first, slices.MaxFunc(all, time.Time.Compare).AddDate(0, 0, t.Days).Add(t.Shift + t.Length + slack)
}

// Between returns the occurrences that overlap a stretch of time, in order and in the zone
// home. fault says why they may be wrong or too few, if they may.
func (t *Timing) Between(from, to time.Time, home *time.Location) (found []Occurrence, fault string) {
	if t.Start.IsZero() {
		return nil, t.Fault
	}
	earliest, latest := from.UTC().AddDate(0, 0, -t.Days).Add(-t.Length-t.Shift-day), to.UTC().Add(day-t.Shift)
	readings := slices.Clone(t.Added)
	if len(t.Rules) == 0 {
		readings = append(readings, t.Start)
	}
	for _, rule := range t.Rules {
		more, whole := rule.between(t.Start, earliest, latest)
		if readings = append(readings, more...); !whole {
			return nil, tooOften
		}
	}
	slices.SortFunc(readings, time.Time.Compare)
	omits := t.omissions()
	for _, reading := range slices.CompactFunc(readings, time.Time.Equal) {
		if reading.Before(earliest) || reading.After(latest) || omits(reading) {
			continue
		}
		reading = reading.Add(t.Shift)
		o := Occurrence{t.Zone.instant(reading, home).In(home), t.Zone.instant(reading.AddDate(0, 0, t.Days), home).Add(t.Length).In(home)}
		if o.Start.Before(to) && (o.End.After(from) || !o.Start.Before(from)) {
			found = append(found, o)
		}
	}
	if len(found) > 0 || t.Fault == badRule && t.Start.Before(to) {
		fault = t.Fault
	}
	return found, fault
}

// omissions returns a test of whether a reading is left out of the series.
func (t *Timing) omissions() func(reading time.Time) bool {
	among := func(times []time.Time) func(time.Time) bool {
		times = slices.SortedFunc(slices.Values(times), time.Time.Compare)
		return func(wanted time.Time) bool {
			_, found := slices.BinarySearchFunc(times, wanted, time.Time.Compare)
			return found
		}
	}
	removed, dayRemoved := among(t.Removed), among(t.RemovedDays)
	return func(reading time.Time) bool {
		return removed(reading) || dayRemoved(reading.Truncate(day)) || reading.Before(t.From) || !t.Before.IsZero() && !reading.Before(t.Before)
	}
}
