package store

import "time"

// Muted returns the muted addresses and domains, in order.
func (t *Tx) Muted() ([]string, error) {
	return values[string](t, `SELECT sender FROM muted ORDER BY sender`)
}

// MutedItems returns the items through which conversations are muted.
func (t *Tx) MutedItems() ([]Item, error) { return t.items(`WHERE muted ORDER BY id`) }

// Mute adds to the muted senders.
func (t *Tx) Mute(sender string) error {
	return t.execEach([]string{`INSERT OR IGNORE INTO muted VALUES (?)`, `DELETE FROM heeded WHERE sender = ?`}, sender)
}

// Unmute takes from the muted senders, and records that their history is not to count against them.
func (t *Tx) Unmute(sender string) error {
	return t.execEach([]string{`DELETE FROM muted WHERE sender = ?`, `INSERT OR IGNORE INTO heeded VALUES (?)`}, sender)
}

// Heeded returns the senders that were unmuted.
func (t *Tx) Heeded() ([]string, error) { return values[string](t, `SELECT sender FROM heeded`) }

// ItemsClosedBy returns the items whose latest change was one sort of action.
func (t *Tx) ItemsClosedBy(action Action) ([]Item, error) {
	return t.items(`WHERE state = ? AND (SELECT action FROM events WHERE item = items.id AND NOT undone ORDER BY id DESC LIMIT 1) = ? ORDER BY id`, Dismissed, action)
}

// Arrived is a message's sender and conversation.
type Arrived struct {
	Sender       string
	Conversation int64
}

// ArrivedSince returns who has written in which conversation since a time.
func (t *Tx) ArrivedSince(since time.Time) ([]Arrived, error) {
	return rows(t, func(a *Arrived) []any { return []any{&a.Sender, &a.Conversation} },
		`SELECT DISTINCT sender, conversation FROM messages WHERE time >= ? AND NOT dropped`, unix(since))
}
