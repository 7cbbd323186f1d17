package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
)

// HeldState is what became of a message in quarantine.
type HeldState string

// The states of a message in quarantine. Their values are stored, and shown.
const (
	InQuarantine HeldState = "held"
	Released     HeldState = "released"
	Discarded    HeldState = "discarded"
	// Passed is for a message that turned out only to quote another that is held.
	Passed HeldState = "passed"
)

// Held is the record of a flagged message, without its text.
type Held struct {
	ID      HeldID
	State   HeldState
	Message int64
	Sender  string // the address, which is outside text and may itself be at fault
	Time    time.Time
	Score   float64
	Reasons []string
	Faults  []message.Fault
	Kind    message.Kind
}

const selectHeld = `
	SELECT q.id, q.state, q.message, m.sender, m.time, m.score, q.reasons, q.faults, m.kind
	FROM quarantine q CROSS JOIN messages m ON m.id = q.message `

func heldColumns(h *Held) []any {
	return []any{&h.ID, &h.State, &h.Message, &h.Sender, asTime(&h.Time), &h.Score, asLines(&h.Reasons), asJSON(&h.Faults), &h.Kind}
}

// Held returns one record in any state, or zero if there is none.
func (t *Tx) Held(id HeldID) (Held, error) {
	return first(rows(t, heldColumns, selectHeld+`WHERE q.id = ?`, id))
}

// AllHeld returns the messages that are in quarantine and not deleted at their source, oldest first.
func (t *Tx) AllHeld() ([]Held, error) {
	return rows(t, heldColumns, selectHeld+`WHERE q.state = ? AND NOT m.gone ORDER BY m.time, q.id`, InQuarantine)
}

// CountHeld returns how many messages [Tx.AllHeld] would.
func (t *Tx) CountHeld() (int, error) {
	return value[int](t, `SELECT count(*) FROM quarantine q CROSS JOIN messages m ON m.id = q.message WHERE q.state = ? AND NOT m.gone`, InQuarantine)
}

// EverHeld returns the messages that are in quarantine, or that the person released or discarded.
func (t *Tx) EverHeld() ([]Held, error) {
	return rows(t, heldColumns, selectHeld+`WHERE q.state <> ? ORDER BY q.id`, Passed)
}

// HeldMessageIDs returns the Message-ID of each that [Tx.EverHeld] would.
func (t *Tx) HeldMessageIDs() ([]string, error) {
	return values[string](t, `SELECT m.message_id FROM quarantine q CROSS JOIN messages m ON m.id = q.message WHERE q.state <> ?`, Passed)
}

// LatestHeld returns the record that was added last.
func (t *Tx) LatestHeld() (Held, error) {
	return first(rows(t, heldColumns, selectHeld+`ORDER BY q.id DESC LIMIT 1`))
}

// HeldMessage returns a message in quarantine, sealed so that only the guard can read it.
func (t *Tx) HeldMessage(h Held) (message.Scanned, error) {
	raw, err := t.heldRaw(h)
	return message.Seal(raw, message.Verdict{}), err
}

// HeldText is what the sender of a held message wrote.
type HeldText struct {
	Names, Address, Subject, Attachments, Body, Hidden, Alternative message.Suspect
}

// HeldText returns the text of a message that is in quarantine.
func (t *Tx) HeldText(h Held) (HeldText, error) {
	c, err := t.heldRaw(h)
	var names []string
	for _, address := range slices.Sorted(maps.Keys(c.Names)) {
		names = append(names, c.Names[address]+" <"+address+">")
	}
	hold := func(field message.Field, lines ...string) message.Suspect {
		return message.Hold(cmp.Or(c.Verbatim[field], strings.Join(lines, "\n")))
	}
	return HeldText{
		Names: hold(message.InName, names...), Address: message.Hold(h.Sender), Subject: hold(message.InSubject, c.Subject),
		Attachments: hold(message.InAttachment, c.Attachments...), Body: hold(message.InBody, c.Body),
		Hidden: hold(message.InHidden, c.Hidden), Alternative: hold(message.InAlternative, c.Alternative),
	}, err
}

