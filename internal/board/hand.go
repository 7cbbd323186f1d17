package board

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"brainsd/internal/store"
)

// Result is an item after the person acted on it.
type Result struct {
	Entry
	Changed bool `json:"changed"` // false if it already was as they asked
}

// Done closes an item as answered, or a promise as kept.
func (b *Board) Done(ctx context.Context, id store.ItemID) (Result, error) {
	return b.move(ctx, id, Cleared, store.Answered, time.Time{}, "you marked it answered")
}

// Dismiss closes an item as needing no reply.
func (b *Board) Dismiss(ctx context.Context, id store.ItemID) (Result, error) {
	return b.move(ctx, id, Dismissed, store.Dismissed, time.Time{}, "you said that it needs no reply")
}

// Snooze hides an item until a time, or until the sender asks again.
func (b *Board) Snooze(ctx context.Context, id store.ItemID, until time.Time) (Result, error) {
	return b.move(ctx, id, Snoozed, store.Snoozed, until, "you hid it until "+b.clock(until))
}

// Flag says that an unsure or snoozed item is owed now.
func (b *Board) Flag(ctx context.Context, id store.ItemID) (Result, error) {
	return b.move(ctx, id, Flagged, store.Owed, time.Time{}, "you said that a reply is owed")
}

var promiseNotes = map[store.Action]string{Cleared: "you marked it kept", Dismissed: "you dismissed it", Flagged: "you brought it back"}

func (b *Board) move(ctx context.Context, id store.ItemID, action store.Action, to store.State, until time.Time, note string) (Result, error) {
	return b.byHand(ctx, id, func(tx *store.Tx, item store.Item) (bool, error) {
		if item.State == to && (to != store.Snoozed || item.SnoozedUntil.Equal(until)) {
			return false, nil
		}
		if !item.State.Live() {
			return false, fmt.Errorf("%s is already %s; run `brainsd undo %[1]s` first", item.ID, item.State)
		}
		if item.State, item.SnoozedUntil = to, until; item.Kind == store.Promise {
			note = cmp.Or(promiseNotes[action], note)
		}
		_, err := Apply(tx, Person, time.Now(), Change{action, item, note})
		return true, err
	})
}

// Undo takes back an item's last change of state. What led to that change is
// overruled, so a sweep closes the item again only for something newer.
func (b *Board) Undo(ctx context.Context, id store.ItemID) (Result, error) {
	return b.byHand(ctx, id, func(tx *store.Tx, item store.Item) (bool, error) {
		events, err := tx.Events(item.ID)
		if err != nil {
			return false, err
		}
		i := slices.IndexFunc(events, undoable)
		if i < 0 {
			return false, fmt.Errorf("%s has no change to undo; to take it off the list, run `brainsd dismiss %[1]s`", item.ID)
		}
		last := events[i]
		// Taking back one's own flag or snooze overrules nothing, such as a reply not yet swept.
		if last.Actor != Person || !last.State.Live() {
			if item.Floor, err = tx.LatestChange(); err != nil {
				return false, err
			}
		}
		if last.Action == Muted && item.Muted {
			back, err := unmuteConversation(tx, item.Conversation)
			if item.Muted = false; err != nil || slices.ContainsFunc(back, func(i store.Item) bool { return i.ID == item.ID }) {
				return true, err
			}
		}
		return true, revert(tx, item, last)
	})
}

// revert puts an item back as it was before a change.
func revert(tx *store.Tx, item store.Item, change store.Event) error {
	item.State, item.SnoozedUntil = change.Was, change.WasUntil
	if _, err := Apply(tx, Person, time.Now(), Change{Undone, item, "it is " + string(item.State) + " again"}); err != nil {
		return err
	}
	if err := tx.MarkUndone(change.ID); err != nil || item.Kind == store.Promise {
		return err
	}
	return MergeLive(tx, Person, item)
}

// undoable leaves out an item's opening, and what only followed from time
// passing or a message coming back: the next sweep would do those again.
func undoable(e store.Event) bool {
	return e.Was.Live() && (e.Was != e.State || e.Action == Snoozed) && e.Action != Undone && e.Action != Woke && e.Action != Updated
}

// MergeLive keeps an item's conversation to one live item of its kind.
func MergeLive(tx *store.Tx, actor store.Actor, item store.Item) error {
	items, err := tx.Items(item.Conversation)
	if err != nil {
		return err
	}
	_, changes := Merge(Live(OfKind(items, item.Kind)))
	for _, change := range changes {
		if _, err := Apply(tx, actor, time.Now(), change); err != nil {
			return err
		}
	}
	return nil
}

// Find returns the item that the person means by an id.
func Find(tx *store.Tx, id store.ItemID) (store.Item, error) {
	item, err := tx.Item(id)
	if err == nil && item.ID == 0 {
		err = NotFoundError{fmt.Errorf("there is no item %s; `brainsd unanswered`, `waiting` and `promises` list them", id)}
	}
	return item, err
}

func (b *Board) byHand(ctx context.Context, id store.ItemID, act func(*store.Tx, store.Item) (bool, error)) (Result, error) {
	var result Result
	err := b.store.Update(ctx, func(tx *store.Tx) error {
		item, err := Find(tx, id)
		if err != nil {
			return err
		}
		if result.Changed, err = act(tx, item); err != nil {
			return err
		}
		result.Entry, err = b.Current(tx, item.ID)
		return err
	})
	return result, err
}
