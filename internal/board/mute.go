package board

import (
	"context"
	"fmt"
	"slices"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Muting is what muting or unmuting did.
type Muting struct {
	Changed bool    `json:"changed"` // false if it already was as the person asked
	Items   []Entry `json:"items"`   // those that left the lists, or came back
}

// MuteSender dismisses what is listed from a sender, and lists nothing of theirs from now on.
// The user's own asks and promises to them stay.
func (b *Board) MuteSender(ctx context.Context, sender guard.Sender) (Muting, error) {
	if b.settings.Identity().Owns(string(sender)) {
		return Muting{}, fmt.Errorf("%s is yours; name someone else, or an item's id to mute its conversation", sender)
	}
	return b.muting(ctx, func(tx *store.Tx) (changed bool, closed []store.Item, err error) {
		muted, err := tx.Muted()
		if err != nil {
			return false, nil, err
		}
		for _, kind := range []store.Kind{store.Reply, store.Promise} {
			items, err := tx.LiveItems(kind)
			if err == nil {
				items, err = withoutSender(tx, items, string(sender))
			}
			if closed = append(closed, items...); err != nil {
				return false, nil, err
			}
		}
		if err := silence(tx, closed, "you muted its sender"); err != nil {
			return false, nil, err
		}
		return !slices.Contains(muted, string(sender)), closed, tx.Mute(string(sender))
	})
}

// withoutSender takes a sender's asks out of the items that someone else asks in too, and returns the items that are theirs alone.
func withoutSender(tx *store.Tx, items []store.Item, sender string) (theirs []store.Item, err error) {
	for _, item := range items {
		var others []int64
		for _, id := range item.Asks {
			m, err := tx.Message(id)
			if err != nil {
				return nil, err
			}
			if item.Mine || !message.Among([]string{sender}, m.From) {
				others = append(others, id)
			}
		}
		if len(others) == 0 {
			theirs = append(theirs, item)
		} else if len(others) < len(item.Asks) {
			if item.Asks = others; !item.Holds(item.Message) {
				item.Message, item.Ask = others[len(others)-1], message.Cleared{} // until it is judged again
			}
			if _, err := tx.SaveItem(item); err != nil {
				return nil, err
			}
			if err := tx.AddRevisit(store.Revisit{Conversation: item.Conversation}); err != nil {
				return nil, err
			}
		}
	}
	return theirs, nil
}

// MuteConversation does the same for everything in an item's thread or chat.
func (b *Board) MuteConversation(ctx context.Context, id store.ItemID) (Muting, error) {
	return b.muting(ctx, func(tx *store.Tx) (changed bool, closed []store.Item, err error) {
		item, err := Find(tx, id)
		if err != nil {
			return false, nil, err
		}
		changed, item.Muted = !item.Muted, true
		if _, err := tx.SaveItem(item); err != nil {
			return false, nil, err
		}
		items, err := tx.Items(item.Conversation)
		if closed = Live(items); err != nil {
			return false, nil, err
		}
		return changed, closed, silence(tx, closed, "you muted its conversation")
	})
}

func silence(tx *store.Tx, items []store.Item, note string) error {
	for _, item := range items {
		item.State, item.SnoozedUntil = store.Dismissed, time.Time{}
		if _, err := Apply(tx, Person, time.Now(), Change{Muted, item, note}); err != nil {
			return err
		}
	}
	return nil
}

// UnmuteSender brings back what muting a sender closed, and has what they wrote within the lookback
// judged again. From now on, the user's history with them does not count against them either.
func (b *Board) UnmuteSender(ctx context.Context, sender guard.Sender) (Muting, error) {
	return b.muting(ctx, func(tx *store.Tx) (changed bool, back []store.Item, err error) {
		muted, err := tx.Muted()
		if changed = slices.Contains(muted, string(sender)); err != nil {
			return false, nil, err
		}
		for _, wider := range muted {
			if wider != string(sender) && message.Among([]string{wider}, string(sender)) {
				return false, nil, fmt.Errorf("%s is muted as part of %s; run `brainsd unmute '%[2]s'`", sender, wider)
			}
		}
		if err := tx.Unmute(string(sender)); err != nil {
			return false, nil, err
		}
		arrived, err := tx.ArrivedSince(time.Now().Add(-time.Duration(b.settings.Lookback)))
		for _, a := range arrived {
			if err == nil && message.Among([]string{string(sender)}, a.Sender) {
				err = tx.AddRevisit(store.Revisit{Conversation: a.Conversation})
			}
		}
		if err != nil {
			return false, nil, err
		}
		closed, err := tx.ItemsClosedBy(Muted)
		if err == nil {
			closed, err = sentBy(tx, closed, []string{string(sender)})
		}
		if err == nil {
			back, err = unsilence(tx, closed)
		}
		return changed, back, err
	})
}

// UnmuteConversation brings back what muting an item's thread or chat closed.
func (b *Board) UnmuteConversation(ctx context.Context, id store.ItemID) (Muting, error) {
	return b.muting(ctx, func(tx *store.Tx) (changed bool, back []store.Item, err error) {
		item, err := Find(tx, id)
		if err != nil {
			return false, nil, err
		}
		items, err := tx.Items(item.Conversation)
		if err != nil {
			return false, nil, err
		}
		if !IsMuted(items) {
			return false, nil, checkSenderOf(tx, item)
		}
		back, err = unmuteConversation(tx, item.Conversation)
		return true, back, err
	})
}

// checkSenderOf fails if it is an item's sender that is muted.
func checkSenderOf(tx *store.Tx, item store.Item) error {
	muted, err := tx.Muted()
	if err != nil {
		return err
	}
	theirs, err := sentBy(tx, []store.Item{item}, muted)
	if err == nil && len(theirs) > 0 {
		err = fmt.Errorf("it is the sender of %s that is muted, and not its conversation; `brainsd muted` lists the senders to unmute", item.ID)
	}
	return err
}

func unmuteConversation(tx *store.Tx, conversation int64) ([]store.Item, error) {
	items, err := tx.Items(conversation)
	for _, item := range items {
		if err == nil && item.Muted {
			item.Muted = false
			_, err = tx.SaveItem(item)
		}
	}
	if err != nil {
		return nil, err
	}
	if err := tx.AddRevisit(store.Revisit{Conversation: conversation}); err != nil {
		return nil, err
	}
	closed, err := tx.ItemsClosedBy(Muted)
	if err != nil {
		return nil, err
	}
	return unsilence(tx, slices.DeleteFunc(closed, func(i store.Item) bool { return i.Conversation != conversation }))
}

// unsilence reopens those of some muted items that nothing mutes any longer.
// Unlike an undo it overrules nothing, so a reply that was sent meanwhile clears them.
func unsilence(tx *store.Tx, items []store.Item) (back []store.Item, err error) {
	muted, err := tx.Muted()
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		theirs, err := sentBy(tx, []store.Item{item}, muted)
		if err != nil {
			return nil, err
		}
		beside, err := tx.Items(item.Conversation)
		if err != nil {
			return nil, err
		} else if len(theirs) > 0 || IsMuted(beside) {
			continue
		}
		events, err := tx.Events(item.ID)
		if err == nil {
			err = revert(tx, item, events[0])
		}
		if err == nil {
			err = tx.AddRevisit(store.Revisit{Conversation: item.Conversation})
		}
		if back = append(back, item); err != nil {
			return nil, err
		}
	}
	return back, nil
}

