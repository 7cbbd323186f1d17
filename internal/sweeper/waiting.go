package sweeper

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Why a message of mine waits for nothing.
const (
	theyReplied = "they replied"
	theyReacted = "they reacted to it"
	toNobody    = "to nobody in particular"
)

// overdue reports whether an ask of mine has waited long enough to be listed.
func (r rules) overdue(asked time.Time) bool {
	return !r.now.Before(language.AfterWorkingDays(asked.In(r.now.Location()), r.waitDays))
}

// myTurn is [rules.turn] the other way round: my asks that nobody has answered.
// Only a sure ask counts, since nobody would chase on a doubt.
func (r rules) myTurn(c conversation, item store.Item) turn {
	t, closedAsks := newTurn(), closedAsks(c)
	var open []store.Message
	var read []language.Message
	for i, m := range c.messages {
		if !r.wrote(m) {
			continue
		}
		floor := floorOf(item, m)
		switch reply, replied := r.answerTo(c, i, floor); {
		case m.Held:
			t.ended[m.ID] = held
		case !m.Kind.Deliberate():
			t.ended[m.ID] = notPersonal
		case len(r.askedIn(m)) == 0 && m.Room != store.Direct:
			t.ended[m.ID] = toNobody
		case replied:
			t.ended[m.ID], t.replies[m.ID] = theyReplied, reply
		case m.Approved > floor:
			t.ended[m.ID] = theyReacted
		case m.Gone > floor:
			t.ended[m.ID] = deleted
		case !item.Holds(m.ID) && slices.ContainsFunc(closedAsks, func(a store.Message) bool { return r.wrote(a) && covers(a, m) }):
			t.ended[m.ID] = closed
		case !item.Holds(m.ID) && c.muted:
			t.ended[m.ID] = muted
		case !item.Holds(m.ID) && !m.Origin.Settled:
			t.ended[m.ID] = unsettled
		default:
			t.read[m.ID] = r.asMine(c, m)
			open, read = append(open, m), append(read, t.read[m.ID])
			t.names = append(t.names, r.namesAskedIn(c, m)...)
		}
	}
	for i, found := range language.Judge(t.names, read) {
		m := open[i]
		if m.Room == store.Direct {
			found = unread(found, m, false)
		}
		switch {
		case found.Confidence != language.Sure && (!item.Holds(m.ID) || m.Edited && !m.Erased):
			if t.ended[m.ID] = language.AsksNothing; item.Holds(m.ID) {
				t.ended[m.ID] = rewritten
			}
		case found.TakenBack != 0 && open[found.TakenBack].Added > floorOf(item, m):
			t.ended[m.ID] = takenBack
		default:
			t.asks = append(t.asks, ask{Message: m, Finding: found})
		}
	}
	return t
}

// asMine returns a message of mine as package language takes it, with whoever I wrote to as its reader.
func (r rules) asMine(c conversation, m store.Message) language.Message {
	read := r.asWritten(c, m)
	read.Author, read.Known, read.Trusted, read.Group = "", true, true, false
	return read
}

// askedIn returns whom a message of mine was put to: its recipients or, in a group, those it mentions or quotes.
func (r rules) askedIn(m store.Message) []string {
	asked := slices.Clone(m.To)
	if m.Room != store.NoChat && len(asked) == 0 {
		asked = slices.Clone(m.ReplyTo)
	}
	return slices.DeleteFunc(asked, func(to string) bool { return r.me.Owns(to) || to == message.Me || to == message.Everyone })
}

func (r rules) namesAskedIn(c conversation, m store.Message) (names []string) {
	if m.Room == store.Direct {
		return []string{c.nameOf(m, "").String()}
	}
	for _, to := range r.askedIn(m) {
		names = append(names, c.nameOf(m, to).String())
	}
	return names
}

