package agent

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/review"
	"brainsd/internal/store"
)

// The kinds of question. Their values are stored, and shown.
const (
	kindMark  = "agent-mark"
	kindBlock = "agent-block"
)

// proposal is a question's data. It is stored as JSON.
type proposal struct {
	Item   int64       `json:"item,omitempty"`
	After  int64       `json:"after,omitempty"` // the item's last event
	To     store.State `json:"to,omitempty"`
	Sender string      `json:"sender,omitempty"`
	Words  string      `json:"words,omitempty"` // a context or a note, after the guard
}

func (p proposal) encode() string {
	data, _ := json.Marshal(p) // numbers and text always encode
	return string(data)
}

func ask(tx *store.Tx, q store.Question, o *Outcome) error {
	r, err := review.Ask(tx, q, time.Now())
	if err == nil && r.State != store.Pending {
		return refuse(Overruled, "the user has already decided on this, in %s", r.ID)
	}
	o.Status, o.Review = Pending, r.ID
	return err
}

func (a *Agent) proposeMark(tx *store.Tx, m mark, o *Outcome) error {
	const partLength = 100
	e, err := a.board.Entry(tx, m.item)
	if err != nil {
		return err
	}
	id, from := guard.Clear(e.ID.String()), e.From.Shorten(partLength)
	data := proposal{Item: int64(m.item.ID), After: m.last.ID, To: m.to, Words: m.context.String()}.encode()
	q := store.Question{Kind: kindMark, Key: fmt.Sprintf("%x", sha256.Sum256([]byte(data))), Data: data}
	switch m.to {
	case store.Answered:
		q.Summary, q.Effect = message.Compose("An agent would clear %s, from %s", id, from), message.Compose("%s is marked answered, and leaves the list.", id)
	case store.Owed:
		q.Summary, q.Effect = message.Compose("An agent would flag %s, from %s", id, from), message.Compose("%s is listed as owed.", id)
	default:
		q.Summary, q.Effect = message.Compose("An agent would describe %s, from %s", id, from), message.Compose("%s shows that context.", id)
	}
	if q.Evidence = message.Compose("The ask is “%s”", e.Ask.Shorten(2*partLength)); e.Disappears || e.Ask.Empty() { // a question outlives it
		q.Evidence = message.Compose("Its ask cannot be quoted.")
	}
	if !m.context.Empty() {
		q.Evidence = message.Compose("%s The agent's context is “%s”", q.Evidence, m.context)
	}
	return ask(tx, q, o)
}

func blockQuestion(s guard.Standing, note message.Cleared) store.Question {
	q := store.Question{
		Kind: kindBlock, Key: string(s.Key), Data: proposal{Sender: string(s.Key), Words: note.String()}.encode(),
		Summary: message.Compose("An agent would block %s", s.Sender), Evidence: s.Why,
		Effect: message.Compose("Whatever they send from now on is dropped unread."),
	}
	if !note.Empty() {
		q.Evidence = message.Compose("%s The agent says “%s”", s.Why, note)
	}
	return q
}

// Handlers returns what acts on the person's decisions on an agent's changes.
func Handlers() map[string]review.Handler {
	return map[string]review.Handler{kindMark: marker{}, kindBlock: blocker{}}
}

func proposalOf(r store.Review) (p proposal, err error) {
	err = json.Unmarshal([]byte(r.Data), &p)
	return p, err
}

type marker struct{}

func (marker) current(tx *store.Tx, r store.Review) (m mark, stands bool, err error) {
	p, err := proposalOf(r)
	if err != nil {
		return m, false, err
	}
	m, err = planMark(tx, store.ItemID(p.Item), p.To, guard.Clear(p.Words))
	if _, refused := errors.AsType[Refusal](err); refused {
		return m, false, nil
	}
	return m, m.last.ID == p.After, err
}

// Applies is false once the item has changed, since the agent spoke of it as it was.
func (h marker) Applies(tx *store.Tx, r store.Review) (bool, error) {
	_, stands, err := h.current(tx, r)
	return stands, err
}

func (h marker) Decided(tx *store.Tx, r store.Review) error {
	m, _, err := h.current(tx, r)
	if err != nil || r.State != store.Approved {
		return err
	}
	return m.apply(tx, ", and you approved "+r.ID.String())
}

type blocker struct{}

func (blocker) Applies(tx *store.Tx, r store.Review) (bool, error) {
	blocked, err := tx.Blocked()
	return !message.Among(blocked, r.Key), err
}

func (blocker) Decided(tx *store.Tx, r store.Review) error {
	p, err := proposalOf(r)
	if err != nil || r.State != store.Approved {
		return err
	}
	return tx.Block(store.Block{Sender: p.Sender, ByAgent: time.Now(), Note: guard.Clear(p.Words)})
}
