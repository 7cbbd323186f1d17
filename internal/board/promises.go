package board

import (
	"cmp"
	"context"
	"slices"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// SameBreath is how soon after a promise a message is still part of it, and not its keeping.
const SameBreath = 10 * time.Minute

// Promise is a commitment by the user or to them, as it is shown.
type Promise struct {
	ID       store.ItemID    `json:"id"`
	Thread   store.ThreadID  `json:"thread"`
	Mine     bool            `json:"mine"`
	Who      message.Cleared `json:"who"` // the other side
	Address  message.Cleared `json:"address"`
	Quote    message.Cleared `json:"quote"`
	MadeAt   time.Time       `json:"madeAt"`
	Due      string          `json:"due,omitempty"`
	DueWords message.Cleared `json:"dueWords"`
	Overdue  bool            `json:"overdue"`
	// WroteAgain is when whoever promised last wrote in the conversation, if they have since.
	// No sweep can tell whether that kept the promise.
	WroteAgain   time.Time       `json:"wroteAgain,omitzero"`
	Source       string          `json:"source"`
	Account      string          `json:"account"`
	Subject      message.Cleared `json:"subject"`
	URL          string          `json:"url,omitempty"`
	Older        bool            `json:"older,omitempty"`
	Disappears   bool            `json:"disappears,omitempty"`
	SnoozedUntil time.Time       `json:"snoozedUntil,omitzero"`
}

func (p Promise) folded() bool { return p.Older }

// Promises is the open promises, with everything that limits what it can claim.
type Promises struct {
	Promises []Promise `json:"promises"`
	Snoozed  []Promise `json:"snoozed"`
	Coverage
}

// Promises returns the open promises: the soonest due first, then those with no day, then the older ones.
func (b *Board) Promises(ctx context.Context, now time.Time) (Promises, error) {
	return store.Get(ctx, b.store, func(tx *store.Tx) (Promises, error) { return b.promises(tx, now) })
}

func (b *Board) promises(tx *store.Tx, now time.Time) (Promises, error) {
	list := Promises{Promises: []Promise{}, Snoozed: []Promise{}}
	items, err := liveItems(tx, store.Promise, now)
	if err != nil {
		return list, err
	}
	for _, item := range items {
		p, err := b.promise(tx, item, now.In(b.settings.Timezone.Location))
		if err != nil {
			return list, err
		}
		if item.State == store.Snoozed {
			list.Snoozed = append(list.Snoozed, p)
		} else {
			list.Promises = append(list.Promises, p)
		}
	}
	slices.SortStableFunc(list.Promises, func(a, b Promise) int {
		return cmp.Or(falseFirst(a.Older, b.Older), falseFirst(a.Due == "", b.Due == ""), cmp.Compare(a.Due, b.Due))
	})
	list.Coverage, err = b.Coverage(tx, now)
	return list, err
}

func (b *Board) promise(tx *store.Tx, item store.Item, now time.Time) (Promise, error) {
	e, err := b.Entry(tx, item)
	if err != nil {
		return Promise{}, err
	}
	p := Promise{
		ID: item.ID, Thread: e.Thread, Mine: item.Mine, Who: e.From, Address: e.Address, Quote: item.Ask, MadeAt: item.Since,
		Due: e.Due, DueWords: item.DueWords, Overdue: e.Due != "" && daysUntil(item.Due, now) < 0,
		Source: e.Source, Account: e.Account, Subject: e.Subject, URL: e.URL,
		Older: folded(item.Since, item.Due, now), Disappears: item.Fleeting, SnoozedUntil: e.SnoozedUntil,
	}
	p.WroteAgain, err = tx.WroteAgain(item.Message, item.Since.Add(SameBreath))
	// Most of what is promised in a chat is kept within the hour, and nobody ticks it off.
	const settled = 7 * day
	p.Older = p.Older || !p.WroteAgain.IsZero() && now.Sub(item.Since) > settled && now.Sub(item.Due) > settled
	return p, err
}
