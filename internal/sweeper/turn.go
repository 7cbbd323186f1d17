package sweeper

import (
	"cmp"
	"slices"
	"strings"

	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// turn is what has come in since my last real reply to each sender.
type turn struct {
	asks    []ask                   // the messages that want an answer, oldest first
	ended   map[int64]string        // why each of the others does not, by id
	replies map[int64]store.Message // my reply to each that is answered
	skipped string                  // that reason for the latest
}

type ask struct {
	store.Message
	language.Finding
}

// turn judges a conversation. item is its live item, or zero.
func (r rules) turn(c conversation, item store.Item) turn {
	if c.chat != "" {
		return r.chatTurn(c, item)
	}
	t := turn{ended: map[int64]string{}, replies: map[int64]store.Message{}}
	mine := slices.DeleteFunc(slices.Clone(c.messages), func(m store.Message) bool { return !r.me.Wrote(m.Message) })
	nameRecipients(mine, c.messages)
	closedAsks := closedAsks(c)

	var inbound []store.Message
	for _, m := range c.messages {
		switch {
		case r.me.Wrote(m.Message):
			continue
		case m.Held:
			t.ended[m.ID] = held
			continue
		case !m.Kind.Typed(), r.isNewsletter(m):
			t.ended[m.ID] = notPersonal
			continue
		}
		reply := slices.IndexFunc(mine, func(own store.Message) bool { return own.Added > floorOf(item, m) && r.answers(own, m) })
		switch {
		case reply >= 0:
			t.ended[m.ID], t.replies[m.ID] = answered, mine[reply]
		case !item.Holds(m.ID) && slices.ContainsFunc(closedAsks, func(a store.Message) bool { return covers(a, m) }):
			t.ended[m.ID] = closed
		case !item.Holds(m.ID) && !m.Origin.Settled:
			t.ended[m.ID] = unsettled
		default:
			inbound = append(inbound, m)
		}
	}

	for i, found := range r.judge(inbound, mine, len(c.messages)) {
		switch m := inbound[i]; {
		case found.Confidence == language.None && !item.Holds(m.ID):
			t.ended[m.ID] = found.Reason
		case m.Gone > floorOf(item, m):
			t.ended[m.ID] = deleted
		case found.TakenBack != 0 && inbound[found.TakenBack].Added > floorOf(item, m):
			t.ended[m.ID] = takenBack
		default:
			if !m.Origin.SeesSent {
				found = found.Doubted("your sent mail cannot be seen")
			}
			t.asks = append(t.asks, ask{m, found})
		}
	}
	t.noteSkipped(c)
	return t
}

func (t *turn) noteSkipped(c conversation) {
	if last := len(c.messages) - 1; last >= 0 {
		t.skipped = cmp.Or(t.ended[c.messages[last].ID], answered)
	}
}

// floorOf returns the change up to which an undo has overruled what happened to a message.
func floorOf(item store.Item, m store.Message) int64 {
	if item.Holds(m.ID) {
		return item.Floor
	}
	return 0
}

// nameRecipients gives those I wrote to the names that they sign with, so that a
// reply to one of a person's addresses also answers what came from another.
func nameRecipients(mine, all []store.Message) {
	senders := map[string]message.Cleared{}
	for _, m := range all {
		if name := m.Names[m.From]; !name.Empty() {
			senders[m.From] = name
		}
	}
	for i, own := range mine {
		mine[i].Names = map[string]message.Cleared{}
		for _, to := range own.Recipients() {
			mine[i].Names[to] = cmp.Or(senders[to], own.Names[to])
		}
	}
}

// isNewsletter is true of list mail that is addressed to me alone. A post that
// people can answer is addressed to its list.
func (r rules) isNewsletter(m store.Message) bool {
	return m.Kind == message.List && !slices.ContainsFunc(m.Recipients(), func(to string) bool {
		return !r.me.Owns(to) || slices.Contains(m.ReplyTo, to)
	})
}

// answers reports whether a message of mine is a real reply to m.
func (r rules) answers(reply, m store.Message) bool {
	// Clocks disagree, so what a message cites counts for more than its date.
	later := reply.Cites(m.Envelope) || !m.Cites(reply.Envelope) && !reply.Time.Before(m.Time)
	return later && r.speaksTo(reply, m)
}

// speaksTo reports whether I, and not my software, wrote a message to m's sender.
func (r rules) speaksTo(reply, m store.Message) bool {
	if !reply.Kind.Deliberate() {
		return false
	}
	name := m.Names[m.From].String()
	return slices.ContainsFunc(reply.Recipients(), func(to string) bool {
		sameFullName := strings.Contains(name, " ") && strings.EqualFold(name, reply.Names[to].String())
		return !r.me.Owns(to) && (to == m.From || slices.Contains(m.ReplyTo, to) || sameFullName)
	})
}

func closedAsks(c conversation) []store.Message {
	return slices.DeleteFunc(slices.Clone(c.messages), func(m store.Message) bool {
		return !m.Declined && !slices.ContainsFunc(c.items, func(item store.Item) bool {
			return (item.State == store.Answered || item.State == store.Dismissed) && item.Holds(m.ID)
		})
	})
}

// covers reports whether closing an ask also closed m: it is that message, or
// an earlier one from the same sender that was read late.
func covers(closed, m store.Message) bool {
	sameMail := m.MessageID != "" && m.MessageID == closed.MessageID && m.Time.Equal(closed.Time)
	return m.ID == closed.ID || m.From == closed.From && (sameMail || m.Time.Before(closed.Time))
}

// judge hands a turn to package language. mine is what I wrote in the
// conversation, and length is how many messages it has.
func (r rules) judge(inbound, mine []store.Message, length int) []language.Finding {
	if len(inbound) == 0 {
		return nil
	}
	names := slices.Clone(r.me.Names)
	messages := make([]language.Message, len(inbound))
	for i, m := range inbound {
		subject := mail.SplitSubject(m.Subject.String())
		next := language.Message{
			Author: m.From, Words: mail.OwnWords(m.Body.String()), Audience: r.audience(m), To: m.To,
			Impersonal: m.Kind == message.Role, Bare: length == 1 && !subject.Reply,
			Trusted: r.trust[m.From],
			Known:   slices.ContainsFunc(mine, func(own store.Message) bool { return r.speaksTo(own, m) }),
		}
		if !subject.Reply && !subject.Forward {
			next.Subject = subject.Base
		}
		for _, address := range m.Recipients() {
			local, _, _ := strings.Cut(address, "@")
			if name := m.Names[address].String() + " " + local; r.me.Owns(address) {
				names = append(names, name)
			} else {
				next.Others = append(next.Others, name)
			}
		}
		messages[i] = next
	}
	return language.Judge(names, messages)
}

func (r rules) audience(m store.Message) language.Audience {
	switch {
	case slices.ContainsFunc(m.To, r.me.Owns):
		return language.Addressed
	case slices.ContainsFunc(m.Cc, r.me.Owns), m.Kind == message.List:
		return language.Copied
	}
	return language.Unlisted
}
