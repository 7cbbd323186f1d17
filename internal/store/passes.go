package store

import "time"

// AddPass stores the digest of a link or a cookie, and forgets those that have expired.
func (t *Tx) AddPass(digest []byte, now, expires time.Time) error {
	if err := t.exec(`DELETE FROM passes WHERE expires <= ?`, unix(now)); err != nil {
		return err
	}
	return t.exec(`INSERT INTO passes VALUES (?, ?)`, digest, unix(expires))
}

// HasPass reports whether a pass is good.
func (t *Tx) HasPass(digest []byte, now time.Time) (bool, error) {
	return value[bool](t, `SELECT 1 FROM passes WHERE digest = ? AND expires > ?`, digest, unix(now))
}

// UsePass reports whether a pass was good, and forgets it.
func (t *Tx) UsePass(digest []byte, now time.Time) (bool, error) {
	return value[bool](t, `DELETE FROM passes WHERE digest = ? RETURNING expires > ?`, digest, unix(now))
}
