package store

import (
	"encoding/json"
	"time"

	"brainsd/internal/message"
)

// Transcript is a meeting, after the guard.
type Transcript struct {
	ID       int64
	Source   string
	Opening  message.Digest // of its first words
	Meeting  message.Cleared
	Day      time.Time // as midnight UTC
	Dated    bool      // the day is stated, and not just when the file was saved
	Captured time.Time
	Page     string // in the vault; empty until it is written
	Written  string // a digest of the page as it was written
	Due      bool   // the page is behind
	Turns    []Turn
}

// Turn is a paragraph of speech, or a line of notes. It is stored as JSON, under its fields' names.
type Turn struct {
	Speaker message.Cleared // empty in notes
	At      string
	Text    message.Cleared
}

func (t *Tx) transcripts(where string, args ...any) ([]Transcript, error) {
	return rows(t, func(s *Transcript) []any {
		return []any{&s.ID, &s.Source, &s.Opening, asCleared(&s.Meeting), asTime(&s.Day), &s.Dated, asTime(&s.Captured), &s.Page, &s.Written, &s.Due, asTurns(&s.Turns)}
	}, `SELECT id, source, opening, meeting, day, dated, captured, page, written, due, turns FROM transcripts `+where, args...)
}

func asTurns(into *[]Turn) column[string] {
	return func(encoded string) error {
		var stored []struct{ Speaker, At, Text string }
		err := json.Unmarshal([]byte(encoded), &stored)
		for _, s := range stored {
			*into = append(*into, Turn{Speaker: message.Clear(s.Speaker), At: s.At, Text: message.Clear(s.Text)})
		}
		return err
	}
}

// Transcript returns one, or zero.
func (t *Tx) Transcript(id int64) (Transcript, error) {
	return first(t.transcripts(`WHERE id = ?`, id))
}

// TranscriptsLike returns the transcript with an id, and those with an opening.
func (t *Tx) TranscriptsLike(id int64, opening message.Digest) ([]Transcript, error) {
	return t.transcripts(`WHERE id = ? OR opening = ? ORDER BY id`, id, opening)
}

// NextDueTranscript returns the first after an id whose page is behind, or zero.
func (t *Tx) NextDueTranscript(after int64) (Transcript, error) {
	return first(t.transcripts(`WHERE due AND id > ? ORDER BY id LIMIT 1`, after))
}

// TranscriptsSince returns so many transcripts that were captured since a time, the latest meeting first, and how many there are.
func (t *Tx) TranscriptsSince(since time.Time, limit int) ([]Transcript, int, error) {
	total, err := value[int](t, `SELECT count(*) FROM transcripts WHERE captured >= ?`, since.Unix())
	if err != nil {
		return nil, 0, err
	}
	all, err := t.transcripts(`WHERE id IN (SELECT id FROM transcripts WHERE captured >= ? ORDER BY day DESC, id DESC LIMIT ?) ORDER BY day DESC, id DESC`, since.Unix(), limit)
	return all, total, err
}

// SaveTranscript stores a transcript, whose page is then due, and returns its id.
func (t *Tx) SaveTranscript(s Transcript) (int64, error) {
	turns, err := json.Marshal(s.Turns)
	if err != nil {
		return 0, err
	}
	return value[int64](t, `
		INSERT INTO transcripts VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, '', '', 1, ?8)
		ON CONFLICT DO UPDATE SET opening = ?3, captured = ?7, due = 1, turns = ?8 RETURNING id`,
		s.ID, s.Source, s.Opening, s.Meeting.String(), unix(s.Day), s.Dated, unix(s.Captured), string(turns))
}

// MarkSaved records a transcript's page. It stays due if its turns have changed meanwhile.
func (t *Tx) MarkSaved(s Transcript) error {
	turns, err := json.Marshal(s.Turns)
	if err != nil {
		return err
	}
	return t.exec(`UPDATE transcripts SET page = ?, written = ?, due = turns <> ? WHERE id = ?`, s.Page, s.Written, string(turns), s.ID)
}

// TranscriptFile is a file of a watched folder, as it was when it was last read.
type TranscriptFile struct {
	Name       string
	Size       int64
	Changed    int64 // its modification time, in nanoseconds
	Transcript int64
}

// TranscriptFiles returns the files that were ever read from a folder.
func (t *Tx) TranscriptFiles(source string) ([]TranscriptFile, error) {
	return rows(t, func(f *TranscriptFile) []any { return []any{&f.Name, &f.Size, &f.Changed, &f.Transcript} },
		`SELECT name, size, changed, transcript FROM transcript_files WHERE source = ?`, source)
}

// SaveTranscriptFile records that a file was read.
func (t *Tx) SaveTranscriptFile(source string, f TranscriptFile) error {
	return t.exec(`INSERT OR REPLACE INTO transcript_files VALUES (?, ?, ?, ?, ?)`, source, f.Name, f.Size, f.Changed, f.Transcript)
}
