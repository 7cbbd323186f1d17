package sweeper

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// The kinds of question that approval mode asks. Their values are stored.
const (
	flagKind   = "flag"
	clearKind  = "clear"
	updateKind = "update"
)

var kinds = []string{flagKind, clearKind, updateKind}

// proposal is the next step of a conversation's plan, put as a question. Any later
// step is proposed once this one is decided, so a conversation has one at a time.
type proposal struct {
	change   board.Change
	question store.Question
}

// advance applies the changes of a plan that need no approval, which gives any new
// items their ids. It returns the next change as a proposal, or nil if there is none.
func (j *judge) advance(tx *store.Tx, p plan) (_ *proposal, err error) {
	for i := range p.free {
		if p.changes[i].Item.ID, err = board.Apply(tx, actorOf(p.changes[i]), j.rules.now, p.changes[i]); err != nil {
			return nil, err
		}
	}
	if p.free == len(p.changes) {
		return nil, nil
	}
	change := p.changes[p.free]
	entry, err := j.board.Entry(tx, change.Item)
	if err != nil {
		return nil, err
	}
	events, err := tx.Events(change.Item.ID)
	if err != nil {
		return nil, err
	}
	q := questionOf(change, entry, p.replies[change.Item.Message])
	q.Data = strconv.FormatInt(change.Item.Conversation, 10)
	// Another ask makes it another question, so that no decision covers mail that
	// the person was not shown. So does any history since it was last decided.
	q.Key = fmt.Sprint(change.Action, keyOf(change.Item), " messages ", change.Item.Asks, " with ", p.items, " items")
	if len(events) > 0 {
		q.Key += fmt.Sprint(" after event ", events[0].ID, " and change ", change.Item.Floor)
	}
	return &proposal{change, q}, nil
}

// keyOf tells apart the items of one message.
func keyOf(item store.Item) string {
	if item.Kind == store.Promise {
		return " promise " + item.ID.String()
	}
	return ""
}

func questionOf(change board.Change, e board.Entry, reply store.Message) store.Question {
	kind, summary, effect := updateKind, "Update "+e.ID.String()+", from", e.ID.String()+" shows this ask."
	switch change.Action {
	case board.Flagged, board.Restored, board.Woke:
		kind, summary, effect = flagKind, "Flag a reply owed to", "It is listed as owed."
	case board.Doubted:
		kind, summary, effect = flagKind, "List as unsure a message from", "It is listed under Unsure."
	case board.Cleared:
		kind, summary, effect = clearKind, "Clear "+e.ID.String()+", from", e.ID.String()+" is marked answered, and leaves the list."
	case board.Withdrawn:
		kind, summary, effect = clearKind, "Withdraw "+e.ID.String()+", from", e.ID.String()+" leaves the list."
	}
	switch other := map[bool]string{true: "to", false: "from"}[change.Item.Mine]; {
	case e.Kind == store.Reply:
	case kind != flagKind:
		if summary = strings.TrimSuffix(summary, "from") + other; kind == updateKind {
			effect = e.ID.String() + " shows these words."
		}
	case e.Kind == store.Waiting:
		summary, effect = "List as waiting your ask to", "It is listed as waiting."
	default:
		summary, effect = "List a promise "+other, "It is listed among the promises."
	}
	if e.Disappears { // a question outlives it
		e.Ask = message.Compose("a disappearing message")
	}
	// Ids and notes are our own words, so they may stand as a phrase.
	ours := func(words string) message.Cleared { return message.Compose(message.Phrase(words)) }
	q := store.Question{
		Kind: kind, Summary: message.Compose("%s %s", ours(summary), e.From.Shorten(partLength)),
		Evidence: message.Compose("“%s” (%s)", e.Ask, ours(change.Note)), Effect: ours(effect),
	}
	if !e.Subject.Empty() && e.Subject != e.From {
		q.Summary = message.Compose("%s: %s", q.Summary, e.Subject.Shorten(partLength))
	}
	if change.Action == board.Cleared && e.Kind == store.Reply {
		q.Evidence = message.Compose("They asked “%s”, and you replied.", e.Ask.Shorten(2*partLength))
		if words := reply.Body.Excerpt(mail.OwnWords(reply.Body.String(), reply.Names[reply.From].String())); !words.Empty() && reply.Expires.IsZero() {
			q.Evidence = message.Compose("They asked “%s”, and you replied “%s”", e.Ask.Shorten(2*partLength), words.Shorten(2*partLength))
		}
	}
	return q
}

// conversationOf returns the conversation that a question is about, after any merges.
func conversationOf(tx *store.Tx, r store.Review) (int64, error) {
	id, err := strconv.ParseInt(r.Data, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s names no conversation: %w", r.ID, err)
	}
	return tx.Surviving(id)
}

// Handlers returns what acts on the person's decisions in approval mode. They
// serve one command: the time and the sources' state are those of its start.
func Handlers(s *store.Store, settings *config.Config, now time.Time) map[string]review.Handler {
	handlers, d := map[string]review.Handler{}, decider{newJudge(s, settings, now)}
	for _, kind := range kinds {
		handlers[kind] = d
	}
	return handlers
}

// decider judges a proposal's conversation afresh, and never acts on what was stored.
type decider struct{ *judge }

func (d decider) current(tx *store.Tx, r store.Review) (*proposal, error) {
	conversation, err := conversationOf(tx, r)
	if err != nil {
		return nil, err
	}
	p, err := d.plan(tx, conversation)
	if err != nil {
		return nil, err
	}
	return d.advance(tx, p)
}

// Applies implements [review.Handler]. If the conversation has moved on, what it
// needs instead is asked at once, so that the list never seems complete without it.
func (d decider) Applies(tx *store.Tx, r store.Review) (bool, error) {
	step, err := d.current(tx, r)
	if err != nil || step == nil {
		return false, err
	}
	asked, err := review.Ask(tx, step.question, d.rules.now)
	return asked.ID == r.ID, err
}

// Decided implements [review.Handler].
func (d decider) Decided(tx *store.Tx, r store.Review) error {
	step, err := d.current(tx, r)
	if err != nil {
		return err
	}
	if r.State == store.Approved {
		step.change.Note += ", and you approved " + r.ID.String()
		_, err = board.Apply(tx, actorOf(step.change), d.rules.now, step.change)
	} else {
		err = overrule(tx, d.rules.now, step.change)
	}
	if err != nil {
		return err
	}
	if step, err = d.current(tx, r); err != nil || step == nil {
		return err
	}
	_, err = review.Ask(tx, step.question, d.rules.now)
	return err
}

// overrule attaches a rejection to the messages and the item, so that it holds
// through merges, lost cursors and a return to auto_sync. Only something newer
// brings the change up again.
func overrule(tx *store.Tx, now time.Time, change board.Change) error {
	item, err := tx.Item(change.Item.ID)
	if err != nil {
		return err
	}
	if change.Item.Kind == store.Promise && !item.State.Live() { // its message may hold an ask, or another promise
		change.Action, change.Item.State, change.Note = board.Dismissed, store.Dismissed, "you rejected it"
		_, err := board.Apply(tx, board.Person, now, change)
		return err
	}
	for _, ask := range change.Item.Asks {
		if !item.State.Live() || !item.Holds(ask) {
			if err := tx.Decline(ask); err != nil {
				return err
			}
		}
	}
	if !item.State.Live() {
		return nil
	}
	if item.Floor, err = tx.LatestChange(); err != nil {
		return err
	}
	_, err = tx.SaveItem(item)
	return err
}
