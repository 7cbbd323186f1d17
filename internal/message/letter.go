package message

import (
	"slices"
	"time"
)

// Origin is what an exported thread says of one of its messages, apart from prose.
// All of it is a claim. It is stored as JSON.
type Origin struct {
	MessageID  string    `json:"id,omitempty"`
	References []string  `json:"references,omitempty"`
	From       string    `json:"from"` // empty if no address is given
	To         []string  `json:"to,omitempty"`
	Date       time.Time `json:"date,omitzero"`     // in UTC; zero if missing or unreadable
	Clock      bool      `json:"clock,omitempty"`   // Date has a time of day
	BadDate    bool      `json:"badDate,omitempty"` // a date is given, and cannot be read
	// Quoters is the senders through whose mail a quoted message has passed, each
	// once, from the outermost. One who is unknown, or failed DMARC, is the empty string.
	Quoters []string  `json:"quoters,omitempty"`
	Carried time.Time `json:"carried,omitzero"`  // the date of the outermost's message
	Forged  bool      `json:"forged,omitempty"`  // its own header reports a DMARC failure
	Open    bool      `json:"open,omitempty"`    // the file ends within it, so it may go on
	Relayed bool      `json:"relayed,omitempty"` // an agent passed it in, and could have written it
}

// Quoted reports whether the message is known only from another that carries it.
func (o Origin) Quoted() bool { return len(o.Quoters) > 0 }

// Hands returns everyone who could have written the message's text: its author,
// then its quoters. One who is unknown is the empty string.
func (o Origin) Hands() []string {
	if o.Forged {
		o.From = ""
	}
	return slices.Concat([]string{o.From}, o.Quoters)
}

// RawLetter is one message of an exported thread, with only its author's text, on
// its way to the guard.
type RawLetter struct {
	Origin
	Content
	Zone       *time.Location // in which its date was written; nil if none is named
	Recipients []string       // each an address, or a name where none is given
}

// Letter is one message of an exported thread, after the guard. [Withheld] stands
// in place of whatever was flagged. It is stored as JSON, under its fields' names.
type Letter struct {
	Origin
	Name, Subject, Body            Cleared
	Recipients, Attachments, Links []Cleared
	Others                         []Person // the recipients who have both a name and an address
	Flags                          []Flag
	Truncated                      bool // its text went on beyond the limit
}

// Flag is a paragraph that was withheld from a [Letter].
type Flag struct {
	Field     Field    `json:"field"`
	Paragraph int      `json:"paragraph"`
	Reasons   []string `json:"reasons"`
	Fragment  Suspect  `json:"-"` // its first few words, which are never stored
}

// Person is a display name, and the address that it stands beside.
type Person struct {
	Address string
	Name    Cleared
}
