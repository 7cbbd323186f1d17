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
		case m.Approved > floor && m.Room == store.Direct: // in a group it may be anyone's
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
	if asked := r.askedIn(m); len(asked) > 0 && m.Room != store.Direct {
		read.Author = slices.Min(asked) // "never mind" to one person takes nothing back from another
	}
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
	for word := range strings.FieldsSeq(m.Body.String()) {
		if m.Room == store.Group && word[0] == '@' { // whoever has not written yet has no other name
			names = append(names, word)
		}
	}
	return names
}

// answerTo returns the first answer to my message at a place. What the guard holds counts,
// since its envelope shows that they wrote; a vacation reply or a bounce does not.
func (r rules) answerTo(c conversation, at int, floor int64) (store.Message, bool) {
	m := c.messages[at]
	if m.Room == store.NoChat {
		reply, _ := r.mailAnswerTo(c, m, floor)
		return reply, reply.ID != 0
	}
	asked := r.askedIn(m)
	if m.Room == store.Group && len(asked) == 0 {
		return store.Message{}, false
	}
	var names []message.Cleared
	for _, to := range asked {
		names = append(names, c.nameOf(m, to))
	}
	for _, reply := range c.messages[at+1:] {
		if r.wrote(reply) || reply.Added <= floor || m.Cites(reply.Envelope) {
			continue
		}
		switch m.Room {
		case store.Direct:
			return reply, true
		case store.Group:
			if slices.Contains(asked, reply.From) || reply.Cites(m.Envelope) || slices.Contains(reply.To, message.Me) ||
				!reply.Sender().Empty() && slices.Contains(names, reply.Sender()) {
				return reply, true
			}
		}
	}
	return store.Message{}, false
}

// mailAnswerTo returns the reply that completes the answer to my mail, or else who has yet to give theirs.
func (r rules) mailAnswerTo(c conversation, m store.Message, floor int64) (last store.Message, outstanding []string) {
	asked := r.askedIn(m)
	var parts [][]string
	for _, reply := range c.messages {
		if r.wrote(reply) || reply.Added <= floor || !after(reply, m) || reply.Kind == message.Bounce || reply.Kind == message.Automatic {
			continue
		}
		if !slices.Contains(asked, reply.From) {
			if r.standsIn(c, reply, m) {
				return reply, nil
			}
			continue
		}
		if parts == nil {
			parts = r.partsOf(c, m, asked)
		}
		if parts = slices.DeleteFunc(parts, func(part []string) bool { return slices.Contains(part, reply.From) }); len(parts) == 0 {
			return reply, nil
		}
	}
	if parts == nil {
		return store.Message{}, asked
	}
	return store.Message{}, slices.Concat(parts...)
}

// partsOf returns the groups of a mail's readers that each owe an answer. That is one group of them
// all, unless it puts different asks to different people, or asks each to answer.
func (r rules) partsOf(c conversation, m store.Message, asked []string) (parts [][]string) {
	const most = 12
	if len(asked) < 2 || len(asked) > most {
		return [][]string{asked}
	}
	places := map[string]int{}
	for _, one := range asked {
		read := r.asMine(c, m)
		for _, other := range asked {
			if other != one {
				read.Others = append(read.Others, nameOf(m, other))
			}
		}
		found := language.Judge([]string{nameOf(m, one)}, []language.Message{read})[0]
		switch at, ok := places[found.Sentence]; {
		case found.Confidence != language.Sure:
		case ok && !found.Each:
			parts[at] = append(parts[at], one)
		default:
			places[found.Sentence], parts = len(parts), append(parts, []string{one})
		}
	}
	if parts == nil {
		return [][]string{asked}
	}
	return parts
}

// standsIn reports whether someone whom I did not write to is answering my mail, as an
// assistant or a help desk does, and not one that I have since sent to them. Whoever I only copied is a bystander.
func (r rules) standsIn(c conversation, reply, m store.Message) bool {
	toMe := slices.ContainsFunc(reply.To, r.me.Owns) || reply.Kind == message.List
	return toMe && reply.Kind.Typed() && (reply.Cites(m.Envelope) || len(reply.References) == 0) && !slices.Contains(m.Cc, reply.From) && !slices.ContainsFunc(c.messages, func(other store.Message) bool {
		return other.ID != m.ID && r.wrote(other) && after(other, m) && after(reply, other) && slices.Contains(other.To, reply.From)
	})
}

// side is whom a message of mine is to.
type side struct {
	key           string // their address, as it is stored
	name, address message.Cleared
}

// awaitedIn is [rules.askedIn] without those who have answered their part.
func (r rules) awaitedIn(c conversation, m store.Message) []string {
	if c.kind == store.Waiting && m.Room == store.NoChat {
		if _, outstanding := r.mailAnswerTo(c, m, 0); len(outstanding) > 0 {
			return outstanding
		}
	}
	return r.askedIn(m)
}

func (r rules) otherSide(c conversation, m store.Message) side {
	var s side
	if asked := r.awaitedIn(c, m); m.Room == store.Direct {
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

// namesIn returns what each sender last called themselves, and under no address the last name that is not mine.
func namesIn(messages []store.Message) map[string]message.Cleared {
	names := map[string]message.Cleared{}
	for _, m := range messages {
		if name := m.Names[m.From]; !name.Empty() {
			if names[m.From] = name; !m.Sent {
				names[""] = name
			}
		}
	}
	return names
}

// nameOf returns what someone whom m is to last called themselves, or else what m calls them.
// With no address, it is whoever else writes in the conversation.
func (c conversation) nameOf(m store.Message, address string) message.Cleared {
	if name, ok := c.names[address]; ok {
		return name
	}
	if name, ok := strings.CutSuffix(address, "@export"); ok {
		return guard.Clear(name)
	}
	return m.Names[address]
}

// waitingContext says whom I asked, and anything that should make me look before I chase.
func (r rules) waitingContext(c conversation, who message.Cleared, shown, oldest ask) message.Cleared {
	if !c.person.about.Empty() {
		who = message.Compose("%s (%s)", who, c.person.about)
	}
	if len(r.awaitedIn(c, shown.Message)) > 1 {
		who = message.Compose("%s and others", who)
	}
	context := message.Compose("You asked %s%s.", who, whereIs(shown.Message))
	if oldest.ID != shown.ID && !oldest.quote().Empty() && oldest.Expires.IsZero() {
		context = message.Compose("%s You first asked “%s”", context, oldest.quote().Shorten(partLength))
	}
	if i := slices.IndexFunc(c.messages, func(m store.Message) bool {
		return m.Room == store.NoChat && m.Kind.Typed() && !m.Held && !r.wrote(m) && after(m, shown.Message)
	}); i >= 0 {
		context = message.Compose("%s %s has written in the thread since.", context, c.messages[i].Sender().Shorten(partLength))
	}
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
