package board

import (
	"cmp"
	"context"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Entry is an item as it is shown.
type Entry struct {
	ID           store.ItemID    `json:"id"`
	State        store.State     `json:"state"`
	Source       string          `json:"source"`
	Account      string          `json:"account"`
	From         message.Cleared `json:"from"`
	Address      message.Cleared `json:"address"`
	Subject      message.Cleared `json:"subject"`
	ReceivedAt   time.Time       `json:"receivedAt"`
	Body         message.Cleared `json:"body"`
	Ask          message.Cleared `json:"ask"`
	Context      message.Cleared `json:"context"`
	Reason       string          `json:"reason"`
	Asks         int             `json:"asks"` // how many messages want an answer
	URL          string          `json:"url,omitempty"`
	Disappears   bool            `json:"disappears,omitempty"` // its text does, and may have already
	SnoozedUntil time.Time       `json:"snoozedUntil,omitzero"`
}

// List is the replies owed, with everything that limits what it can claim.
type List struct {
	Messages []Entry `json:"messages"`
	Unsure   []Entry `json:"unsure"`
	Snoozed  []Entry `json:"snoozed"`
	Coverage
}

// List returns the live items, the longest waiting first.
func (b *Board) List(ctx context.Context, now time.Time) (List, error) {
	return store.Get(ctx, b.store, func(tx *store.Tx) (List, error) {
		list := List{Messages: []Entry{}, Unsure: []Entry{}, Snoozed: []Entry{}}
		items, err := tx.LiveItems()
		if err != nil {
			return list, err
		}
		for _, item := range items {
			if SnoozeOver(item, now) { // it is due whether or not a sweep has run
				item.State = store.Owed
			}
			entry, err := b.Entry(tx, item)
			if err != nil {
				return list, err
			}
			switch item.State {
			case store.Unsure:
				list.Unsure = append(list.Unsure, entry)
			case store.Snoozed:
				list.Snoozed = append(list.Snoozed, entry)
			default:
				list.Messages = append(list.Messages, entry)
			}
		}
		list.Coverage, err = b.Coverage(tx, now)
		return list, err
	})
}

// SnoozeOver reports whether an item is snoozed until a time that has come.
func SnoozeOver(item store.Item, now time.Time) bool {
	return item.State == store.Snoozed && !now.Before(item.SnoozedUntil)
}

// Entry returns an item as it is shown.
func (b *Board) Entry(tx *store.Tx, item store.Item) (Entry, error) {
	m, err := tx.Message(item.Message)
	entry := Entry{
		ID: item.ID, State: item.State, Source: item.Channel, Account: item.Source,
		From: cmp.Or(item.Who, m.Sender()), Address: m.Address, Subject: m.Subject, ReceivedAt: item.Since, Body: m.Body,
		Ask: item.Ask, Context: item.Context, Reason: item.Reason, Asks: len(item.Asks), URL: item.URL, Disappears: item.Fleeting,
	}
	if item.State == store.Snoozed {
		entry.SnoozedUntil = item.SnoozedUntil
	}
	return entry, err
}

// clock writes a time in the user's zone.
func (b *Board) clock(t time.Time) string {
	return t.In(b.settings.Timezone.Location).Format("2006-01-02 15:04")
}
