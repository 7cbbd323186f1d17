package store

import "time"

// Revisit is a conversation to judge again though it has no news.
type Revisit struct {
	Conversation int64
	Asked        time.Time // when the user asked what has no answer yet; zero to judge it at once
}

// Revisits returns them all.
func (t *Tx) Revisits() ([]Revisit, error) {
	return rows(t, func(r *Revisit) []any { return []any{&r.Conversation, asTime(&r.Asked)} }, `SELECT conversation, asked FROM revisits`)
}

// AddRevisit records one. Of two for a conversation, the sooner stands.
func (t *Tx) AddRevisit(r Revisit) error {
	return t.exec(`INSERT INTO revisits VALUES (?1, ?2) ON CONFLICT DO UPDATE SET asked = min(asked, ?2)`, r.Conversation, unix(r.Asked))
}

// DeleteRevisit takes one back, unless it has been replaced.
func (t *Tx) DeleteRevisit(r Revisit) error {
	return t.exec(`DELETE FROM revisits WHERE conversation = ? AND asked = ?`, r.Conversation, unix(r.Asked))
}
