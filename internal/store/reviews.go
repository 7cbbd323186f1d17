package store

import (
	"time"

	"brainsd/internal/message"
)

// ReviewState is where a question is in its life.
type ReviewState string

// The states of a question. Their values are stored, and shown.
const (
	Pending  ReviewState = "pending"
	Approved ReviewState = "approved"
	Rejected ReviewState = "rejected"
	Lapsed   ReviewState = "lapsed" // it no longer applies
)

// Question is something that only the person may decide.
type Question struct {
	Kind     string          `json:"kind"`
	Key      string          `json:"-"` // within its kind, the same whenever the same thing is asked
	Summary  message.Cleared `json:"summary"`
	Evidence message.Cleared `json:"evidence"`
	Effect   message.Cleared `json:"effect"` // what approving will do
	Data     string          `json:"-"`      // whatever its kind needs to act
}

// Review is a question in the queue.
type Review struct {
	ID ReviewID `json:"id"`
	Question
	State   ReviewState `json:"state"`
	Answer  string      `json:"answer,omitempty"` // for a question that takes more than a yes
	AskedAt time.Time   `json:"askedAt"`
}

const selectReviews = `SELECT id, kind, key, summary, evidence, effect, data, state, answer, asked FROM reviews `

func reviewColumns(r *Review) []any {
	return []any{
		&r.ID, &r.Kind, &r.Key, asCleared(&r.Summary), asCleared(&r.Evidence), asCleared(&r.Effect), &r.Data,
		&r.State, &r.Answer, asTime(&r.AskedAt),
	}
}

// Review returns a question in any state, or zero if there is none.
func (t *Tx) Review(id ReviewID) (Review, error) {
	return first(rows(t, reviewColumns, selectReviews+`WHERE id = ?`, id))
}

// FindReview returns the question with a kind and key, or zero if it was never asked.
func (t *Tx) FindReview(kind, key string) (Review, error) {
	return first(rows(t, reviewColumns, selectReviews+`WHERE kind = ? AND key = ?`, kind, key))
}

// PendingReviews returns the questions that await a decision, oldest first.
func (t *Tx) PendingReviews() ([]Review, error) {
	return rows(t, reviewColumns, selectReviews+`WHERE state = ? ORDER BY id`, Pending)
}

// DecidedReviews returns the approved and rejected questions of a kind whose keys start with a prefix.
func (t *Tx) DecidedReviews(kind, prefix string) ([]Review, error) {
	return rows(t, reviewColumns, selectReviews+`WHERE kind = ?1 AND key >= ?2 AND key < ?2 || char(0x10ffff) AND state IN (?3, ?4)`, kind, prefix, Approved, Rejected)
}

// ApprovedWithData returns the approved questions of a kind that still have their data.
func (t *Tx) ApprovedWithData(kind string) ([]Review, error) {
	return rows(t, reviewColumns, selectReviews+`WHERE kind = ? AND +state = ? AND data != '' ORDER BY id`, kind, Approved)
}

// CountPending returns how many questions await a decision.
func (t *Tx) CountPending() (int, error) {
	return value[int](t, `SELECT count(*) FROM reviews WHERE state = ?`, Pending)
}

// SaveReview stores a question and returns its id, which is new if it had none.
func (t *Tx) SaveReview(r Review) (ReviewID, error) {
	return value[ReviewID](t, `
		INSERT INTO reviews (id, kind, key, summary, evidence, effect, data, state, answer, asked)
		VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
		ON CONFLICT (id) DO UPDATE SET summary = ?4, evidence = ?5, effect = ?6, data = ?7, state = ?8, answer = ?9
		RETURNING id`,
		r.ID, r.Kind, r.Key, r.Summary.String(), r.Evidence.String(), r.Effect.String(), r.Data, r.State, r.Answer, unix(r.AskedAt))
}
