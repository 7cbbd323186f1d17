package store

import (
	"encoding/json"
	"time"

	"brainsd/internal/ics"
	"brainsd/internal/message"
)

// CalendarEvent is an event or a series, after the guard.
type CalendarEvent struct {
	Title, Location message.Cleared
	People          []message.Person // without the user, and those who declined
	Timing          ics.Timing
}

// CalendarDigest returns what [Tx.ReplaceEvents] was last given for a source.
func (t *Tx) CalendarDigest(source string) (string, error) {
	return value[string](t, `SELECT digest FROM sources WHERE name = ?`, source)
}

// ReplaceEvents stores all of a calendar's events, with a digest of what they were made from.
func (t *Tx) ReplaceEvents(source, digest string, events []CalendarEvent) error {
	if err := t.exec(`DELETE FROM calendar_events WHERE source = ?`, source); err != nil {
		return err
	}
	for _, e := range events {
		people, err := json.Marshal(e.People)
		if err != nil {
			return err
		}
		timing, err := json.Marshal(e.Timing)
		if err != nil {
			return err
		}
		first, last := e.Timing.Bounds()
		if err := t.exec(`INSERT INTO calendar_events VALUES (?, ?, ?, ?, ?, ?, ?)`,
			source, unix(first), unix(last), e.Title.String(), e.Location.String(), string(people), string(timing)); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE sources SET digest = ? WHERE name = ?`, digest, source)
}

// CalendarEvents returns those of a source's events that may take place in a stretch of time.
// It returns none if the source now stands for a calendar that was never read.
func (t *Tx) CalendarEvents(source string, from, to time.Time) ([]CalendarEvent, error) {
	return rows(t, func(e *CalendarEvent) []any {
		return []any{asCleared(&e.Title), asCleared(&e.Location), asPeople(&e.People), asJSON(&e.Timing)}
	}, `
		SELECT title, location, people, timing FROM calendar_events JOIN sources ON name = source
		WHERE source = ? AND last_read AND (NOT last OR last >= ?) AND (NOT first OR first <= ?) ORDER BY calendar_events.rowid`, source, from.Unix(), to.Unix())
}

func asPeople(into *[]message.Person) column[string] {
	return func(encoded string) error {
		var stored []struct{ Address, Name string }
		err := json.Unmarshal([]byte(encoded), &stored)
		for _, p := range stored {
			*into = append(*into, message.Person{Address: p.Address, Name: message.Clear(p.Name)})
		}
		return err
	}
}
