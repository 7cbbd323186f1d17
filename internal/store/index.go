package store

import (
	"maps"
	"slices"
)

// The search index is brought up to date once, as a transaction ends: FTS5 writes a segment
// of its own whenever another statement follows a change, and then has to merge them all.

// indexLater has a message's text indexed as it stands when the transaction ends.
func (t *Tx) indexLater(id int64) { t.unindexed[id] = true }

func (t *Tx) indexNow() error {
	if len(t.unindexed) == 0 {
		return nil
	}
	ids := asJSONList(slices.Collect(maps.Keys(t.unindexed)))
	clear(t.unindexed)
	return t.exec(`INSERT INTO search (rowid, people, subject, attachments, body)
		SELECT message, people, subject, attachments, body FROM texts WHERE message IN `+among+` ORDER BY message`, ids)
}

// unindex must come before any change to a message's text. Whatever is left of it is indexed again.
func (t *Tx) unindex(id int64) error {
	if t.unindexed[id] {
		return nil
	}
	t.indexLater(id)
	return t.exec(`INSERT INTO search (search, rowid, people, subject, attachments, body)
		SELECT 'delete', message, people, subject, attachments, body FROM texts WHERE message = ?`, id)
}
