// Package message is the vocabulary that sources, the guard, the store and the
// jobs share.
//
// The type of outside text says how far it has come. A [Raw] message holds it as
// it arrived, and goes nowhere but the guard. The guard makes that [Scanned], which
// is all that the store accepts. The store gives it back as [Cleared] if it passed
// or was released, and otherwise only as [Suspect].
package message

import (
	"slices"
	"time"
)

// Kind says what produced a message, as far as its structure shows.
type Kind string

// The kinds of message. Their values are stored.
const (
	Personal  Kind = "personal"
	Role      Kind = "role" // from a shared mailbox such as info@: a person or a program
	List      Kind = "list" // a post to a discussion list
	Bulk      Kind = "bulk"
	Robot     Kind = "robot"     // by its address or its footer
	Bounce    Kind = "bounce"    // delivery reports and read receipts
	Automatic Kind = "automatic" // says so itself, as a vacation reply does
	Calendar  Kind = "calendar"
	Posted    Kind = "posted" // by an agent, which alone vouches for it
)

// Typed reports whether a person may have written this kind of message.
func (k Kind) Typed() bool { return k == Personal || k == Role || k == List }

// Deliberate reports whether this kind of message, if it is the user's own, was
// their doing rather than their software's. Their address may look like a robot's.
func (k Kind) Deliberate() bool { return k.Typed() || k == Robot }

// Envelope is what routes and threads a message. It holds no prose, so it may
// be used for decisions even when the message is held. Addresses are lower case.
type Envelope struct {
	MessageID  string
	References []string // the ids of earlier messages in the thread
	From       string
	To         []string
	Cc         []string
	Bcc        []string
	ReplyTo    []string  // where else an answer may go: Reply-To and the list's address
	Date       time.Time // as the sender claims it; zero if missing
	Time       time.Time // Date, or the time of arrival where Date is not believable
	Kind       Kind
	Topic      string // a digest of the subject without its prefixes; empty without one
	Reply      bool   // the subject says "Re:"
}

// Recipients returns everyone that the message was sent to.
func (e Envelope) Recipients() []string { return slices.Concat(e.To, e.Cc, e.Bcc) }

// Cites reports whether e names other as an earlier message of its thread.
func (e Envelope) Cites(other Envelope) bool {
	return other.MessageID != "" && slices.Contains(e.References, other.MessageID)
}

// Content is everything that the sender chose to write, not yet scanned.
type Content struct {
	Names       map[string]string `json:"names"` // display names, by address
	Subject     string            `json:"subject"`
	Body        string            `json:"body"`
	Hidden      string            `json:"hidden"`      // what its HTML does not show
	Alternative string            `json:"alternative"` // other versions of the body
	Attachments []string          `json:"attachments"`
	// Links is where its HTML's links lead. They are not scanned with the rest, or stored.
	Links []string `json:"-"`
	// Verbatim is each field that had control characters, with them. It is only
	// ever shown as [Suspect] text.
	Verbatim  map[Field]string `json:"written,omitempty"`
	Truncated bool             `json:"-"` // the text went on beyond the limit
}

// Raw is a message on its way to the guard.
type Raw struct {
	Envelope
	Content
}

// Message is a stored message. A held one has an envelope and no text.
type Message struct {
	Envelope
	ID      int64
	Held    bool
	Sent    bool // a copy was found among sent mail
	Names   map[string]Cleared
	Address Cleared // From, for showing
	Subject Cleared
	Body    Cleared
}

// Sender returns the sender's display name, or else their address.
func (m Message) Sender() Cleared {
	if name := m.Names[m.From]; !name.Empty() {
		return name
	}
	return m.Address
}
