package store

import (
	"slices"
	"time"

	"brainsd/internal/message"
)

// State is where an item is in its life.
type State string

// The states of an item. Their values are stored.
const (
	Owed      State = "open"
	Unsure    State = "unsure"
	Snoozed   State = "snoozed"
	Answered  State = "answered"
	Dismissed State = "dismissed"
	Withdrawn State = "withdrawn"
	Merged    State = "merged" // it lives on as an older item
)

// Live reports whether an item in this state still awaits a reply.
func (s State) Live() bool { return s == Owed || s == Unsure || s == Snoozed }

// Item is one reply that is, or was, owed.
type Item struct {
	ID           ItemID
	Conversation int64
	State        State
	SnoozedUntil time.Time
	Floor        int64 // what happened up to this change was overruled by an undo or a rejection
	MergedInto   ItemID
	Face
}

// Face is what an item says.
type Face struct {
	Asks     []int64   // the messages that want an answer, in order of id
	Message  int64     // the one of them that is shown
	Since    time.Time // when the oldest was written
	Ask      message.Cleared
	Context  message.Cleared
	Reason   string
	Source   string
	Channel  string
	Domain   string
	URL      string
	Who      message.Cleared // a better name than the message has, or nothing
	Fleeting bool            // the ask disappears, so it is never written to the vault
}

const selectItems = `
	SELECT id, conversation, state, snoozed_until, floor, coalesce(merged_into, 0),
		message, since, ask, context, reason, source, channel, domain, url, who, fleeting
	FROM items `

func (t *Tx) items(where string, args ...any) ([]Item, error) {
	items, err := rows(t, func(i *Item) []any {
		return []any{
			&i.ID, &i.Conversation, &i.State, asTime(&i.SnoozedUntil), &i.Floor, &i.MergedInto,
			&i.Message, asTime(&i.Since), asCleared(&i.Ask), asCleared(&i.Context), &i.Reason, &i.Source, &i.Channel, &i.Domain, &i.URL,
			asCleared(&i.Who), &i.Fleeting,
		}
	}, selectItems+where, args...)
	for i := 0; i < len(items) && err == nil; i++ {
		items[i].Asks, err = values[int64](t, `SELECT message FROM item_asks WHERE item = ? ORDER BY message`, items[i].ID)
	}
	return items, err
}

// Item returns an item, or the one that it was merged into, or zero if there is none.
func (t *Tx) Item(id ItemID) (Item, error) {
	item, err := first(t.items(`WHERE id = ?`, id))
	if err != nil || item.MergedInto == 0 {
		return item, err
	}
	return t.Item(item.MergedInto)
}

// Items returns a conversation's items in any state, oldest first.
func (t *Tx) Items(conversation int64) ([]Item, error) {
	return t.items(`WHERE conversation = ? ORDER BY id`, conversation)
}

// LiveItems returns the items that still await a reply, the longest waiting first.
func (t *Tx) LiveItems() ([]Item, error) {
	return t.items(`WHERE state IN (?, ?, ?) ORDER BY since, id`, Owed, Unsure, Snoozed)
}

// SaveItem stores an item and returns its id, which is new if it had none.
func (t *Tx) SaveItem(i Item) (ItemID, error) {
	id, err := value[ItemID](t, `
		INSERT INTO items (id, conversation, state, snoozed_until, floor, merged_into, message, since, ask, context, reason, source, channel, domain, url, who, fleeting)
		VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, nullif(?6, 0), ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
		ON CONFLICT DO UPDATE SET state = ?3, snoozed_until = ?4, floor = ?5, merged_into = nullif(?6, 0), message = ?7, since = ?8,
			ask = ?9, context = ?10, reason = ?11, source = ?12, channel = ?13, domain = ?14, url = ?15, who = ?16, fleeting = ?17
		RETURNING id`,
		i.ID, i.Conversation, i.State, unix(i.SnoozedUntil), i.Floor, i.MergedInto, i.Message, unix(i.Since),
		i.Ask.String(), i.Context.String(), i.Reason, i.Source, i.Channel, i.Domain, i.URL, i.Who.String(), i.Fleeting)
	if err != nil {
		return 0, err
	}
	if err := t.exec(`DELETE FROM item_asks WHERE item = ?`, id); err != nil {
		return 0, err
	}
	for _, ask := range i.Asks {
		if err := t.exec(`INSERT OR IGNORE INTO item_asks VALUES (?, ?)`, id, ask); err != nil {
			return 0, err
		}
	}
	return id, nil
}

// Holds reports whether a message is one of the item's asks.
func (f Face) Holds(message int64) bool { return slices.Contains(f.Asks, message) }
