package supervisor

import (
	"time"

	"github.com/robfig/cron/v3"
)

const everyHour = 1<<24 - 1 // the bits of hours 0 to 23

// Next returns a schedule's first time after another, in a zone.
//
// A job at set hours runs once for each reading of the clock. Left to itself,
// cron would skip 02:30 when the clocks go forward, and repeat it when they go back.
func Next(schedule cron.Schedule, zone *time.Location, after time.Time) time.Time {
	spec, ok := schedule.(*cron.SpecSchedule)
	if !ok || spec.Hour&everyHour == everyHour {
		return schedule.Next(after.In(zone))
	}
	for slot := reading(after, zone); ; {
		if slot = spec.Next(slot); slot.IsZero() {
			return slot
		}
		if at := firstAt(slot, zone); at.After(after) {
			return at
		}
	}
}

// reading returns what a clock in zone shows at t, as a time in UTC, where no
// hour is missing or repeated.
func reading(t time.Time, zone *time.Location) time.Time {
	_, offset := t.In(zone).Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// firstAt returns when a clock in zone first shows slot, or jumps past it.
func firstAt(slot time.Time, zone *time.Location) time.Time {
	const day = 24 * time.Hour
	_, before := slot.Add(-day).In(zone).Zone()
	early := slot.Add(-time.Duration(before) * time.Second).In(zone)
	if reading(early, zone).Equal(slot) {
		return early
	}
	_, after := slot.Add(day).In(zone).Zone()
	if late := slot.Add(-time.Duration(after) * time.Second).In(zone); reading(late, zone).Equal(slot) {
		return late
	}
	jump, _ := early.ZoneBounds()
	return jump
}