// answerTo returns the first answer to my message at a place. What the guard holds counts,
// since its envelope shows that they wrote; a vacation reply or a bounce does not.
func (r rules) answerTo(c conversation, at int, floor int64) (store.Message, bool) {
	m := c.messages[at]
	asked, from := r.askedIn(m), at+1
	if m.Room == store.NoChat {
		from = 0
	}
	for _, reply := range c.messages[from:] {
		if r.wrote(reply) || reply.Added <= floor || m.Cites(reply.Envelope) {
			continue
		}
		switch m.Room {
		case store.Direct:
			return reply, true
		case store.Group:
			if slices.Contains(asked, reply.From) || reply.Cites(m.Envelope) || slices.Contains(reply.To, message.Me) ||
				slices.ContainsFunc(asked, func(to string) bool { return !reply.Sender().Empty() && c.nameOf(m, to) == reply.Sender() }) {
				return reply, true
			}
		default:
			if after(reply, m) && reply.Kind != message.Bounce && reply.Kind != message.Automatic && (slices.Contains(asked, reply.From) || r.standsIn(c, reply, m)) {
				return reply, true
			}
		}
	}
	return store.Message{}, false
}

// standsIn reports whether someone whom I did not ask is answering my mail, as an
// assistant or a help desk does, and not one that I have since sent to them.
func (r rules) standsIn(c conversation, reply, m store.Message) bool {
	toMe := slices.ContainsFunc(reply.To, r.me.Owns) || reply.Kind == message.List
	return toMe && !slices.ContainsFunc(c.messages, func(other store.Message) bool {
		return other.ID != m.ID && r.wrote(other) && after(other, m) && after(reply, other) && slices.Contains(other.To, reply.From)
	})
}

// side is whom a message of mine is to.
type side struct {
	key           string // their address, as it is stored
	name, address message.Cleared
}

func (r rules) otherSide(c conversation, m store.Message) side {
	var s side
	if asked := r.askedIn(m); m.Room == store.Direct {
		s = side{key: c.chat, name: c.nameOf(m, "")}
	} else if len(asked) > 0 {
		s = side{key: asked[0], name: c.nameOf(m, asked[0])}
	}
	if m.Room == store.NoChat || message.PhoneDigits(s.key) != "" {
		s.address = guard.Clear(message.ShownAddress(s.key))
	}
	if m.Room == store.Direct || s.key == "" {
		s.name = cmp.Or(s.name, m.Subject)
	}
	s.name = cmp.Or(s.name, s.address, message.Compose("someone")).Shorten(partLength)
	return s
}

// nameOf returns what someone whom m is to last called themselves, or else what m calls them.
// With no address, it is whoever else writes in the conversation.
func (c conversation) nameOf(m store.Message, address string) message.Cleared {
	for _, other := range slices.Backward(c.messages) {
		if name := other.Names[other.From]; !name.Empty() && (other.From == address || address == "" && !other.Sent) {
			return name
		}
	}
	if name, ok := strings.CutSuffix(address, "@export"); ok {
		return guard.Clear(name)
	}
	return m.Names[address]
}

// waitingContext says whom I asked, and anything that should make me look before I chase.
func (r rules) waitingContext(c conversation, who message.Cleared, shown ask) message.Cleared {
	if !c.person.about.Empty() {
		who = message.Compose("%s (%s)", who, c.person.about)
	}
	if len(r.askedIn(shown.Message)) > 1 {
		who = message.Compose("%s and others", who)
	}
	context := message.Compose("You asked %s%s.", who, whereIs(shown.Message))
	for _, notice := range []struct {
		kind  message.Kind
		words message.Phrase
	}{{message.Bounce, "%s A delivery or read report came back on %s."}, {message.Automatic, "%s An automatic reply came on %s."}} {
		if i := slices.IndexFunc(c.messages, func(m store.Message) bool { return m.Kind == notice.kind && !r.wrote(m) && after(m, shown.Message) }); i >= 0 {
			context = message.Compose(notice.words, context, r.clock(c.messages[i].Time))
		}
	}
	if !c.person.wrote.IsZero() {
		context = message.Compose("%s It may have been answered elsewhere: they wrote to you on %s.", context, r.clock(c.person.wrote))
	}
	return context
}
