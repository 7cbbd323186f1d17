package store

import (
	"time"
)

// Source is what is known about one account, or about the imports.
type Source struct {
	Name    string
	Address string // what it reads; empty for the imports
	Channel string
	Domain  string

	Active     bool // it is in the settings
	FirstRead  time.Time
	ReadBegan  time.Time // of the latest read
	LastRead   time.Time // when it was last read to the end
	Settled    int64     // its last change at that time
	Unsettled  bool      // it has changed since
	Swept      int64     // the last change that the board reflects
	SeesSent   bool
	Error      string
	Failing    time.Time // since when every read has failed
	Notified   bool      // the user has been told of that
	Unreadable int       // messages that the server would not hand over
	LastMiss   time.Time // when the latest of those was first tried
}

const selectSources = `
	SELECT name, address, channel, domain, active, first_read, read_began, last_read, settled, swept, sees_sent, error, failing, notified,
		EXISTS (SELECT 1 FROM arrivals WHERE source = s.name AND change > s.settled),
		(SELECT count(*) FROM postponed p CROSS JOIN folders f ON f.id = p.folder WHERE f.source = s.name AND p.failures),
		(SELECT max(first_try) FROM postponed p CROSS JOIN folders f ON f.id = p.folder WHERE f.source = s.name AND p.failures)
	FROM sources s `

func sourceColumns(s *Source) []any {
	return []any{
		&s.Name, &s.Address, &s.Channel, &s.Domain, &s.Active, asTime(&s.FirstRead), asTime(&s.ReadBegan),
		asTime(&s.LastRead), &s.Settled, &s.Swept,
		&s.SeesSent, &s.Error, asTime(&s.Failing), &s.Notified, &s.Unsettled, &s.Unreadable, asTime(&s.LastMiss),
	}
}

// Sources returns every source that was ever registered, by name.
func (t *Tx) Sources() ([]Source, error) {
	return rows(t, sourceColumns, selectSources+`ORDER BY name`)
}

// Source returns one source, or zero if it is not registered.
func (t *Tx) Source(name string) (Source, error) {
	return first(rows(t, sourceColumns, selectSources+`WHERE name = ?`, name))
}

// Register records a source's name, address, channel and domain. If the name now
// stands for another mailbox, its next read is a first read.
func (t *Tx) Register(s Source) error {
	if err := t.exec(`
		DELETE FROM folders WHERE source = ?1 AND EXISTS (SELECT 1 FROM sources WHERE name = ?1 AND address <> ?2)`,
		s.Name, s.Address); err != nil {
		return err
	}
	return t.note(`
		INSERT INTO sources (name, address, channel, domain) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET address = ?2, channel = ?3, domain = ?4, active = 1,
			first_read = iif(address = ?2, first_read, 0), last_read = iif(address = ?2, last_read, 0)`,
		s.Name, s.Address, s.Channel, s.Domain)
}

// RetireExcept marks every other account as no longer in the settings. Their
// messages and items stay, but their copies no longer keep a message from
// counting as deleted.
func (t *Tx) RetireExcept(names []string) error {
	return t.exec(`UPDATE sources SET active = 0 WHERE active AND address <> '' AND name NOT IN `+among, asJSONList(names))
}

// BeginRead records the start of a read.
func (t *Tx) BeginRead(name string, at time.Time) error {
	if err := t.undoEarlyClock(name, at); err != nil {
		return err
	}
	return t.note(`UPDATE sources SET read_began = ?1, first_read = iif(first_read, first_read, ?1) WHERE name = ?2`, unix(at), name)
}

// Settle records that a source has been read to the end, its sent mail last.
// Only now may the messages that it brought open items.
func (t *Tx) Settle(name string, readAt time.Time, seesSent bool) error {
	return t.note(`
		UPDATE sources SET last_read = ?2, sees_sent = ?3,
			settled = coalesce((SELECT max(change) FROM arrivals WHERE source = ?1), 0)
		WHERE name = ?1`, name, unix(readAt), seesSent)
}

// SetSwept records that the board reflects a source up to a change. A cursor
// beyond that was written before the database was put back from a backup.
func (t *Tx) SetSwept(name string, change int64) error {
	return t.note(`UPDATE sources SET swept = ? WHERE name = ?`, change, name)
}

// SetError records why a source's last read failed; empty if it did not.
func (t *Tx) SetError(name, problem string, at time.Time) error {
	return t.exec(`UPDATE sources SET error = ?2, failing = iif(?2 = '', 0, iif(failing, failing, ?3)), notified = notified AND ?2 <> ''
		WHERE name = ?1 AND error <> ?2`, name, problem, unix(at))
}

// SetNotified records that the user has been told of a source's failure.
func (t *Tx) SetNotified(name string) error {
	return t.exec(`UPDATE sources SET notified = 1 WHERE name = ?`, name)
}

// ConfirmDeletions marks as gone each message that lost a copy in this source and
// has none left anywhere. Call it after reading every folder, because until
// then a message that vanished may only have moved.
func (t *Tx) ConfirmDeletions(source string) error {
	gone, err := values[int64](t, `
		SELECT a.message FROM arrivals a INDEXED BY arrivals_missing WHERE a.source = ? AND a.missing AND NOT EXISTS (
			SELECT 1 FROM copies c JOIN folders f ON f.id = c.folder JOIN sources s ON s.name = f.source
			WHERE c.message = a.message AND s.active)`, source)
	if err != nil {
		return err
	}
	for _, id := range gone {
		change, err := t.nextChange()
		if err != nil {
			return err
		}
		if err := t.exec(`UPDATE messages SET gone = ? WHERE id = ?`, change, id); err != nil {
			return err
		}
		if err := t.exec(`UPDATE arrivals SET change = ? WHERE message = ? AND source = ?`, change, id, source); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE arrivals INDEXED BY arrivals_missing SET missing = 0 WHERE source = ? AND missing`, source)
}
