package store

import (
	"context"
	"errors"
	"strings"
	"time"
)

// FileName is the database's name in the state folder.
const FileName = "brainsd.db"

// CopyTo writes one snapshot of the database to a file, which must be empty, while others go on writing.
func (s *Store) CopyTo(ctx context.Context, path string) error {
	conn, err := s.writer.Conn(ctx) // the readers may not write even that
	if err == nil {
		defer conn.Close()
		_, err = conn.ExecContext(ctx, `VACUUM INTO ?`, path)
	}
	return s.explain(err)
}

// Check reads the whole database, and returns an [Error] if it is damaged.
func (s *Store) Check(ctx context.Context) error {
	faults, err := Get(ctx, s, func(t *Tx) ([]string, error) {
		faults, err := values[string](t, `PRAGMA integrity_check(1)`)
		if err != nil || faults[0] != "ok" {
			return faults, err
		}
		return values[string](t, `SELECT 'a row of ' || "table" || ' points nowhere' FROM pragma_foreign_key_check LIMIT 1`)
	})
	if err == nil && faults != nil {
		return &Error{Path: s.path, Cause: errors.New("it is damaged (" + strings.Join(strings.Fields(faults[0]), " ") + ")"), Remedy: damagedRemedy}
	}
	return err
}

const damagedRemedy = "put a backup in its place with `brainsd restore --force FILE`, or move it aside to read everything afresh"

// Used reports whether the store holds anything that was read or decided.
func (t *Tx) Used() (bool, error) {
	return value[bool](t, `SELECT EXISTS (SELECT 1 FROM messages UNION ALL SELECT 1 FROM blocked UNION ALL SELECT 1 FROM muted
		UNION ALL SELECT 1 FROM reviews UNION ALL SELECT 1 FROM threads UNION ALL SELECT 1 FROM transcripts)`)
}

// Prune erases the text of messages from before a time, and returns how many. It spares what is not judged yet, and what an
// open item or question needs: its whole thread, or in a chat all from a little before its first ask.
func (s *Store) Prune(ctx context.Context, before time.Time) (pruned int, err error) {
	const batch, lead = 500, 2 * 24 * 60 * 60
	due := func(t *Tx) ([]int64, error) {
		return values[int64](t, `
			SELECT id FROM messages m WHERE time < ?1 AND NOT erased AND NOT held
			AND EXISTS (SELECT 1 FROM arrivals a JOIN sources s ON s.name = a.source WHERE a.message = m.id AND a.change <= s.swept)
			AND NOT EXISTS (SELECT 1 FROM items i WHERE i.conversation = m.conversation AND +i.state IN (?2, ?3, ?4) AND (NOT m.chat OR m.time >= i.since - ?5))
			AND conversation NOT IN (SELECT conversation FROM revisits)
			AND conversation NOT IN (SELECT CAST(data AS INTEGER) FROM reviews WHERE state = ?6) LIMIT ?7`,
			unix(before), Owed, Unsure, Snoozed, lead, Pending, batch)
	}
	for {
		ids, err := Get(ctx, s, due)
		if err != nil || ids == nil && pruned == 0 {
			return pruned, err
		} else if ids == nil {
			return pruned, s.Scrub(ctx)
		}
		if err := s.Update(ctx, func(t *Tx) (err error) {
			if ids, err = due(t); err == nil {
				err = t.exec(`UPDATE reviews SET evidence = '' WHERE state <> ? AND asked < ?`, Pending, unix(before))
			}
			return t.each(ids, err, t.erase)
		}); err != nil {
			return pruned, err
		}
		pruned += len(ids)
	}
}
