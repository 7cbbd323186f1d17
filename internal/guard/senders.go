package guard

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Trust is the senders whom the user has answered, written to first, or released.
// It never lets anything through the scan; lacking it only makes an ask more doubtful.
type Trust map[string]bool

// LoadTrust derives trust from the store as it is now.
func LoadTrust(tx *store.Tx, me message.Identity) (Trust, error) {
	sent, err := tx.SentMail(me)
	if err != nil {
		return nil, err
	}
	addresses, err := tx.Trusted()
	for _, e := range sent {
		switch {
		case !e.Kind.Deliberate():
		case e.Reply:
			// Clients put whoever is answered first. The rest merely share the thread.
			addresses = append(addresses, e.To[:min(1, len(e.To))]...)
		default:
			addresses = append(addresses, e.Recipients()...)
		}
	}
	trust := Trust{}
	for _, address := range addresses {
		trust[address] = true
	}
	return trust, err
}

// Sender is a lower-case address, or "*@domain".
type Sender string

var senderForm = regexp.MustCompile(`^(?:[^<>]*<)?(?:mailto:)?(\*|[^\s@*<>,;:"]*)@([^\s@*<>,;:"]+?)\.?>?$`)

// ParseSender reads an address, bare or with its name, or a domain as "@domain" or "*@domain".
func ParseSender(text string) (Sender, error) {
	if phone := message.PhoneAddress(text); phone != "" {
		return Sender(phone), nil
	}
	m := senderForm.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if m == nil {
		return "", fmt.Errorf("%q is not a sender; write an address such as ana@ruiz.example, a whole domain as @ruiz.example, a phone number with its country code, or a held message's id", text)
	}
	if m[1] == "" {
		m[1] = "*"
	}
	return Sender(m[1] + "@" + m[2]), nil
}

// SenderOf returns who sent a message that is, or was, held.
func (d *Desk) SenderOf(ctx context.Context, id store.HeldID) (Sender, error) {
	h, err := store.Get(ctx, d.store, func(tx *store.Tx) (store.Held, error) { return find(tx, id) })
	if err == nil && (h.Sender == "" || strings.HasPrefix(h.Sender, "*@")) { // that would stand for a whole domain
		err = fmt.Errorf("%s names no one sender; to be rid of it, run `brainsd guard discard %[1]s`", id)
	}
	return Sender(h.Sender), err
}

// Blocked returns the blocked senders, in order. An address that steers is withheld.
func (d *Desk) Blocked(ctx context.Context) ([]string, error) {
	blocked, err := store.Get(ctx, d.store, (*store.Tx).Blocked)
	shown := []string{}
	for _, sender := range blocked {
		if Sender(sender).Steers() {
			sender = message.Withheld
		}
		shown = append(shown, sender)
	}
	return shown, err
}

// Steers reports whether the words that an address spells would be flagged.
func (s Sender) Steers() bool {
	return new(Scanner).Scan(context.Background(), message.Raw{Envelope: message.Envelope{From: string(s)}}).Verdict().Flagged()
}

// Shown returns the sender as people write it, unless it steers.
func (s Sender) Shown() message.Cleared {
	if s.Steers() {
		return message.Compose(message.Withheld)
	}
	return Clear(message.ShownAddress(string(s)))
}

// Block drops a sender's mail from now on, and reports whether that is a change.
// What is already stored, listed or held stays.
func (d *Desk) Block(ctx context.Context, sender Sender) (changed bool, err error) {
	if d.me.Owns(string(sender)) {
		return false, fmt.Errorf("%s is yours, and without your own mail no reply would be seen; name someone else", sender)
	}
	err = d.store.Update(ctx, func(tx *store.Tx) error {
		blocked, err := tx.Blocked()
		if changed = !slices.Contains(blocked, string(sender)); err != nil {
			return err
		}
		return tx.Block(store.Block{Sender: string(sender)})
	})
	return changed, err
}

// Unblock admits a sender's mail from now on, and reports whether that is a change.
func (d *Desk) Unblock(ctx context.Context, sender Sender) (changed bool, err error) {
	err = d.store.Update(ctx, func(tx *store.Tx) error {
		blocked, err := tx.Blocked()
		if changed = slices.Contains(blocked, string(sender)); err != nil {
			return err
		}
		for _, wider := range blocked {
			if !changed && message.Among([]string{wider}, string(sender)) {
				return fmt.Errorf("%s is blocked as part of %s; run `brainsd guard unblock '%[2]s'`", sender, wider)
			}
		}
		return tx.Unblock(string(sender))
	})
	return changed, err
}