// IsMuted reports whether a conversation is, given its items.
func IsMuted(items []store.Item) bool {
	return slices.ContainsFunc(items, func(i store.Item) bool { return i.Muted })
}

// sentBy returns those of items that show a message from any of some senders.
func sentBy(tx *store.Tx, items []store.Item, senders []string) (theirs []store.Item, err error) {
	for _, item := range items {
		m, err := tx.Message(item.Message)
		if err != nil {
			return nil, err
		} else if !item.Mine && message.Among(senders, m.From) {
			theirs = append(theirs, item)
		}
	}
	return theirs, nil
}

func (b *Board) muting(ctx context.Context, act func(*store.Tx) (bool, []store.Item, error)) (m Muting, err error) {
	err = b.store.Update(ctx, func(tx *store.Tx) error {
		changed, items, err := act(tx)
		if err != nil {
			return err
		}
		m.Changed = changed || len(items) > 0
		m.Items, err = b.entries(tx, items)
		return err
	})
	return m, err
}

// Mutes is everything that is muted.
type Mutes struct {
	Senders       []message.Cleared `json:"senders"`
	Conversations []Entry           `json:"conversations"` // each by the item that it was muted through
}

// Mutes returns everything that is muted.
func (b *Board) Mutes(ctx context.Context) (Mutes, error) {
	return store.Get(ctx, b.store, func(tx *store.Tx) (Mutes, error) {
		m := Mutes{Senders: []message.Cleared{}}
		senders, err := tx.Muted()
		if err != nil {
			return m, err
		}
		for _, sender := range senders {
			m.Senders = append(m.Senders, guard.Clear(message.ShownAddress(sender)))
		}
		items, err := tx.MutedItems()
		if err == nil {
			m.Conversations, err = b.entries(tx, items)
		}
		return m, err
	})
}
