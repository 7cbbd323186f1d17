package sweeper

import (
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/model"
	"brainsd/internal/store"
)

// Why a conversation has no item. Package language adds its own reasons.
const (
	tooOld      = "older than the lookback"
	notPersonal = "bulk or automatic"
	held        = "held by the guard"
	answered    = "you wrote last"
	approved    = "you reacted to it"
	closed      = "already closed"
	takenBack   = "taken back"
	deleted     = "deleted"
	unsettled   = "waiting for your sent mail to be read"
	muted       = "muted"
	colleague   = "answered by someone else"
	modelSaysNo = "asks nothing, by the model"
)

// rules is everything that a decision depends on, beside the conversation.
type rules struct {
	me       message.Identity
	lookback time.Duration
	waitDays int
	muted    []string // senders
	blocked  []string
	now      time.Time
	trust    guard.Trust
	reading  []store.Source // the accounts that are part-way through a read
}

// recent reports whether a message may open an item.
func (r rules) recent(written, anchor time.Time) bool {
	return anchor.IsZero() || !written.Before(anchor.Add(-r.lookback))
}

// ripe is false while an account is catching up on the time when an ask came,
// since my answer may be in that account.
func (r rules) ripe(a ask) bool {
	return a.Room != store.NoChat || a.Kind == message.Posted || !slices.ContainsFunc(r.reading, func(s store.Source) bool {
		return s.Name != a.Origin.Source && a.Time.After(s.LastRead) && a.Time.Before(s.ReadBegan)
	})
}

type conversation struct {
	id       int64
	messages []store.Message // oldest first
	chat     string          // its best id, if it is a chat
	muted    bool
	own      map[int64]string           // what wordsOf has found
	names    map[string]message.Cleared // see namesIn

	kind  store.Kind   // of the items being decided on
	items []store.Item // of that kind, oldest first

	person      person // the other side of the ask that is shown
	personKnown bool   // false while the vault cannot be read
}

// wordsOf returns what a message's author wrote for it.
func (c conversation) wordsOf(m store.Message) string {
	if c.chat != "" {
		return mail.ChatWords(m.Body.String())
	}
	words, ok := c.own[m.ID]
	if !ok {
		words = mail.OwnWords(m.Body.String(), m.Names[m.From].String())
		c.own[m.ID] = words
	}
	return words
}

// mutes reports whether the person wants nothing listed from a message.
func (r rules) mutes(c conversation, m store.Message) bool {
	return c.muted || message.Among(r.muted, m.From)
}

type plan struct {
	changes []board.Change
	// free is how many of the first changes need no approval: they only merge items
	// that are one conversation, end a snooze at the time that the person set, or reword an item.
	free      int
	items     int                     // how many the conversation has ever had
	replies   map[int64]store.Message // mine, by the ask that each answers
	skipped   string                  // why no reply is listed, if none is
	deferred  bool                    // it must be judged again soon
	asked     time.Time               // when I asked what it is too soon to list as waiting, or zero
	questions []model.Ask             // for the model, whose answers could change the plan
}

// add takes in another plan's changes, keeping those that need no approval first.
func (p *plan) add(other plan) {
	p.changes = slices.Concat(p.changes[:p.free], other.changes[:other.free], p.changes[p.free:], other.changes[other.free:])
	p.free, p.deferred = p.free+other.free, p.deferred || other.deferred
}

// decide returns the changes that bring the board in line with a conversation.
// Deciding again after they are applied gives none. item is its live item, after merges.
func (r rules) decide(c conversation, item store.Item, merges []board.Change, t turn) plan {
	p := plan{changes: merges, free: len(merges), replies: t.replies}
	if item.ID != 0 {
		// Once my older ask is answered, a fresh one to someone else must wait its own days.
		tooFresh := c.kind == store.Waiting && len(t.asks) > 0 && t.asks[0].Time.After(item.Since) && !r.overdue(t.asks[0].Time)
		if t.sustains(item) && !tooFresh {
			updates, reworded := r.update(c, item, t.asks)
			if p.changes = append(p.changes, updates...); reworded || board.SnoozeOver(item, r.now) {
				p.free = len(p.changes)
			}
			return p
		}
		p.changes = append(p.changes, t.close(item))
	}
	switch opening, ok := r.open(c, t.asks); {
	case ok && c.kind == store.Waiting && !r.overdue(t.asks[0].Time):
		p.asked = t.asks[0].Time
	case ok && slices.ContainsFunc(t.asks, r.ripe):
		p.changes = append(p.changes, opening)
	case ok:
		p.skipped, p.deferred = unsettled, true
	case len(t.asks) > 0:
		p.skipped = tooOld
	default:
		p.skipped = t.skipped
	}
	return p
}

