package store

import (
	"encoding/json"
	"errors"
	"time"

	"brainsd/internal/message"
)

// Export is a thread that was given to the email log.
type Export struct {
	ID        int64
	Source    string // the hash of its first export
	File      string
	Awaits    ReviewID // 0 once it is logged
	Due       int      // changes that the vault does not show yet
	Entry     string
	Written   string    // the entry as last made, without the person's edits
	Mentioned []string  // the entity files that have been given their line
	Day       time.Time // a date that its messages did not give, or zero
	DayFrom   string
	Omitted   int
	Logged    time.Time // when it last gained a message
	Letters   []message.Letter
}

const selectExports = `SELECT id, source, file, awaits, due, entry, written, mentioned, day, day_from, omitted, letters, logged FROM threads `

func exportColumns(e *Export) []any {
	return []any{
		&e.ID, &e.Source, &e.File, &e.Awaits, &e.Due, &e.Entry, &e.Written, asJSON(&e.Mentioned),
		asTime(&e.Day), &e.DayFrom, &e.Omitted, asLetters(&e.Letters), asTime(&e.Logged),
	}
}

// storedLetter reads back a [message.Letter], which cannot decode its own text.
type storedLetter struct {
	message.Letter
	Name, Subject, Body            string
	Recipients, Attachments, Links []string
	Others                         []struct{ Address, Name string }
}

func asLetters(into *[]message.Letter) column[string] {
	each := func(texts []string) (all []message.Cleared) {
		for _, text := range texts {
			all = append(all, message.Clear(text))
		}
		return all
	}
	return func(encoded string) error {
		var stored []storedLetter
		err := json.Unmarshal([]byte(encoded), &stored)
		for _, s := range stored {
			l := s.Letter
			l.Name, l.Subject, l.Body = message.Clear(s.Name), message.Clear(s.Subject), message.Clear(s.Body)
			l.Recipients, l.Attachments, l.Links = each(s.Recipients), each(s.Attachments), each(s.Links)
			for _, other := range s.Others {
				l.Others = append(l.Others, message.Person{Address: other.Address, Name: message.Clear(other.Name)})
			}
			*into = append(*into, l)
		}
		return err
	}
}

// Export returns a thread, or zero if there is none.
func (t *Tx) Export(id int64) (Export, error) {
	return first(rows(t, exportColumns, selectExports+`WHERE id = ?`, id))
}

// LoggedExport returns the logged thread with a hash, or zero.
func (t *Tx) LoggedExport(source string) (Export, error) {
	return first(rows(t, exportColumns, selectExports+`WHERE source = ? AND awaits = 0`, source))
}

// ExportsMarked returns the logged threads that have any of the marks, those with most first.
func (t *Tx) ExportsMarked(marks []message.Digest, limit int) ([]Export, error) {
	encoded, err := json.Marshal(marks)
	if err != nil {
		return nil, err
	}
	return rows(t, exportColumns, selectExports+`JOIN (
		SELECT thread, count(*) AS shared FROM thread_marks WHERE mark IN (SELECT value FROM json_each(?))
		GROUP BY thread ORDER BY shared DESC, thread DESC LIMIT ?) ON id = thread ORDER BY shared DESC, id`, string(encoded), limit)
}

// LoggedSince returns the threads that were logged, or gained a message, since a time.
func (t *Tx) LoggedSince(since time.Time) ([]Export, error) {
	return rows(t, exportColumns, selectExports+`WHERE awaits = 0 AND written <> '' AND logged >= ? ORDER BY id`, since.Unix())
}

// Resumable is a thread that has work left.
type Resumable struct {
	ID  int64
	Due int
}

// ResumableExports returns the threads that the vault is behind on, and those
// whose question is no longer pending.
func (t *Tx) ResumableExports() ([]Resumable, error) {
	return rows(t, func(r *Resumable) []any { return []any{&r.ID, &r.Due} }, `
		SELECT t.id, due FROM threads t LEFT JOIN reviews r ON r.id = t.awaits
		WHERE (awaits OR due) AND (due OR r.state != ?) ORDER BY t.id`, Pending)
}

// SaveExport stores a thread and returns its id. A logged one gains its marks, and
// is due until [Tx.MarkWritten].
func (t *Tx) SaveExport(e Export, marks []message.Digest) (int64, error) {
	letters, err := json.Marshal(e.Letters)
	if err != nil {
		return 0, err
	}
	id, err := value[int64](t, `
		INSERT INTO threads (source, file, awaits, due, entry, written, mentioned, day, day_from, omitted, letters, logged)
		VALUES (?1, ?2, ?3, ?3 = 0, ?4, '', '[]', ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT DO UPDATE SET file = ?2, due = due + (?3 = 0), entry = ?4, day = ?5, day_from = ?6, omitted = ?7, letters = ?8,
			logged = iif(json_array_length(?8) > json_array_length(letters), ?9, logged)
		RETURNING id`, e.Source, e.File, e.Awaits, e.Entry, unix(e.Day), e.DayFrom, e.Omitted, string(letters), unix(e.Logged))
	for _, mark := range marks {
		if err == nil {
			err = t.exec(`INSERT OR IGNORE INTO thread_marks VALUES (?, ?)`, mark, id)
		}
	}
	return id, err
}

// MarkWritten notes that the vault shows a thread as it was saved, and so many
// earlier changes to it. Any other leaves it due.
func (t *Tx) MarkWritten(e Export, earlier int) error {
	mentioned, err := json.Marshal(e.Mentioned)
	return errors.Join(err, t.exec(`UPDATE threads SET due = max(0, due - ? - 1), written = ?, mentioned = ? WHERE id = ?`, earlier, e.Written, string(mentioned), e.ID))
}

// DeleteExport forgets a thread that was waiting.
func (t *Tx) DeleteExport(id int64) error { return t.exec(`DELETE FROM threads WHERE id = ?`, id) }

// MarkRaisersDue makes due each logged thread that raises a question.
func (t *Tx) MarkRaisersDue(id ReviewID) error {
	return t.exec(`UPDATE threads SET due = due + 1 WHERE id IN (SELECT thread FROM thread_reviews WHERE review = ?)`, id)
}

// SetRaised replaces the questions that a thread raises, and returns the pending
// ones that no thread raises any longer.
func (t *Tx) SetRaised(thread int64, raised []ReviewID) (orphans []Review, err error) {
	before, err := values[ReviewID](t, `DELETE FROM thread_reviews WHERE thread = ? RETURNING review`, thread)
	for _, id := range raised {
		if err == nil {
			err = t.exec(`INSERT OR IGNORE INTO thread_reviews VALUES (?, ?)`, thread, id)
		}
	}
	for _, id := range before {
		if err == nil {
			var found []Review
			found, err = rows(t, reviewColumns, selectReviews+`WHERE id = ?1 AND state = ?2 AND NOT EXISTS (SELECT 1 FROM thread_reviews WHERE review = ?1)`, id, Pending)
			orphans = append(orphans, found...)
		}
	}
	return orphans, err
}
