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

// Live reports whether an item in this state is still open.
func (s State) Live() bool { return s == Owed || s == Unsure || s == Snoozed }

// Kind is what an item is about.
type Kind string

// The kinds of item. Their values are stored.
const (
	Reply   Kind = "reply"   // one that the user owes
	Waiting Kind = "waiting" // one that they are owed
	Promise Kind = "promise" // by them or to them
)

// Item is something that is, or was, owed.
type Item struct {
	ID           ItemID
	Kind         Kind
	Conversation int64
	State        State
	SnoozedUntil time.Time
	Floor        int64 // what happened up to this change was overruled by an undo or a rejection
	MergedInto   ItemID
	Muted        bool // and with it its whole conversation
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

	Mine     bool            // the message is the user's own, and Who is the other side
	Address  message.Cleared // theirs, if so
	Due      time.Time       // a day, as midnight UTC, or zero
	DueWords message.Cleared
	Chasers  int
	Usual    time.Duration // that the user takes to answer them, or 0
	Tracked  bool          // they have an entity file
}

const selectItems = `
	SELECT id, conversation, state, snoozed_until, floor, coalesce(merged_into, 0),
		message, since, ask, context, reason, source, channel, domain, url, who, fleeting,
		kind, muted, mine, address, due, due_words, chasers, usual, tracked
	FROM items `

func (t *Tx) items(where string, args ...any) ([]Item, error) {
	items, err := rows(t, func(i *Item) []any {
		return []any{
			&i.ID, &i.Conversation, &i.State, asTime(&i.SnoozedUntil), &i.Floor, &i.MergedInto,
			&i.Message, asTime(&i.Since), asCleared(&i.Ask), asCleared(&i.Context), &i.Reason, &i.Source, &i.Channel, &i.Domain, &i.URL,
			asCleared(&i.Who), &i.Fleeting,
			&i.Kind, &i.Muted, &i.Mine, asCleared(&i.Address), asTime(&i.Due), asCleared(&i.DueWords), &i.Chasers, &i.Usual, &i.Tracked,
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

// LiveItems returns the items of one kind that are still open, the oldest first.
func (t *Tx) LiveItems(kind Kind) ([]Item, error) {
	return t.items(`WHERE state IN (?, ?, ?) AND kind = ? ORDER BY since, id`, Owed, Unsure, Snoozed, kind)
}

// Counts is how many items each list shows.
type Counts struct{ Owed, Waiting, Promises int }

// Counts leaves out the unsure, and those that are snoozed at a time.
func (t *Tx) Counts(now time.Time) (Counts, error) {
	return first(rows(t, func(c *Counts) []any { return []any{&c.Owed, &c.Waiting, &c.Promises} }, `
		SELECT count(*) FILTER (WHERE kind = ?4), count(*) FILTER (WHERE kind = ?5), count(*) FILTER (WHERE kind = ?6)
		FROM items WHERE state IN (?2, ?3) AND (state = ?2 OR snoozed_until <= ?1)`, unix(now), Owed, Snoozed, Reply, Waiting, Promise))
}

// SaveItem stores an item and returns its id, which is new if it had none.
func (t *Tx) SaveItem(i Item) (ItemID, error) {
	var series ItemID
	if i.Kind == Promise {
		series = promiseIDs
	}
	// No item is ever deleted, so the next id of a series is one that was never used.
	id, err := value[ItemID](t, `
		INSERT INTO items (id, conversation, state, snoozed_until, floor, merged_into, message, since, ask, context, reason, source, channel, domain, url, who, fleeting,
			kind, muted, mine, address, due, due_words, chasers, usual, tracked)
		VALUES (coalesce(nullif(?1, 0), (SELECT max(id) + 1 FROM items WHERE id > ?27 AND id < ?27 + ?28), ?27 + 1),
			?2, ?3, ?4, ?5, nullif(?6, 0), ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24, ?25, ?26)
		ON CONFLICT DO UPDATE SET state = ?3, snoozed_until = ?4, floor = ?5, merged_into = nullif(?6, 0), message = ?7, since = ?8,
			ask = ?9, context = ?10, reason = ?11, source = ?12, channel = ?13, domain = ?14, url = ?15, who = ?16, fleeting = ?17,
			muted = ?19, mine = ?20, address = ?21, due = ?22, due_words = ?23, chasers = ?24, usual = ?25, tracked = ?26
		RETURNING id`,
		i.ID, i.Conversation, i.State, unix(i.SnoozedUntil), i.Floor, i.MergedInto, i.Message, unix(i.Since),
		i.Ask.String(), i.Context.String(), i.Reason, i.Source, i.Channel, i.Domain, i.URL, i.Who.String(), i.Fleeting,
		i.Kind, i.Muted, i.Mine, i.Address.String(), unix(i.Due), i.DueWords.String(), i.Chasers, i.Usual, i.Tracked, series, promiseIDs)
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
