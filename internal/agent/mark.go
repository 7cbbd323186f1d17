package agent

import (
	"context"
	"errors"
	"fmt"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// mark is a change that an agent wants made to an item.
type mark struct {
	item    store.Item
	last    store.Event
	to      store.State     // Answered or Owed; empty to leave it
	context message.Cleared // empty to leave it
}

// MarkAnswered closes an item. One that is closed already stays as it is.
func (a *Agent) MarkAnswered(ctx context.Context, id string) (Outcome, error) {
	return a.mark(ctx, id, store.Answered, "")
}

// MarkUnanswered lists an item as owed, unless the person has closed it. A snooze stands.
func (a *Agent) MarkUnanswered(ctx context.Context, id, about string) (Outcome, error) {
	return a.mark(ctx, id, store.Owed, about)
}

// SetContext gives an open item a context in the agent's words.
func (a *Agent) SetContext(ctx context.Context, id, about string) (Outcome, error) {
	return a.mark(ctx, id, "", about)
}

func (a *Agent) mark(ctx context.Context, typed string, to store.State, about string) (o Outcome, err error) {
	said, flagged, err := a.screen(ctx, about)
	if err != nil {
		return o, err
	} else if flagged {
		return o, errSteers
	}
	id, _ := store.ParseItemID(typed) // what is no id is no item's
	err = a.store.Update(ctx, func(tx *store.Tx) error {
		m, err := planMark(tx, id, to, said[0])
		switch {
		case err != nil:
			return err
		case m.to == "" && m.context.Empty():
			o.Status = Unchanged
		case a.settings.AutoSync && !m.contradicts():
			o.Status, err = Done, m.apply(tx, "")
		default:
			err = a.proposeMark(tx, m, &o)
		}
		if err != nil {
			return err
		}
		return a.conclude(tx, &o, m.item.ID)
	})
	if err == nil && o.Status != Unchanged {
		a.log.Info("an agent marked an item", "item", id, "state", o.Message.State, "status", o.Status)
		a.publish(ctx)
	}
	return o, err
}

// planMark leaves out of a change whatever is so already.
func planMark(tx *store.Tx, id store.ItemID, to store.State, about message.Cleared) (m mark, err error) {
	if m.item, err = tx.Item(id); err != nil {
		return m, err
	} else if m.item.ID == 0 || m.item.Kind == store.Promise {
		return m, board.NotFound(errors.New("there is no such message; list them again for its id, which looks like M-12"))
	}
	if m.last, err = lastEvent(tx, m.item.ID); err != nil {
		return m, err
	}
	live := m.item.State.Live()
	if to == store.Answered && live || to == store.Owed && (!live || m.item.State == store.Unsure) {
		m.to = to
	}
	remark, err := tx.Remark(m.item.Message)
	if about != remark.Context && (live || m.to == store.Owed) {
		m.context = about
	}
	if err != nil || live || to != store.Owed {
		return m, err
	}
	return m, m.checkReopening(tx)
}

// contradicts reports whether the change closes what the person has just brought back.
func (m mark) contradicts() bool {
	return m.to == store.Answered && m.last.Actor == board.Person && m.last.Action == board.Undone
}

func (m mark) checkReopening(tx *store.Tx) error {
	items, err := tx.Items(m.item.Conversation)
	if err != nil {
		return err
	}
	shown, err := tx.Message(m.item.Message)
	if err != nil {
		return err
	}
	switch muted, err := tx.Muted(); {
	case err != nil:
		return err
	case m.last.Actor == board.Person:
		return refuse(Overruled, "the user closed %s by hand, and only they can reopen it", m.item.ID)
	case board.IsMuted(items) || !m.item.Mine && message.Among(muted, shown.From):
		return refuse(Overruled, "the user has muted the sender or the conversation of %s", m.item.ID)
	case shown.Held:
		return refuse(Overruled, "the guard holds the message of %s, and only the user can release it", m.item.ID)
	}
	return nil
}

// apply makes the change. approval ends its note.
func (m mark) apply(tx *store.Tx, approval string) (err error) {
	change := board.Change{Action: board.Updated, Item: m.item, Note: "an agent gave it a context"}
	switch m.to {
	case store.Answered:
		change.Action, change.Item.State, change.Note = board.Cleared, m.to, "an agent marked it answered"
	case store.Owed:
		change.Action, change.Item.State, change.Note = board.Flagged, m.to, "an agent said that a reply is owed"
	}
	if !m.item.State.Live() {
		// What closed it is overruled, as by an undo, or the next sweep would close it again.
		if change.Item.Floor, err = tx.LatestChange(); err != nil {
			return err
		}
		if err := tx.MarkUndone(m.last.ID); err != nil {
			return err
		}
		if m.last.Was == store.Snoozed && m.last.WasUntil.After(time.Now()) {
			change.Item.State, change.Item.SnoozedUntil = store.Snoozed, m.last.WasUntil
		}
	}
	if !m.context.Empty() {
		remark, err := tx.Remark(m.item.Message)
		if remark.Context = m.context; err != nil {
			return err
		}
		if err := tx.SaveRemark(m.item.Message, remark); err != nil {
			return err
		}
	}
	change.Note += approval
	if _, err := board.Apply(tx, board.Agent, time.Now(), change); err != nil {
		return fmt.Errorf("%s: %w", m.item.ID, err)
	}
	return board.MergeLive(tx, board.Agent, m.item)
}
