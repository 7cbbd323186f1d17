package store

import "time"

// undoEarlyClock starts a source's first read again if the clock was ahead when it was
// made. Its history and lookback would otherwise count from the future, and pass over new mail.
// Messages from after now show that it is rather this clock that is behind.
func (t *Tx) undoEarlyClock(source string, now time.Time) error {
	const slack = 24 * time.Hour
	soon := unix(now.Add(slack))
	wrong, err := value[bool](t, `
		SELECT EXISTS (SELECT 1 FROM sources WHERE name = ?1 AND first_read > ?2 AND NOT EXISTS (
			SELECT 1 FROM messages m JOIN arrivals a ON a.message = m.id WHERE m.time > ?2 AND a.source = ?1))`, source, soon)
	if err != nil || !wrong {
		return err
	}
	return t.execEach([]string{
		`UPDATE sources SET first_read = ?2, last_read = 0, swept = 0 WHERE name = ?1`,
		`UPDATE messages SET anchor = ?2 WHERE anchor > ?2 AND id IN (SELECT message FROM arrivals WHERE source = ?1)`,
	}, source, unix(now))
}
