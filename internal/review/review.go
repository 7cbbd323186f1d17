// Package review is the one queue of questions for the person. A daemon cannot
// stop and ask, so it asks here and goes on.
//
// The queue knows no kind of question. A job brings its own: it calls [Ask], and
// gives [New] a [Handler] for the decision.
package review

import (
	"context"
	"fmt"
	"time"

	"brainsd/internal/store"
)

// Ask puts a question in the queue, and returns it as it then stands. Asking again
// only brings its words up to date, and a decided question stays decided.
func Ask(tx *store.Tx, q store.Question, now time.Time) (store.Review, error) {
	r, err := tx.FindReview(q.Kind, q.Key)
	if err != nil || r.State == store.Approved || r.State == store.Rejected || r.State == store.Pending && r.Question == q {
		return r, err
	}
	if r.ID == 0 {
		r.AskedAt = now
	}
	r.Question, r.State = q, store.Pending
	r.ID, err = tx.SaveReview(r)
	return r, err
}

// Lapse takes a pending question out of the queue because it no longer applies.
// If it is asked again, it comes back under its id.
func Lapse(tx *store.Tx, r store.Review) error {
	r.State = store.Lapsed
	_, err := tx.SaveReview(r)
	return err
}

// Handler acts on the decisions for one kind of question. Both calls share the
// transaction that records the decision, so it takes effect exactly once, and an
// error leaves the question pending.
type Handler interface {
	// Applies checks a question against the store as it is now.
	Applies(*store.Tx, store.Review) (bool, error)
	// Decided carries out what the question's State and Answer say.
	Decided(*store.Tx, store.Review) error
}

// Queue is the questions of one store.
type Queue struct {
	store    *store.Store
	handlers map[string]Handler
}

// New returns the queue in a store, with a handler for each kind of question.
func New(s *store.Store, handlers map[string]Handler) *Queue { return &Queue{s, handlers} }

// Pending returns the questions that await a decision, oldest first, after
// checking that each still applies.
func (q *Queue) Pending(ctx context.Context) (pending []store.Review, err error) {
	err = q.store.Update(ctx, func(tx *store.Tx) error {
		if pending, err = tx.PendingReviews(); err != nil {
			return err
		}
		for _, r := range pending {
			if _, err := q.check(tx, r); err != nil {
				return err
			}
		}
		pending, err = tx.PendingReviews()
		return err
	})
	return append([]store.Review{}, pending...), err
}

// check lets a question lapse unless it still applies. One of an unknown kind is left as it is.
func (q *Queue) check(tx *store.Tx, r store.Review) (applies bool, err error) {
	handler := q.handlers[r.Kind]
	if handler == nil {
		return true, nil
	}
	if applies, err = handler.Applies(tx, r); err != nil || applies {
		return applies, err
	}
	return false, Lapse(tx, r)
}

// Result is a question after the person decided.
type Result struct {
	store.Review
	Changed bool `json:"changed"` // false if it was decided before, or no longer applies
}

// Approve says yes. answer is for a question that takes more, such as a choice.
func (q *Queue) Approve(ctx context.Context, id store.ReviewID, answer string) (Result, error) {
	return q.decide(ctx, id, store.Approved, answer)
}

// Reject says no, for good.
func (q *Queue) Reject(ctx context.Context, id store.ReviewID) (Result, error) {
	return q.decide(ctx, id, store.Rejected, "")
}

func (q *Queue) decide(ctx context.Context, id store.ReviewID, decision store.ReviewState, answer string) (result Result, err error) {
	err = q.store.Update(ctx, func(tx *store.Tx) error {
		r, err := tx.Review(id)
		result.Review = r
		handler := q.handlers[r.Kind]
		switch {
		case err != nil:
			return err
		case r.ID == 0:
			return fmt.Errorf("there is no question %s; `brainsd review` lists them", id)
		case r.State == decision, r.State == store.Lapsed:
			return nil
		case r.State != store.Pending:
			return fmt.Errorf("%s was %s, and a decision stands; `brainsd review` lists what is still open", id, r.State)
		case handler == nil:
			return fmt.Errorf("%s is of the kind %q, which this release does not know; upgrade brainsd", id, r.Kind)
		}
		if applies, err := q.check(tx, r); err != nil || !applies {
			result.State = store.Lapsed
			return err
		}
		result.State, result.Answer, result.Changed = decision, answer, true
		if _, err := tx.SaveReview(result.Review); err != nil {
			return err
		}
		return handler.Decided(tx, result.Review)
	})
	return result, err
}
