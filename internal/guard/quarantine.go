package guard

import (
	"context"
	"fmt"
	"slices"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Desk is where the person decides on held messages and on senders.
type Desk struct {
	store *store.Store
	me    message.Identity
}

// NewDesk returns the desk of a store.
func NewDesk(s *store.Store, me message.Identity) *Desk { return &Desk{s, me} }

// Entry is a held message as it is listed: with none of its sender's prose.
type Entry struct {
	ID         store.HeldID    `json:"id"`
	State      store.HeldState `json:"state"`
	From       string          `json:"from"` // the address
	ReceivedAt time.Time       `json:"receivedAt"`
	Score      float64         `json:"score"`
	Reasons    []string        `json:"reasons"`
	Faults     []Place         `json:"faults"`
	Posted     bool            `json:"posted,omitempty"` // by an agent, which may have made the sender up
}

// Place is where a paragraph at fault stands.
type Place struct {
	Field     message.Field `json:"field"`
	Paragraph int           `json:"paragraph"`
	Quoted    bool          `json:"quoted"`
}

func (p Place) String() string {
	text := map[message.Field]string{
		message.InSubject: "the subject", message.InName: "a display name", message.InAddress: "an address or the Message-ID",
		message.InAttachment: "an attachment's name", message.InBody: fmt.Sprint("paragraph ", p.Paragraph),
		message.InHidden: "hidden HTML", message.InAlternative: "another version of the body",
	}[p.Field]
	if p.Quoted && p.Field == message.InBody {
		text += " (quoted)"
	}
	return text
}

// Places returns where each fault stands.
func Places(faults []message.Fault) []Place {
	places := []Place{}
	for _, fault := range faults {
		places = append(places, Place{fault.Field, fault.Paragraph, fault.Quoted})
	}
	return places
}

func entryOf(h store.Held) Entry {
	e := Entry{ID: h.ID, State: h.State, From: h.Sender, ReceivedAt: h.Time, Score: h.Score, Reasons: h.Reasons, Faults: Places(h.Faults), Posted: h.Kind == message.Posted}
	if slices.ContainsFunc(e.Faults, func(p Place) bool { return p.Field == message.InAddress }) {
		e.From = message.Withheld
	}
	return e
}

// Held returns the messages in quarantine, oldest first.
func (d *Desk) Held(ctx context.Context) ([]Entry, error) {
	all, err := store.Get(ctx, d.store, (*store.Tx).AllHeld)
	entries := []Entry{}
	for _, h := range all {
		entries = append(entries, entryOf(h))
	}
	return entries, err
}

// Show returns a message in quarantine with its text.
func (d *Desk) Show(ctx context.Context, id store.HeldID) (entry Entry, text store.HeldText, err error) {
	err = d.store.View(ctx, func(tx *store.Tx) error {
		h, err := find(tx, id)
		if err != nil {
			return err
		}
		if h.State != store.InQuarantine {
			return noLongerHeld(h)
		}
		entry = entryOf(h)
		text, err = tx.HeldText(h)
		return err
	})
	return entry, text, err
}

// Decision is a held message after the person acted on it.
type Decision struct {
	Entry
	Changed bool `json:"changed"` // false if it already was as they asked
	Trusted bool `json:"trusted"` // this trusted its sender
}

// Release clears a held message as it was written, for the next sweep to judge,
// and trusts its sender unless they are blocked. Only a person may cause this.
func (d *Desk) Release(ctx context.Context, id store.HeldID) (Decision, error) {
	trusted := false
	decision, err := d.decide(ctx, id, store.Released, func(tx *store.Tx, h store.Held) error {
		blocked, err := tx.Blocked()
		if err != nil {
			return err
		}
		if trusted = h.Sender != "" && h.Kind != message.Posted && !d.me.Owns(h.Sender) && !message.Among(blocked, h.Sender); trusted {
			if err := tx.Trust(h.Sender); err != nil {
				return err
			}
		}
		return tx.Release(h)
	})
	decision.Trusted = trusted
	return decision, err
}

// Discard deletes a held message's text. The message stays in its mailbox.
func (d *Desk) Discard(ctx context.Context, id store.HeldID) (Decision, error) {
	decision, err := d.decide(ctx, id, store.Discarded, (*store.Tx).Discard)
	if err != nil {
		return decision, err
	}
	return decision, d.store.Scrub(ctx)
}

func (d *Desk) decide(ctx context.Context, id store.HeldID, to store.HeldState, act func(*store.Tx, store.Held) error) (decision Decision, err error) {
	err = d.store.Update(ctx, func(tx *store.Tx) error {
		h, err := find(tx, id)
		decision.Entry = entryOf(h)
		switch {
		case err != nil || h.State == to:
			return err
		case h.State != store.InQuarantine:
			return noLongerHeld(h)
		}
		decision.State, decision.Changed = to, true
		return act(tx, h)
	})
	return decision, err
}

func find(tx *store.Tx, id store.HeldID) (store.Held, error) {
	h, err := tx.Held(id)
	if err == nil && h.ID == 0 {
		err = fmt.Errorf("there is no held message %s; `brainsd guard held` lists them", id)
	}
	return h, err
}

func noLongerHeld(h store.Held) error {
	switch h.State {
	case store.Discarded:
		return fmt.Errorf("%s was discarded, and its text is deleted; the message is still in your mailbox", h.ID)
	case store.Passed:
		return fmt.Errorf("%s only quotes another held message, so it passed without that quotation; `brainsd search` finds it", h.ID)
	}
	return fmt.Errorf("%s was released, and is now like any other message; `brainsd search` finds it", h.ID)
}