func (t *Tx) heldRaw(h Held) (message.Raw, error) {
	m, err := t.Message(h.Message)
	if err != nil {
		return message.Raw{}, err
	}
	content, err := first(rows(t, func(c *message.Content) []any { return []any{asJSON(c)} }, `SELECT content FROM quarantine WHERE id = ?`, h.ID))
	return message.Raw{Envelope: m.Envelope, Content: content}, err
}

func (t *Tx) quarantine(id int64, content message.Content, verdict message.Verdict) error {
	encoded, err := json.Marshal(content)
	if err != nil {
		return err
	}
	faults, err := json.Marshal(verdict.Faults)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO quarantine (message, reasons, content, faults) VALUES (?, ?, ?, ?)`,
		id, strings.Join(verdict.Reasons(), "\n"), string(encoded), string(faults))
}

// Discard deletes a held message's text for good. Its envelope stays, so that it
// is not fetched again, and still counts as a reply if it was one.
func (t *Tx) Discard(h Held) error {
	if err := t.exec(`DELETE FROM remarks WHERE message = ?`, h.Message); err != nil {
		return err
	}
	return t.leaveQuarantine(h, Discarded)
}

// Release clears a held message as it was written. The person has asked for it to
// be judged, so the lookback no longer applies to it.
func (t *Tx) Release(h Held) error {
	if err := t.exec(`UPDATE messages SET anchor = 0 WHERE id = ?`, h.Message); err != nil {
		return err
	}
	return t.clear(h, Released, nil)
}

// Pass clears a held message without the given paragraphs.
func (t *Tx) Pass(h Held, withheld []message.Fault) error { return t.clear(h, Passed, withheld) }

func (t *Tx) clear(h Held, state HeldState, withheld []message.Fault) error {
	raw, err := t.heldRaw(h)
	if err != nil {
		return err
	}
	if err := t.index(h.Message, raw.Without(withheld)); err != nil {
		return err
	}
	if err := t.exec(`UPDATE messages SET held = 0 WHERE id = ?`, h.Message); err != nil {
		return err
	}
	if err := t.announce(h.Message); err != nil {
		return err
	}
	return t.leaveQuarantine(h, state)
}

// announce gives a message a new change, which lies beyond every cursor. That
// does not unsettle a source that was read to its end.
func (t *Tx) announce(id int64) error {
	change, err := t.nextChange()
	if err != nil {
		return err
	}
	if err := t.exec(`
		UPDATE sources SET settled = ?2 WHERE name IN (SELECT source FROM arrivals WHERE message = ?1)
		AND NOT EXISTS (SELECT 1 FROM arrivals WHERE source = name AND change > settled)`, id, change); err != nil {
		return err
	}
	return t.exec(`UPDATE arrivals SET change = ?2 WHERE message = ?1`, id, change)
}

func (t *Tx) leaveQuarantine(h Held, state HeldState) error {
	return t.exec(`UPDATE quarantine SET state = ?, content = '{}' WHERE id = ?`, state, h.ID)
}

// Replays returns the conversations of released messages that no cursor has passed.
func (t *Tx) Replays() ([]int64, error) {
	return values[int64](t, `
		SELECT m.conversation FROM quarantine q CROSS JOIN messages m ON m.id = q.message
		CROSS JOIN arrivals a ON a.message = m.id CROSS JOIN sources s ON s.name = a.source
		WHERE q.state = ? AND a.change > s.swept`, Released)
}

// SetOutage records why the classifier failed; empty if it answered.
func (t *Tx) SetOutage(cause string) error {
	return t.exec(`UPDATE meta SET outage = ?1 WHERE outage <> ?1`, cause)
}

// Outage returns how many messages have passed without the classifier since a
// time, and why it fails if it still does.
func (t *Tx) Outage(since time.Time) (unscanned int, cause string, err error) {
	if unscanned, err = value[int](t, `SELECT count(*) FROM messages WHERE unscanned AND unscanned >= ?`, unix(since)); err != nil {
		return 0, "", err
	}
	cause, err = value[string](t, `SELECT outage FROM meta`)
	return unscanned, cause, err
}
