package guard

import (
	"slices"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Fate is what became of a message at the gate.
type Fate int

// The fates.
const (
	Known     Fate = iota // it was stored before
	Admitted              // perhaps with a quoted paragraph withheld
	Unscanned             // admitted, but the classifier did not see all of it
	Held
	Dropped // its sender is blocked
)

// Gate takes scanned messages into the store, within one transaction.
type Gate struct {
	tx         *store.Tx
	me         message.Identity
	blocked    []string
	heldIDs    map[string]bool // the Message-IDs of all that was ever held
	precedents *precedents     // read when first needed
}

// NewGate returns the gate for a transaction.
func NewGate(tx *store.Tx, me message.Identity) (*Gate, error) {
	blocked, err := tx.Blocked()
	if err != nil {
		return nil, err
	}
	g := &Gate{tx: tx, me: me, blocked: blocked, heldIDs: map[string]bool{}}
	ids, err := tx.HeldMessageIDs()
	for _, id := range ids {
		g.heldIDs[id] = true
	}
	return g, err
}

// Admit stores a message as its verdict, its sender and the quarantine decide.
// Trust plays no part: anyone's account can be taken over.
func (g *Gate) Admit(a store.Arrival) (Fate, error) {
	raw, verdict := message.Unseal(a.Message), a.Message.Verdict()
	mine := g.me.Wrote(message.Message{Envelope: raw.Envelope, Sent: a.Sent})
	verdict.Blocked = !mine && message.Among(g.blocked, raw.From)
	if !verdict.Blocked && (verdict.Flagged() || slices.ContainsFunc(raw.References, func(id string) bool { return g.heldIDs[id] })) {
		if err := g.readPrecedents(); err != nil {
			return Known, err
		}
		verdict.Faults, verdict.Withheld = g.precedents.apply(raw, verdict.Faults)
	}
	a.Message = message.Seal(raw, verdict)
	switch added, err := g.tx.Add(g.me, a); {
	case err != nil || !added:
		return Known, err
	case verdict.Blocked:
		return Dropped, nil
	case verdict.Flagged():
		g.heldIDs[raw.MessageID] = true
		return Held, g.passQuoters()
	case verdict.Outage != "":
		return Unscanned, nil
	}
	return Admitted, nil
}

func (g *Gate) readPrecedents() error {
	if g.precedents != nil {
		return nil
	}
	all, err := g.tx.EverHeld()
	g.precedents = newPrecedents(all)
	return err
}

// passQuoters notes the message that was just held, and lets through those held
// before that only quote it. So the order in which a thread is read makes no difference.
func (g *Gate) passQuoters() error {
	latest, err := g.tx.LatestHeld()
	if err != nil {
		return err
	}
	for _, h := range g.precedents.add(latest) {
		held, err := g.tx.HeldMessage(h)
		if err != nil {
			return err
		}
		_, withheld := g.precedents.apply(message.Unseal(held), h.Faults)
		if err := g.tx.Pass(h, withheld); err != nil {
			return err
		}
	}
	return nil
}
