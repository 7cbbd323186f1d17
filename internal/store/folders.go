package store

import "time"

// Folder is the position in one folder of a mail account. The UIDs that have
// been read are its copies, which commit with their messages.
type Folder struct {
	ID     int64
	Source string
	Name   string
	Mark
	Since  time.Time // how far back it is read
	Anchor time.Time // where the lookback counts from, until its first read ends
}

// Mark is a folder's state on the server. While it stays equal, nothing has changed.
type Mark struct {
	UIDValidity uint32
	UIDNext     uint32
	Messages    uint32
	ModSeq      int64
}

// Folders returns a source's folders.
func (t *Tx) Folders(source string) ([]Folder, error) {
	return rows(t, func(f *Folder) []any {
		return []any{&f.ID, &f.Source, &f.Name, &f.UIDValidity, &f.UIDNext, &f.Messages, &f.ModSeq, asTime(&f.Since), asTime(&f.Anchor)}
	}, `SELECT id, source, name, uid_validity, uid_next, messages, mod_seq, since, anchor FROM folders WHERE source = ?`, source)
}

// SaveFolder stores a folder and returns its id.
func (t *Tx) SaveFolder(f Folder) (int64, error) {
	return value[int64](t, `
		INSERT INTO folders (source, name, uid_validity, uid_next, messages, mod_seq, since, anchor) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
		ON CONFLICT DO UPDATE SET uid_validity = ?3, uid_next = ?4, messages = ?5, mod_seq = ?6, since = ?7, anchor = ?8
		RETURNING id`, f.Source, f.Name, f.UIDValidity, f.UIDNext, f.Messages, f.ModSeq, unix(f.Since), unix(f.Anchor))
}

// DropFolder forgets a folder that vanished or was renumbered. Its messages stay.
func (t *Tx) DropFolder(f Folder) error {
	if err := t.exec(`UPDATE arrivals SET missing = 1 WHERE source = ? AND message IN (SELECT message FROM copies WHERE folder = ?)`,
		f.Source, f.ID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM folders WHERE id = ?`, f.ID)
}

// UIDs returns the UIDs that have been read from a folder, in order.
func (t *Tx) UIDs(folder int64) ([]uint32, error) {
	return values[uint32](t, `SELECT uid FROM copies WHERE folder = ? ORDER BY uid`, folder)
}

// DropUID forgets a message's place in a folder that no longer holds it.
func (t *Tx) DropUID(f Folder, uid uint32) error {
	if err := t.exec(`UPDATE arrivals SET missing = 1 WHERE source = ? AND message = (SELECT message FROM copies WHERE folder = ? AND uid = ?)`,
		f.Source, f.ID, uid); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM postponed WHERE folder = ? AND uid = ?`, f.ID, uid); err != nil {
		return err
	}
	return t.exec(`DELETE FROM copies WHERE folder = ? AND uid = ?`, f.ID, uid)
}

// Postponed is a message that is in a folder but not stored: a draft, or one that
// could not be fetched.
type Postponed struct {
	UID      uint32
	DraftID  string // the Message-ID by which it was found in Drafts, Junk or Trash
	Failures int    // 0 for a draft
	FirstTry time.Time
	LastTry  time.Time
}

// Postponed returns a folder's postponed messages.
func (t *Tx) Postponed(folder int64) ([]Postponed, error) {
	return rows(t, func(p *Postponed) []any {
		return []any{&p.UID, &p.DraftID, &p.Failures, asTime(&p.FirstTry), asTime(&p.LastTry)}
	},
		`SELECT uid, draft_id, failures, first_try, last_try FROM postponed WHERE folder = ? ORDER BY uid`, folder)
}

// Postpone records that a message is to be fetched another time.
func (t *Tx) Postpone(folder int64, p Postponed) error {
	return t.exec(`
		INSERT INTO postponed VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET draft_id = ?3, failures = ?4, first_try = ?5, last_try = ?6`,
		folder, p.UID, p.DraftID, p.Failures, unix(p.FirstTry), unix(p.LastTry))
}
