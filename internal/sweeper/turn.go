package sweeper

import (
	"cmp"
	"slices"
	"strings"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// turn is what has come in since my last real reply to each sender.
type turn struct {
	asks    []ask                      // the messages that want an answer, oldest first
	ended   map[int64]string           // why each of the others does not, by id
	replies map[int64]store.Message    // the reply to each that is answered
	read    map[int64]language.Message // each that was judged by its words, as it was handed over
	names   []string                   // mine, as they were handed over
	skipped string                     // why the latest wants no answer
}

func newTurn() turn {
	return turn{ended: map[int64]string{}, replies: map[int64]store.Message{}, read: map[int64]language.Message{}}
}

type ask struct {
	store.Message
	language.Finding
	byModel bool            // the model settled it
	context message.Cleared // in the model's words, or nothing
}

// whyEnded says what a later message did to an ask.
func whyEnded(f language.Finding) string {
	if f.ByAnother {
		return colleague
	}
	return takenBack
}

// turn judges a conversation. item is its live item, or zero.
func (r rules) turn(c conversation, item store.Item) turn {
	if c.chat != "" {
		return r.chatTurn(c, item)
	} else if c.posted() {
		return r.postedTurn(c, item)
	}
	t := newTurn()
	mine := r.mineIn(c)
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
		case !item.Holds(m.ID) && r.mutes(c, m):
			t.ended[m.ID] = muted
		case !item.Holds(m.ID) && !m.Origin.Settled:
			t.ended[m.ID] = unsettled
		default:
			inbound = append(inbound, m)
		}
	}

	t.names = r.myNames(inbound)
	read := make([]language.Message, len(inbound))
	for i, m := range inbound {
		read[i] = r.asMail(c, m, mine)
		t.read[m.ID] = read[i]
	}
	for i, found := range language.Judge(t.names, read) {
		switch m := inbound[i]; {
		case found.Confidence == language.None && !item.Holds(m.ID):
			t.ended[m.ID] = found.Reason
		case m.Gone > floorOf(item, m):
			t.ended[m.ID] = deleted
		case found.TakenBack != 0 && inbound[found.TakenBack].Added > floorOf(item, m):
			t.ended[m.ID] = whyEnded(found)
		default:
			if !m.Origin.SeesSent {
				found = found.Doubted("your sent mail cannot be seen")
			}
			t.asks = append(t.asks, ask{Message: m, Finding: found})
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

// mineIn returns my mails. Those I wrote to get the names that they sign with, so that a
// reply to one of a person's addresses also answers what came from another.
func (r rules) mineIn(c conversation) []store.Message {
	mine := slices.DeleteFunc(slices.Clone(c.messages), func(m store.Message) bool { return !r.me.Wrote(m.Message) })
	for i, own := range mine {
		mine[i].Names = map[string]message.Cleared{}
		for _, to := range own.Recipients() {
			mine[i].Names[to] = cmp.Or(c.names[to], own.Names[to])
		}
	}
	return mine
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
	return after(reply, m) && r.speaksTo(reply, m)
}

// after reports whether one mail was written after another. Clocks disagree, so
// what a message cites counts for more than its date.
func after(later, m store.Message) bool {
	return later.Cites(m.Envelope) || !m.Cites(later.Envelope) && !later.Time.Before(m.Time)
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
