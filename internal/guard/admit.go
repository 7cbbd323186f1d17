package guard

import (
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Fate is what became of a message at the gate.
type Fate int

// The fates.
const (
	Known     Fate = iota // it was stored before
	Passed                // perhaps with a quoted paragraph withheld
	Unscanned             // it passed, but the classifier did not see all of it
	Held
	Dropped // its sender is blocked
)

// Gate takes scanned messages into the store, within one transaction.
type Gate struct {
	tx      *store.Tx
	me      message.Identity
	blocked []string
}

// NewGate returns the gate for a transaction.
func NewGate(tx *store.Tx, me message.Identity) (Gate, error) {
	blocked, err := tx.Blocked()
	return Gate{tx, me, blocked}, err
}

// Admit stores a message as its verdict, its sender and the quarantine decide.
// Trust plays no part: anyone's account can be taken over.
func (g Gate) Admit(a store.Arrival) (Fate, error) {
	raw, verdict := message.Unseal(a.Message), a.Message.Verdict()
	mine := g.me.Wrote(message.Message{Envelope: raw.Envelope, Sent: a.Sent})
	verdict.Blocked = !mine && message.Among(g.blocked, raw.From)
	faults, onlyQuotes, err := g.standing(verdict.Faults, 0)
	if err != nil {
		return Known, err
	}
	if verdict.Faults = faults; onlyQuotes {
		raw.Content, verdict.Faults = raw.Without(faults), nil
	}
	a.Message = message.Seal(raw, verdict)
	switch added, err := g.tx.Add(g.me, a); {
	case err != nil || !added:
		return Known, err
	case verdict.Blocked:
		return Dropped, nil
	case verdict.Flagged():
		return Held, g.passQuoters(verdict.Faults)
	case verdict.Outage != "":
		return Unscanned, nil
	}
	return Passed, nil
}

// standing returns the faults that the person has not released, and whether all
// of those only quote what a message other than self was held for.
func (g Gate) standing(faults []message.Fault, self store.HeldID) (standing []message.Fault, onlyQuotes bool, err error) {
	onlyQuotes = true
	for _, fault := range faults {
		known, released := 0, 0
		for _, sentence := range fault.Sentences {
			isKnown, isReleased, err := g.tx.Passage(sentence, self)
			if err != nil {
				return nil, false, err
			}
			known, released = known+when(isKnown, 1), released+when(isReleased, 1)
		}
		if released > 0 && released == len(fault.Sentences) {
			continue
		}
		standing = append(standing, fault)
		// A quotation may have run into its neighbour. All of it is withheld, so that is safe.
		onlyQuotes = onlyQuotes && fault.Quoted && known > 0 && 2*known >= len(fault.Sentences)
	}
	return standing, onlyQuotes, nil
}

// passQuoters lets through the held messages that only quote a new one's faults,
// so that the order in which a thread is read makes no difference.
func (g Gate) passQuoters(faults []message.Fault) error {
	var written []message.Digest
	for _, fault := range faults {
		if !fault.Quoted {
			written = append(written, fault.Sentences...)
		}
	}
	quoters, err := g.tx.Quoting(written)
	if err != nil {
		return err
	}
	for _, held := range quoters {
		faults, onlyQuotes, err := g.standing(held.Faults, held.ID)
		if err == nil && onlyQuotes {
			err = g.tx.Pass(held, faults)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
