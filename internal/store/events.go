package store

import (
	"time"

	"brainsd/internal/message"
)

// Actor is who made a change.
type Actor string

// Action is what was done to an item.
type Action string

// Event is one change to an item. It records what the item said at the time, so
// that its line in the vault is the same whenever it is written.
type Event struct {
	ID       int64
	Item     ItemID
	At       time.Time
	Actor    Actor
	Action   Action
	Was      State // empty when the item is new
	WasUntil time.Time
	State    State
	Note     string // in our own words
	Message  int64
	Ask      message.Cleared
	Channel  string
	Domain   string
}

const selectEvents = `SELECT id, item, at, actor, action, was, was_until, state, note, message, ask, channel, domain FROM events `

func eventColumns(e *Event) []any {
	return []any{
		&e.ID, &e.Item, asTime(&e.At), &e.Actor, &e.Action, &e.Was, asTime(&e.WasUntil), &e.State, &e.Note,
		&e.Message, asCleared(&e.Ask), &e.Channel, &e.Domain,
	}
}

// AddEvent records a change.
func (t *Tx) AddEvent(e Event) error {
	return t.exec(`
		INSERT INTO events (item, at, actor, action, was, was_until, state, note, message, ask, channel, domain)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		e.Item, unix(e.At), e.Actor, e.Action, e.Was, unix(e.WasUntil), e.State, e.Note, e.Message, e.Ask.String(), e.Channel, e.Domain)
}

// Events returns an item's changes that have not been undone, the latest first.
func (t *Tx) Events(item ItemID) ([]Event, error) {
	return rows(t, eventColumns, selectEvents+`WHERE item = ? AND NOT undone ORDER BY id DESC`, item)
}

// MarkUndone records that a change was taken back.
func (t *Tx) MarkUndone(event int64) error {
	return t.exec(`UPDATE events SET undone = 1 WHERE id = ?`, event)
}

// UnloggedEvents returns the changes not yet written to the vault, in order.
func (t *Tx) UnloggedEvents() ([]Event, error) {
	return rows(t, eventColumns, selectEvents+`WHERE NOT logged ORDER BY id`)
}

// MarkLogged records that a domain's changes up to one are in the vault.
func (t *Tx) MarkLogged(domain string, upTo int64) error {
	return t.note(`UPDATE events SET logged = 1 WHERE NOT logged AND domain = ? AND id <= ?`, domain, upTo)
}

// LatestEvent returns the number of the latest change to any item.
func (t *Tx) LatestEvent() (int64, error) {
	return value[int64](t, `SELECT coalesce(max(id), 0) FROM events`)
}

// Closings returns so many changes since a time that closed an item of a kind, and still stand, the latest first.
func (t *Tx) Closings(kind Kind, since time.Time, limit int) ([]Event, error) {
	return rows(t, eventColumns, selectEvents+`e
		WHERE at >= ?1 AND was IN (?4, ?5, ?6) AND state NOT IN (?4, ?5, ?6, ?7) AND (SELECT kind FROM items WHERE id = e.item) = ?2
		AND id = (SELECT max(id) FROM events WHERE item = e.item) ORDER BY at DESC, id DESC LIMIT ?3`, unix(since), kind, limit, Owed, Unsure, Snoozed, Merged)
}
