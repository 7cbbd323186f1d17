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
	reader, restated := r.promiseReader(c), map[int64]bool{}
	for _, item := range c.items {
		for _, id := range item.Asks {
			restated[id] = restated[id] || id != item.Message
		}
	}
	for i, m := range c.messages {
		items := byMessage[m.ID]
		switch {
		case m.Gone != 0:
			for _, item := range board.Live(items) {
				if m.Gone > item.Floor {
					p.changes = append(p.changes, withdrawal(item, "its message was deleted"))
				}
			}
		case m.Erased, restated[m.ID], c.muted, !m.By(r.me) && r.mutes(c, m):
		case len(items) > 0, m.Origin.Settled && r.recent(m.Time, m.Anchor):
			for _, change := range r.promiseChanges(c, m, items, reader(i)) {
				if change.Item.ID != 0 || !p.restate(c, change.Item.Face) {
					p.changes = append(p.changes, change)
				}
			}
		}
	}
	return p
}

// restate moves an open promise on to a later message that makes it again, perhaps for
// another day, and reports whether there was one. That needs no approval.
func (p *plan) restate(c conversation, later store.Face) bool {
	same := func(item store.Item) bool {
		return item.State.Live() && item.Mine == later.Mine && item.Who == later.Who && item.Message != later.Message && !item.Since.After(later.Since) &&
			language.Promise{Sentence: later.Ask.String(), Due: later.Due}.Restates(language.Promise{Sentence: item.Ask.String(), Due: item.Due})
	}
	changed := func(item store.Item) bool {
		return slices.ContainsFunc(p.changes, func(change board.Change) bool { return change.Item.ID == item.ID })
	}
	at := slices.IndexFunc(p.changes, func(change board.Change) bool { return same(change.Item) })
	if at < 0 {
		i := slices.IndexFunc(c.items, func(item store.Item) bool { return same(item) && !changed(item) })
		if i < 0 {
			return false
		}
		at, p.free = p.free, p.free+1
		p.changes = slices.Insert(p.changes, at, board.Change{Action: board.Updated, Item: c.items[i], Note: "a later message makes it again"})
	}
	item := &p.changes[at].Item
	if later.Due.IsZero() {
		later.Due = item.Due
	}
	later.Asks = slices.Sorted(slices.Values(slices.Concat(item.Asks, later.Asks)))
	item.Face = later
	return true
}

func withdrawal(item store.Item, why string) board.Change {
	item.State = store.Withdrawn
	return board.Change{Action: board.Withdrawn, Item: item, Note: why}
}

// promiseChanges pairs a message's items with the promises that it holds now: by their
// words, and what an edit has left of both in order.
func (r rules) promiseChanges(c conversation, m store.Message, items []store.Item, found []language.Promise) (changes []board.Change) {
	items = slices.Clone(items)
	var unpaired []store.Face
	for _, promise := range found {
		face := r.promiseFace(c, m, promise)
		if i := slices.IndexFunc(items, func(item store.Item) bool { return item.Ask == face.Ask }); i < 0 {
			unpaired = append(unpaired, face)
		} else {
			changes, items = append(changes, follow(items[i], face)...), slices.Delete(items, i, i+1)
		}
	}
	for _, face := range unpaired {
		twin := slices.ContainsFunc(c.items, func(other store.Item) bool { return other.Ask == face.Ask && other.Since.Equal(face.Since) })
		if m.Edited && len(items) > 0 {
			changes, items = append(changes, follow(items[0], face)...), items[1:]
		} else if !twin && m.Origin.Settled && r.recent(m.Time, m.Anchor) {
			item := store.Item{Kind: store.Promise, Conversation: c.id, State: store.Owed, Face: face}
			changes = append(changes, board.Change{Action: board.Flagged, Item: item, Note: item.Reason})
		}
	}
	for _, item := range board.Live(items) {
		if m.Edited && item.Floor == 0 {
			changes = append(changes, withdrawal(item, "its message was edited"))
		}
	}
	return changes
}

// follow brings an item in line with the promise that its message holds, unless an undo has overruled that.
func follow(item store.Item, face store.Face) []board.Change {
	before := item.Ask
	switch item.Face = face; {
	case item.State == store.Withdrawn:
		item.State = store.Owed
		return []board.Change{{Action: board.Restored, Item: item, Note: "its message is back"}}
	case item.State.Live() && item.Ask != before && item.Floor == 0:
		return []board.Change{{Action: board.Updated, Item: item, Note: "its message was edited"}}
	}
	return nil
}

func (r rules) promiseFace(c conversation, m store.Message, promise language.Promise) store.Face {
	f := c.faceOf(m)
	f.Ask, f.DueWords, f.Due = m.Body.Excerpt(promise.Sentence).Shorten(askLength), m.Body.Excerpt(promise.When), promise.Due
	if f.Mine, f.Reason = m.By(r.me), "they promised it"; f.Mine {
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
		case m.By(r.me) && m.Room == store.NoChat && len(r.askedIn(m)) == 0:
			return nil // a note to myself
		case m.By(r.me):
			return language.Promises(r.namesAskedIn(c, m), r.asMine(c, m))
		case m.Room != store.NoChat:
			audience := r.audienceIn(c, at)
			if audience == language.Copied {
				return nil
			}
			return language.Promises(r.me.Names, r.asChat(c, room, m, audience))
		case m.Kind != message.Personal && m.Kind != message.Role:
			return nil
		}
		return language.Promises(r.myNames(c.messages[at:at+1]), r.asMail(c, m, mine))
	}
}
