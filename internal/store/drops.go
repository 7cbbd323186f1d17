package store

import (
	"encoding/json"
	"errors"
	"time"
)

// Drop is a dropped file, as it was when it was filed away.
type Drop struct {
	Name    string // where it now is, within the inbox
	Dropped string // and where it was
	Size    int64
	Changed int64 // its modification time, in nanoseconds
	Filed   time.Time
	Awaits  ReviewID // the question that it waits for, or 0
	Retry   bool     // it waits for something else to be mended
	Open    bool     // it ends in the middle of its text
	Pieces  []string // earlier files of which it is the rest
}

// Drops returns the files that were filed since a time, and all that wait, oldest first.
func (t *Tx) Drops(since time.Time) ([]Drop, error) {
	return rows(t, func(d *Drop) []any {
		return []any{&d.Name, &d.Dropped, &d.Size, &d.Changed, asTime(&d.Filed), &d.Awaits, &d.Retry, &d.Open, asJSON(&d.Pieces)}
	}, `SELECT name, dropped, size, changed, filed, awaits, retry, open, pieces FROM drops WHERE filed >= ? OR awaits OR retry ORDER BY filed, rowid`, unix(since))
}

// SaveDrop stores a file's record.
func (t *Tx) SaveDrop(d Drop) error {
	pieces, err := json.Marshal(d.Pieces)
	return errors.Join(err, t.exec(`INSERT OR REPLACE INTO drops VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		d.Name, d.Dropped, d.Size, d.Changed, unix(d.Filed), d.Awaits, d.Retry, d.Open, string(pieces)))
}

// DeleteDrop forgets a file that is no longer where it was filed.
func (t *Tx) DeleteDrop(name string) error { return t.exec(`DELETE FROM drops WHERE name = ?`, name) }
