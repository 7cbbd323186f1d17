// Package board keeps the items, which are replies owed either way and promises, through their life.
// Every face and job changes an item through it, so every change is recorded.
package board

import (
	"slices"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/vault"
)

// Who can change an item. The values are stored.
const (
	Person store.Actor = "person"
	Sweep  store.Actor = "sweep"
	Agent  store.Actor = "agent"
)

// What can happen to an item. The values are stored, and shown.
const (
	Flagged   store.Action = "flagged"
	Doubted   store.Action = "unsure"
	Updated   store.Action = "updated"
	Cleared   store.Action = "cleared"
	Dismissed store.Action = "dismissed"
	Snoozed   store.Action = "snoozed"
	Woke      store.Action = "woke"
	Withdrawn store.Action = "withdrawn"
	Restored  store.Action = "restored"
	Merged    store.Action = "merged"
	Muted     store.Action = "muted"
	Undone    store.Action = "undone"
	Noted     store.Action = "noted" // it was posted as wanting no reply
)

// Board is the items of one store.
type Board struct {
	store    *store.Store
	vault    *vault.Vault
	settings *config.Config
}

// New returns the board in a store.
func New(s *store.Store, settings *config.Config) *Board {
	return &Board{store: s, vault: vault.New(settings.Vault, settings.State), settings: settings}
}

// Change is one step in an item's life.
type Change struct {
	Action store.Action
	Item   store.Item // as it is to be; a new item has no id
	Note   string     // why, in our own words
}

// Apply makes a change and records who made it. It returns the item's id.
func Apply(tx *store.Tx, actor store.Actor, now time.Time, c Change) (store.ItemID, error) {
	before, err := tx.Item(c.Item.ID)
	if err != nil {
		return 0, err
	}
	if c.Action == Restored {
		// The person's flag or snooze outlasts a message's trip through the trash.
		events, err := tx.Events(c.Item.ID)
		if err != nil {
			return 0, err
		}
		if i := slices.IndexFunc(events, func(e store.Event) bool { return e.Action == Withdrawn }); i >= 0 && events[i].Was != store.Unsure {
			c.Item.State = events[i].Was
		}
	}
	id, err := tx.SaveItem(c.Item)
	if err != nil {
		return 0, err
	}
	if c.Item.Fleeting { // events are written to the vault
		c.Item.Ask = message.Cleared{}
	}
	return id, tx.AddEvent(store.Event{
		Item: id, At: now, Actor: actor, Action: c.Action, Was: before.State, WasUntil: before.SnoozedUntil, State: c.Item.State,
		Note: c.Note, Message: c.Item.Message, Ask: c.Item.Ask, Channel: c.Item.Channel, Domain: c.Item.Domain,
	})
}

// Merge makes one item of a conversation's live items, which are oldest first.
// The oldest id survives, in the most pressing state of any.
func Merge(live []store.Item) (survivor store.Item, changes []Change) {
	if len(live) == 0 {
		return store.Item{}, nil
	}
	pressing := []store.State{store.Unsure, store.Snoozed, store.Owed}
	survivor = live[0]
	for _, other := range live[1:] {
		asks := slices.Compact(slices.Sorted(slices.Values(slices.Concat(survivor.Asks, other.Asks))))
		since := survivor.Since
		if other.Since.Before(since) {
			since = other.Since
		} else {
			survivor.Face = other.Face
		}
		survivor.Asks, survivor.Since, survivor.Floor = asks, since, max(survivor.Floor, other.Floor)
		if slices.Index(pressing, other.State) > slices.Index(pressing, survivor.State) {
			survivor.State, survivor.SnoozedUntil = other.State, other.SnoozedUntil
		}
		changes = append(changes, Change{Updated, survivor, "it now includes " + other.ID.String()})
		other.State, other.MergedInto = store.Merged, survivor.ID
		changes = append(changes, Change{Merged, other, "it is the same conversation as " + survivor.ID.String()})
	}
	return survivor, changes
}

// OfKind returns those of items that are of one kind.
func OfKind(items []store.Item, kind store.Kind) []store.Item {
	return slices.DeleteFunc(slices.Clone(items), func(i store.Item) bool { return i.Kind != kind })
}

// Live returns those of items that are still open.
func Live(items []store.Item) []store.Item {
	return slices.DeleteFunc(slices.Clone(items), func(i store.Item) bool { return !i.State.Live() })
}

// NotFoundError is an id that stands for nothing.
type NotFoundError struct{ error }

// NotFound marks an error as one.
func NotFound(err error) error { return NotFoundError{err} }
