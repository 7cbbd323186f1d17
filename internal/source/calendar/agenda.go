package calendar

import (
	"cmp"
	"slices"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Event is one occurrence, with its times in the user's zone.
type Event struct {
	Title     message.Cleared `json:"title"`
	Start     time.Time       `json:"start"`
	End       time.Time       `json:"end"`
	AllDay    bool            `json:"allDay"`
	Location  message.Cleared `json:"location"`
	Attendees []Attendee      `json:"attendees"` // without the user, and those who declined
	Calendar  string          `json:"calendar"`
}

// Hours says which part of one day the event takes.
func (e Event) Hours(dayStart, dayEnd time.Time) string {
	start, end := e.Start.Format("15:04"), e.End.Format("15:04")
	switch before, after := e.Start.Before(dayStart), e.End.After(dayEnd); {
	case e.AllDay, before && after:
		return "All day"
	case before:
		return "Until " + end
	case after:
		return "From " + start
	case e.End.Equal(e.Start):
		return start
	}
	return start + "–" + end
}

// Attendee is someone who is invited.
type Attendee struct {
	Address string          `json:"address"`
	Name    message.Cleared `json:"name"`
}

// Fault is a broken event that may fall on the days that were asked for.
type Fault struct {
	Calendar string          `json:"calendar"`
	Title    message.Cleared `json:"title"`
	Problem  string          `json:"problem"`
}

// Agenda is some days of all calendars, as they were last read.
type Agenda struct {
	Events []Event `json:"events"`
	Faults []Fault `json:"faults"`
}

// List returns the events that overlap a stretch of time, in order. One that is in two calendars is listed once.
func List(tx *store.Tx, settings *config.Config, from, to time.Time) (Agenda, error) {
	a := Agenda{Events: []Event{}, Faults: []Fault{}}
	type sameness struct {
		title      message.Cleared
		start, end int64
	}
	listed := map[sameness]string{}
	for _, calendar := range settings.Calendars {
		stored, err := tx.CalendarEvents(calendar.Source(), from, to)
		if err != nil {
			return a, err
		}
		if first, last := reach(time.Now()); calendar.CalDAV.URL != "" && (from.Before(first) || to.After(last)) {
			a.Faults = append(a.Faults, Fault{calendar.Source(), message.Compose("Any event"), "a CalDAV calendar is read only from a year back to two years ahead"})
		}
		for _, s := range stored {
			e := Event{Title: cmp.Or(s.Title, message.Compose("(no title)")), AllDay: s.Timing.AllDay, Location: s.Location, Attendees: []Attendee{}, Calendar: calendar.Source()}
			for _, p := range s.People {
				e.Attendees = append(e.Attendees, Attendee(p))
			}
			occurrences, problem := s.Timing.Between(from, to, settings.Timezone.Location)
			if fault := (Fault{e.Calendar, e.Title, problem}); problem != "" && !slices.Contains(a.Faults, fault) {
				a.Faults = append(a.Faults, fault)
			}
			for _, o := range occurrences {
				if key := (sameness{e.Title, o.Start.Unix(), o.End.Unix()}); listed[key] == "" || listed[key] == e.Calendar {
					e.Start, e.End, listed[key] = o.Start, o.End, e.Calendar
					a.Events = append(a.Events, e)
				}
			}
		}
	}
	slices.SortStableFunc(a.Events, func(a, b Event) int {
		return cmp.Or(a.Start.Compare(b.Start), b.End.Compare(a.End), cmp.Compare(a.Title.String(), b.Title.String()))
	})
	return a, nil
}

// Midnight returns when a day, given as midnight UTC, starts in a zone. In some, the clocks skip midnight.
func Midnight(day time.Time, zone *time.Location) time.Time {
	start := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone)
	if start.Day() != day.Day() {
		_, start = start.ZoneBounds()
	}
	return start
}
