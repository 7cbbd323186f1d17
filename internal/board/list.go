package board

import (
	"cmp"
	"context"
	"slices"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Entry is an item as it is shown.
type Entry struct {
	ID           store.ItemID    `json:"id"`
	Thread       store.ThreadID  `json:"thread"`
	Kind         store.Kind      `json:"kind"`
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
	Due          string          `json:"due,omitempty"`     // the day by which it is wanted
	Pressing     []string        `json:"pressing"`          // what moves it up the list
	Older        bool            `json:"older,omitempty"`   // it is folded away
	Checked      []Source        `json:"checked,omitempty"` // where an answer that the user waits for was looked for

	// What an agent has added.
	AgentContext bool            `json:"agentContext,omitempty"` // the context is in its words
	CaseID       message.Cleared `json:"caseId,omitzero"`
	ReminderID   message.Cleared `json:"reminderId,omitzero"`

	written time.Time // of the message that is shown
	urgency float64
}

// List is the replies owed by the user or to them, with everything that limits what it can claim.
type List struct {
	Messages []Entry `json:"messages"`
	Unsure   []Entry `json:"unsure"`
	Snoozed  []Entry `json:"snoozed"`
	Coverage
}

// List returns the replies that the user owes, the most pressing first.
func (b *Board) List(ctx context.Context, now time.Time) (List, error) {
	return store.Get(ctx, b.store, func(tx *store.Tx) (List, error) { return b.list(tx, store.Reply, now) })
}

// Waiting returns the user's own asks that have had no answer, the most pressing first.
func (b *Board) Waiting(ctx context.Context, now time.Time) (List, error) {
	list, err := store.Get(ctx, b.store, func(tx *store.Tx) (List, error) { return b.list(tx, store.Waiting, now) })
	for i := range list.Messages {
		list.Messages[i].Checked = list.Sources
	}
	return list, err
}

func (b *Board) list(tx *store.Tx, kind store.Kind, now time.Time) (List, error) {
	list := List{Messages: []Entry{}, Unsure: []Entry{}, Snoozed: []Entry{}}
	items, err := liveItems(tx, kind, now)
	if err != nil {
		return list, err
	}
	for _, item := range items {
		entry, err := b.Entry(tx, item)
		if err != nil {
			return list, err
		}
		switch entry.rank(item, now.In(b.settings.Timezone.Location)); item.State {
		case store.Unsure:
			list.Unsure = append(list.Unsure, entry)
		case store.Snoozed:
			list.Snoozed = append(list.Snoozed, entry)
		default:
			list.Messages = append(list.Messages, entry)
		}
	}
	order(list.Messages)
	order(list.Unsure)
	list.Coverage, err = b.Coverage(tx, now)
	return list, err
}

// Closed is an item with the change that closed it.
type Closed struct {
	Entry
	At   time.Time
	Note string
}

// Closed returns the items of a kind that were closed in the past two days, the latest first.
func (b *Board) Closed(ctx context.Context, kind store.Kind, now time.Time) ([]Closed, error) {
	const most = 20
	return store.Get(ctx, b.store, func(tx *store.Tx) (all []Closed, err error) {
		events, err := tx.Closings(kind, now.Add(-2*day), most)
		for _, e := range events {
			entry, err := b.Current(tx, e.Item)
			if err != nil {
				return nil, err
			}
			all = append(all, Closed{entry, e.At, e.Note})
		}
		return all, err
	})
}

// Listed is an item that its list shows.
type Listed struct {
	store.Item
	Older bool // it is folded away there
}

// Open returns the items of a kind that no snooze hides, in the order of their list.
func (b *Board) Open(tx *store.Tx, kind store.Kind, now time.Time) (open []Listed, err error) {
	if kind == store.Promise {
		var list Promises
		list, err = b.promises(tx, now)
		for _, p := range list.Promises {
			open = append(open, Listed{store.Item{ID: p.ID}, p.Older})
		}
	} else {
		var list List
		list, err = b.list(tx, kind, now)
		for _, e := range slices.Concat(list.Messages, list.Unsure) {
			open = append(open, Listed{store.Item{ID: e.ID}, e.Older})
		}
	}
	for i := 0; i < len(open) && err == nil; i++ {
		open[i].Item, err = tx.Item(open[i].ID)
	}
	return open, err
}

// liveItems ends each snooze at its time, whether or not a sweep has run.
func liveItems(tx *store.Tx, kind store.Kind, now time.Time) ([]store.Item, error) {
	items, err := tx.LiveItems(kind)
	for i, item := range items {
		if SnoozeOver(item, now) {
			items[i].State = store.Owed
		}
	}
	return items, err
}

// SnoozeOver reports whether an item is snoozed until a time that has come.
func SnoozeOver(item store.Item, now time.Time) bool {
	return item.State == store.Snoozed && !now.Before(item.SnoozedUntil)
}

// Entry returns an item as it is shown.
func (b *Board) Entry(tx *store.Tx, item store.Item) (Entry, error) {
	m, err := tx.Message(item.Message)
	if err != nil {
		return Entry{}, err
	}
	remark, err := tx.Remark(item.Message)
	entry := Entry{
		ID: item.ID, Thread: store.ThreadID(item.Conversation), Kind: item.Kind, State: item.State, Source: item.Channel, Account: item.Source,
		From: cmp.Or(item.Who, m.Sender()), Address: m.Address, Subject: m.Subject, ReceivedAt: item.Since, Body: m.Body,
		Ask: item.Ask, Context: cmp.Or(remark.Context, item.Context), Reason: item.Reason, Asks: len(item.Asks), URL: item.URL, Disappears: item.Fleeting,
		AgentContext: !remark.Context.Empty(), CaseID: remark.CaseID, ReminderID: remark.ReminderID, Pressing: []string{}, written: m.Time,
	}
	if item.Mine {
		entry.Address = item.Address
	}
	if !item.Due.IsZero() {
		entry.Due = item.Due.Format(time.DateOnly)
	}
	if item.State == store.Snoozed {
		entry.SnoozedUntil = item.SnoozedUntil
	}
	return entry, err
}

// Current returns the entry of an item as it is now.
func (b *Board) Current(tx *store.Tx, id store.ItemID) (Entry, error) {
	item, err := tx.Item(id)
	if err != nil {
		return Entry{}, err
	}
	return b.Entry(tx, item)
}

// entries reads each item afresh, since the caller may have changed it.
func (b *Board) entries(tx *store.Tx, items []store.Item) ([]Entry, error) {
	entries := []Entry{}
	for _, item := range items {
		entry, err := b.Current(tx, item.ID)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// clock writes a time in the user's zone.
func (b *Board) clock(t time.Time) string {
	return t.In(b.settings.Timezone.Location).Format("2006-01-02 15:04")
}
