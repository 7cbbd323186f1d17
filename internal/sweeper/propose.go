package sweeper

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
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
	changes  []board.Change // the last is what is asked about; any before it only merge items
	question store.Question
}

func (p proposal) change() board.Change { return p.changes[len(p.changes)-1] }

// is reports whether a question in the queue asks about this step.
func (p proposal) is(r store.Review) bool {
	return r.Kind == p.question.Kind && r.Key == p.question.Key
}

// propose returns a plan's next step, or zero if it has none.
func (j *judge) propose(tx *store.Tx, p plan) (proposal, error) {
	if len(p.changes) == 0 {
		return proposal{}, nil
	}
	step := proposal{changes: p.changes[:min(p.merging+1, len(p.changes))]}
	change := step.change()
	entry, err := j.board.Entry(tx, change.Item)
	if err != nil {
		return step, err
	}
	step.question = questionOf(change, entry)
	step.question.Data = strconv.FormatInt(change.Item.Conversation, 10)
	// A chaser leaves a proposal to list its first ask as it is. An item's history
	// tells one proposal to change it from the next.
	step.question.Key = fmt.Sprint("message ", slices.Min(append([]int64{change.Item.Message}, change.Item.Asks...)))
	if change.Item.ID != 0 {
		events, err := tx.Events(change.Item.ID)
		if err != nil {
			return step, err
		}
		step.question.Key = fmt.Sprint(change.Item.ID, " ", change.Action, " after event ", events[0].ID, " and change ", change.Item.Floor)
	}
	return step, nil
}

func questionOf(change board.Change, e board.Entry) store.Question {
	q := store.Question{Kind: updateKind}
	id := e.ID.String()
	summary, effect := "Update "+id+", from %s", id+" shows this ask."
	switch change.Action {
	case board.Flagged, board.Restored, board.Woke:
		q.Kind, summary, effect = flagKind, "Flag a reply owed to %s", "It is listed as owed."
	case board.Doubted:
		q.Kind, summary, effect = flagKind, "List as unsure a message from %s", "It is listed under Unsure."
	case board.Cleared:
		q.Kind, summary, effect = clearKind, "Clear "+id+", from %s", id+" is marked answered, and leaves the list."
	case board.Withdrawn:
		q.Kind, summary, effect = clearKind, "Withdraw "+id+", from %s", id+" leaves the list."
	case board.Merged:
		summary, effect = "Merge "+id+", from %s", id+" becomes part of "+change.Item.MergedInto.String()+"."
	}
	title := e.From.Shorten(partLength)
	if !e.Subject.Empty() {
		title = message.Compose("%s: %s", title, e.Subject.Shorten(partLength))
	}
	q.Summary = message.Compose(message.Phrase(summary), title)
	q.Evidence = message.Compose(message.Phrase("“%s” ("+change.Note+")"), e.Ask)
	q.Effect = message.Compose(message.Phrase(effect))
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

// Handlers returns what acts on the person's decisions in approval mode.
func Handlers(s *store.Store, settings *config.Config, now time.Time) map[string]review.Handler {
	handlers := map[string]review.Handler{}
	for _, kind := range kinds {
		handlers[kind] = decider{s, settings, now}
	}
	return handlers
}

// decider judges a proposal's conversation afresh, and never acts on what was stored.
type decider struct {
	store    *store.Store
	settings *config.Config
	now      time.Time
}

func (d decider) current(tx *store.Tx, r store.Review) (proposal, error) {
	j := newJudge(d.store, d.settings, d.now)
	conversation, err := conversationOf(tx, r)
	if err != nil {
		return proposal{}, err
	}
	p, err := j.plan(tx, conversation)
	if err != nil {
		return proposal{}, err
	}
	return j.propose(tx, p)
}

// Applies implements [review.Handler]. If the conversation has moved on, what it
// needs instead is asked at once, so that the list never seems complete without it.
func (d decider) Applies(tx *store.Tx, r store.Review) (bool, error) {
	step, err := d.current(tx, r)
	if err != nil || step.is(r) {
		return err == nil, err
	}
	return false, d.ask(tx, step)
}

// Decided implements [review.Handler].
func (d decider) Decided(tx *store.Tx, r store.Review) error {
	step, err := d.current(tx, r)
	if err != nil {
		return err
	}
	if r.State == store.Approved {
		err = d.approve(tx, step, r.ID)
	} else {
		err = overrule(tx, step.change())
	}
	if err != nil {
		return err
	}
	if step, err = d.current(tx, r); err != nil {
		return err
	}
	return d.ask(tx, step)
}

func (d decider) ask(tx *store.Tx, step proposal) error {
	if step.changes == nil {
		return nil
	}
	_, err := review.Ask(tx, step.question, d.now)
	return err
}

func (d decider) approve(tx *store.Tx, step proposal, id store.ReviewID) error {
	for _, change := range step.changes {
		change.Note += ", and you approved " + id.String()
		if _, err := board.Apply(tx, board.Sweep, d.now, change); err != nil {
			return err
		}
	}
	return nil
}

// overrule attaches a rejection to the messages and the item, so that it holds
// through merges, lost cursors and a return to auto_sync. Only something newer
// brings the change up again.
func overrule(tx *store.Tx, change board.Change) error {
	item, err := tx.Item(change.Item.ID)
	if err != nil {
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
