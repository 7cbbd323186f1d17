package store

import (
	"time"

	"brainsd/internal/message"
)

// Shift is a reply becoming owed, by 1, or ceasing to be, by -1.
type Shift struct {
	At time.Time
	By int
}

// Shifts returns them since a time, the latest first. A snoozed reply is still owed.
func (t *Tx) Shifts(since time.Time) ([]Shift, error) {
	return rows(t, func(s *Shift) []any { return []any{asTime(&s.At), &s.By} }, `
		SELECT e.at, (e.state IN (?2, ?3)) - (e.was IN (?2, ?3)) AS shift FROM events e CROSS JOIN items i ON i.id = e.item
		WHERE e.at >= ?1 AND i.kind = ?4 AND shift ORDER BY e.at DESC`, unix(since), Owed, Snoozed, Reply)
}

// Delay is how long the user took to write after a person had.
type Delay struct {
	At      time.Time
	Seconds int64
}

// Delays returns one for each message that the user has sent since a time straight after someone's, outside groups.
func (t *Tx) Delays(since time.Time) ([]Delay, error) {
	return rows(t, func(d *Delay) []any { return []any{asTime(&d.At), &d.Seconds} }, `
		SELECT m.time, m.time - theirs.time FROM messages m INDEXED BY messages_sent CROSS JOIN messages theirs ON theirs.id = (
			SELECT id FROM messages WHERE conversation = m.conversation AND time < m.time ORDER BY time DESC LIMIT 1)
		WHERE m.sent AND m.time >= ?1 AND m.chat <> ?2 AND m.kind <> ?5 AND NOT theirs.sent AND theirs.kind IN (?3, ?4)`,
		unix(since), Group, message.Personal, message.Role, message.Automatic)
}
