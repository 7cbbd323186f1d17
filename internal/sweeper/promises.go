package sweeper

import (
	"slices"

	"brainsd/internal/board"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// decidePromises opens each message's promises once, and follows its edits and its deletion.
// It never closes one as kept, since no message proves that.
func (r rules) decidePromises(c conversation) (p plan) {
	byMessage := map[int64][]store.Item{}
	for _, item := range c.items {
		if item.State == store.Merged {
			continue
		}
		// The live and the exported copy of a chat message may turn out to be one.
		twin := slices.IndexFunc(byMessage[item.Message], func(i store.Item) bool { return i.Ask == item.Ask })
		if twin < 0 || !item.State.Live() || item.Ask.Empty() {
			byMessage[item.Message] = append(byMessage[item.Message], item)
			continue
		}
		item.State, item.MergedInto = store.Merged, byMessage[item.Message][twin].ID
		p.changes = append(p.changes, board.Change{Action: board.Merged, Item: item, Note: "it is the same promise as " + item.MergedInto.String()})
	}
	p.free = len(p.changes)
	reader := r.promiseReader(c)
	for i, m := range c.messages {
		items := byMessage[m.ID]
		switch withdrawn := slices.ContainsFunc(items, func(i store.Item) bool { return i.State == store.Withdrawn }); {
		case m.Gone != 0:
			for _, item := range board.Live(items) {
				if m.Gone > item.Floor {
					p.changes = append(p.changes, withdrawal(item, "its message was deleted"))
				}
			}
		case m.Erased, r.mutes(c, m):
		case len(items) == 0 && m.Origin.Settled && r.recent(m.Time, m.Anchor), len(items) > 0 && (m.Edited || withdrawn):
			p.changes = append(p.changes, r.promiseChanges(c, m, items, reader(i))...)
		}
	}
	return p
}

func withdrawal(item store.Item, why string) board.Change {
	item.State = store.Withdrawn
	return board.Change{Action: board.Withdrawn, Item: item, Note: why}
}

// promiseChanges pairs a message's items with the promises that it holds now, in order.
func (r rules) promiseChanges(c conversation, m store.Message, items []store.Item, found []language.Promise) (changes []board.Change) {
	for i := range max(len(items), len(found)) {
		item := store.Item{Kind: store.Promise, Conversation: c.id, State: store.Owed}
		if i < len(items) {
			item = items[i]
		}
		overruled := item.Floor != 0
		if i >= len(found) {
			if item.State.Live() && m.Edited && !overruled {
				changes = append(changes, withdrawal(item, "its message was edited"))
			}
			continue
		}
		before := item.Ask
		switch item.Face = r.promiseFace(c, m, found[i]); {
		case item.ID == 0:
			if !slices.ContainsFunc(c.items, func(other store.Item) bool { return other.Ask == item.Ask && other.Since.Equal(item.Since) }) {
				changes = append(changes, board.Change{Action: board.Flagged, Item: item, Note: item.Reason})
			}
		case item.State == store.Withdrawn:
			item.State = store.Owed
			changes = append(changes, board.Change{Action: board.Restored, Item: item, Note: "its message is back"})
		case item.State.Live() && item.Ask != before && !overruled:
			changes = append(changes, board.Change{Action: board.Updated, Item: item, Note: "its message was edited"})
		}
	}
	return changes
}

func (r rules) promiseFace(c conversation, m store.Message, promise language.Promise) store.Face {
	f := c.faceOf(m)
	f.Ask, f.DueWords, f.Due = m.Body.Excerpt(promise.Sentence).Shorten(askLength), m.Body.Excerpt(promise.When), promise.Due
	if f.Mine, f.Reason = r.wrote(m), "they promised it"; f.Mine {
		other := r.otherSide(c, m)
		f.Who, f.Address, f.Reason = other.name, other.address, "you promised it"
	}
	return f
}

// promiseReader returns a function that finds, in the message at a place, what I promise or what is promised to me.
func (r rules) promiseReader(c conversation) func(at int) []language.Promise {
	room, mine := newRoom(c.messages), r.mineIn(c)
	return func(at int) []language.Promise {
		m := c.messages[at]
		switch {
		case m.Held, !m.Kind.Deliberate():
			return nil
		case r.wrote(m) && m.Room == store.NoChat && len(r.askedIn(m)) == 0:
			return nil // a note to myself
		case r.wrote(m):
			return language.Promises(r.namesAskedIn(c, m), r.asMine(c, m))
		case m.Room != store.NoChat:
			if r.audienceIn(c, at) == language.Copied {
				return nil
			}
			return language.Promises(r.me.Names, r.asChat(c, room, at))
		case m.Kind != message.Personal && m.Kind != message.Role:
			return nil
		}
		return language.Promises(r.myNames(c.messages[at:at+1]), r.asMail(c, m, mine))
	}
}
