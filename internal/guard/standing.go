package guard

import (
	"context"
	"maps"
	"slices"
	"time"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Tier is how far a sender is trusted. Its values are shown.
type Tier string

// The tiers. None lets a message past the scan.
const (
	Own     Tier = "own"
	Trusted Tier = "trusted"
	Unknown Tier = "unknown"
	Barred  Tier = "blocked"
)

// Standing is how a sender stands with the user.
type Standing struct {
	Sender message.Cleared `json:"sender"`
	Trust  Tier            `json:"trust"`
	Why    message.Cleared `json:"why"`
	Muted  bool            `json:"muted"`

	Key Sender `json:"-"` // by which they are blocked, if they are, and otherwise their own
}

// Roll is everything that a sender's standing rests on.
type Roll struct {
	tx              *store.Tx
	me              message.Identity
	blocks          []store.Block
	released, muted []string
	trust           Trust
}

// ReadRoll returns the roll, which is good for as long as the transaction.
func ReadRoll(tx *store.Tx, me message.Identity) (r Roll, err error) {
	r = Roll{tx: tx, me: me}
	if r.blocks, err = tx.Blocks(); err != nil {
		return r, err
	}
	if r.released, err = tx.Trusted(); err != nil {
		return r, err
	}
	if r.muted, err = tx.Muted(); err != nil {
		return r, err
	}
	r.trust, err = LoadTrust(tx, me)
	return r, err
}

// Standing returns a sender's. A domain is trusted if anyone there is.
func (r Roll) Standing(sender Sender) (Standing, error) {
	address := string(sender)
	s := Standing{Sender: sender.Shown(), Key: sender, Muted: message.Among(r.muted, address)}
	covered := func(other string) bool { return message.Among([]string{address}, other) }
	chatted, err := r.tx.ChatTo([]string{address}, time.Time{}, 0)
	switch at := slices.IndexFunc(r.blocks, func(b store.Block) bool { return message.Among([]string{b.Sender}, address) }); {
	case r.me.Owns(address):
		s.Trust, s.Why = Own, message.Compose("It is yours.")
	case at >= 0:
		s.Trust, s.Key, s.Why = Barred, Sender(r.blocks[at].Sender), whyBlocked(r.blocks[at])
	case slices.Contains(r.released, address):
		s.Trust, s.Why = Trusted, message.Compose("You released a message of theirs.")
	case r.trust[address] || chatted.ID != 0:
		s.Trust, s.Why = Trusted, message.Compose("You have written to them.")
	case slices.ContainsFunc(slices.Concat(slices.Collect(maps.Keys(r.trust)), r.me.Addresses), covered):
		s.Trust, s.Why = Trusted, message.Compose("You, or people whom you write to, have addresses there.")
	default:
		s.Trust, s.Why = Unknown, message.Compose("No message of yours to them was found.")
	}
	return s, err
}

func whyBlocked(b store.Block) message.Cleared {
	switch {
	case b.ByAgent.IsZero():
		return message.Compose("You blocked %s.", Sender(b.Sender).Shown())
	case b.Note.Empty():
		return message.Compose("An agent blocked %s.", Sender(b.Sender).Shown())
	}
	return message.Compose("An agent blocked %s, saying “%s”", Sender(b.Sender).Shown(), b.Note)
}

// Standing returns how one sender stands.
func (d *Desk) Standing(ctx context.Context, sender Sender) (Standing, error) {
	return store.Get(ctx, d.store, func(tx *store.Tx) (Standing, error) {
		r, err := ReadRoll(tx, d.me)
		if err != nil {
			return Standing{}, err
		}
		return r.Standing(sender)
	})
}

// Senders returns all who are blocked, muted or released, then so many of the other trusted ones. more counts the rest of those.
func (d *Desk) Senders(ctx context.Context, limit int) (all []Standing, more int, err error) {
	err = d.store.View(ctx, func(tx *store.Tx) error {
		r, err := ReadRoll(tx, d.me)
		if err != nil {
			return err
		}
		var decided []string
		for _, b := range r.blocks {
			decided = append(decided, b.Sender)
		}
		decided = slices.Concat(decided, r.muted, r.released)
		others := slices.DeleteFunc(slices.Sorted(maps.Keys(r.trust)), func(a string) bool { return d.me.Owns(a) || slices.Contains(decided, a) })
		more = max(0, len(others)-limit)
		for i, sender := range slices.Concat(decided, others[:len(others)-more]) {
			if slices.Contains(decided[:min(i, len(decided))], sender) {
				continue
			}
			s, err := r.Standing(Sender(sender))
			if all = append(all, s); err != nil {
				return err
			}
		}
		return nil
	})
	return all, more, err
}
