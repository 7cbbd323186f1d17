package agent

import (
	"cmp"
	"context"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Message is an item as agents know it.
type Message struct {
	board.Entry
	Preview     message.Cleared `json:"preview"`
	Read        bool            `json:"read"` // as an agent posted it
	NeedsAnswer bool            `json:"needsAnswer"`
	AnsweredAt  time.Time       `json:"answeredAt,omitzero"`
}

func messageOf(tx *store.Tx, e board.Entry) (Message, error) {
	const previewLength = 140
	item, err := tx.Item(e.ID)
	if err != nil {
		return Message{}, err
	}
	remark, err := tx.Remark(item.Message)
	m := Message{Entry: e, Preview: cmp.Or(remark.Preview, e.Body.Shorten(previewLength)), Read: remark.Read, NeedsAnswer: e.State == store.Owed || e.State == store.Snoozed}
	if err != nil || e.State != store.Answered {
		return m, err
	}
	last, err := lastEvent(tx, e.ID)
	m.AnsweredAt = last.At
	return m, err
}

// lastEvent returns the latest change to an item that stands. Every item has one.
func lastEvent(tx *store.Tx, id store.ItemID) (store.Event, error) {
	events, err := tx.Events(id)
	if len(events) == 0 {
		return store.Event{}, err
	}
	return events[0], err
}

// conclude completes an outcome with an item as it now is, if there is one.
func (a *Agent) conclude(tx *store.Tx, o *Outcome, id store.ItemID) (err error) {
	if o.Version, err = tx.LatestEvent(); err != nil || id == 0 {
		return err
	}
	entry, err := a.board.Current(tx, id)
	if err != nil {
		return err
	}
	m, err := messageOf(tx, entry)
	o.Message = &m
	return err
}

// List is some of the replies that the user owes, the newest first.
type List struct {
	Messages []Message `json:"messages"`
	More     bool      `json:"more"` // the limit left some out
	Version  int64     `json:"version"`
}

// List returns those of a status: unanswered, which is the default, unsure or snoozed. A limit of 0 is none.
func (a *Agent) List(ctx context.Context, status string, limit int) (List, board.Coverage, error) {
	result := List{Messages: []Message{}}
	// The version is read first, so that no change hides behind it.
	version, err := store.Get(ctx, a.store, (*store.Tx).LatestEvent)
	if err != nil {
		return result, board.Coverage{}, err
	}
	list, err := a.board.List(ctx, time.Now())
	entries, known := map[string][]board.Entry{"unanswered": list.Messages, "unsure": list.Unsure, "snoozed": list.Snoozed}[cmp.Or(status, "unanswered")]
	switch {
	case err != nil:
		return result, list.Coverage, err
	case !known:
		return result, list.Coverage, refuse(Malformed, "status must be unanswered, unsure or snoozed")
	case limit < 0:
		return result, list.Coverage, refuse(Malformed, "limit must not be negative")
	}
	slices.SortFunc(entries, func(a, b board.Entry) int { return cmp.Or(b.ReceivedAt.Compare(a.ReceivedAt), cmp.Compare(b.ID, a.ID)) })
	if result.Version, result.More = version, limit > 0 && len(entries) > limit; result.More {
		entries = entries[:limit]
	}
	err = a.store.View(ctx, func(tx *store.Tx) error {
		for _, e := range entries {
			m, err := messageOf(tx, e)
			if result.Messages = append(result.Messages, m); err != nil {
				return err
			}
		}
		return nil
	})
	return result, list.Coverage, err
}