// sustains reports whether an item still has a reason to be live. A reply to
// the ask that flagged it is not outweighed by a doubtful remark from someone else.
func (t turn) sustains(item store.Item) bool {
	return slices.ContainsFunc(t.asks, func(a ask) bool {
		return item.Holds(a.ID) && (a.ID == item.Message || a.Confidence == language.Sure || item.State == store.Unsure)
	})
}

func (t turn) close(item store.Item) board.Change {
	item.Asks = slices.DeleteFunc(slices.Clone(item.Asks), func(id int64) bool {
		return slices.ContainsFunc(t.asks, func(a ask) bool { return a.ID == id })
	})
	change := board.Change{Action: board.Withdrawn, Item: item, Note: "it is no longer a message to you"}
	change.Item.State = store.Withdrawn
	why := t.ended[item.Message]
	if why == "" && len(item.Asks) > 0 {
		why = t.ended[item.Asks[0]]
	}
	switch why {
	case answered:
		change.Action, change.Item.State, change.Note = board.Cleared, store.Answered, "you replied"
	case approved, theyReplied, theyReacted:
		change.Action, change.Item.State, change.Note = board.Cleared, store.Answered, why
	case rewritten, theyAreBlocked:
		change.Note = why
	case colleague:
		change.Note = "someone else answered it"
	case modelSaysNo:
		change.Note = "the model finds that it asks nothing"
	case held:
		change.Note = "it was edited, and the guard holds its new text"
	case deleted:
		if change.Note = "the message was deleted"; !config.IsChat(item.Channel) {
			change.Note += ", or moved to a folder that is not read"
		}
	case takenBack:
		if change.Note = "the sender took it back"; item.Mine {
			change.Note = "you took it back"
		}
	}
	return change
}

// update reports whether its change, if any, only rewords the item.
func (r rules) update(c conversation, item store.Item, asks []ask) (changes []board.Change, reworded bool) {
	next := item
	next.Face = r.face(c, asks, item.Face)
	askedAgain := slices.ContainsFunc(asks, func(a ask) bool { return !item.Holds(a.ID) && !a.Time.Before(item.Since) })
	clearer := slices.ContainsFunc(asks, func(a ask) bool {
		return a.Confidence == language.Sure && a.Added > item.Floor && r.recent(a.Time, a.Anchor)
	})

	change := board.Change{Action: board.Updated, Note: "its messages changed"}
	switch {
	case item.State == store.Unsure && clearer:
		change.Action, change.Note = board.Flagged, "it "+next.Reason
	case askedAgain && item.Mine:
		change.Note = "you asked again"
	case item.State == store.Snoozed && askedAgain:
		change.Action, change.Note = board.Woke, "they asked again"
	case board.SnoozeOver(item, r.now):
		change.Action, change.Note = board.Woke, "its snooze ended"
	case askedAgain:
		change.Note = "they asked again"
	case !slices.Equal(next.Asks, item.Asks) || next.Message != item.Message:
	case (next.Ask != item.Ask || !next.Due.Equal(item.Due)) && shownOf(asks).Edited:
		change.Note, reworded = "the message was edited", true
	case next.Ask != item.Ask && (shownOf(asks).byModel || item.Ask.Empty()), next.URL != item.URL && c.chat != "", next.Fleeting != item.Fleeting, c.personKnown && (next.Context != item.Context || next.Who != item.Who || next.Tracked != item.Tracked):
		change.Note, reworded = "more is known of it", true
	default:
		return nil, false
	}
	if change.Action != board.Updated {
		next.State, next.SnoozedUntil = store.Owed, time.Time{}
	}
	change.Item = next
	return []board.Change{change}, reworded
}

// open starts an item if a recent message asks. Older asks of the same turn
// then count towards its age.
func (r rules) open(c conversation, asks []ask) (board.Change, bool) {
	confidence := language.None
	for _, a := range asks {
		if r.recent(a.Time, a.Anchor) {
			confidence = max(confidence, a.Confidence)
		}
	}
	if confidence == language.None {
		return board.Change{}, false
	}
	item := store.Item{Kind: c.kind, Conversation: c.id, State: store.Owed, Face: r.face(c, asks, store.Face{})}
	change := board.Change{Action: board.Flagged, Item: item, Note: "it " + item.Reason}
	if confidence == language.Unsure {
		change.Action, change.Item.State = board.Doubted, store.Unsure
	}
	for _, earlier := range c.items {
		if earlier.State == store.Withdrawn && slices.ContainsFunc(item.Asks, earlier.Holds) {
			change.Action, change.Note = board.Restored, "the message is back"
			change.Item.ID, change.Item.SnoozedUntil = earlier.ID, earlier.SnoozedUntil
		}
	}
	return change, true
}
