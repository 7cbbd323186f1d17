package sweeper

import (
	"slices"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Why a message of mine waits for nothing.
const (
	theyReplied    = "they replied"
	theyReacted    = "they reacted to it"
	theyAreBlocked = "their answer would not be seen, since they are blocked"
	toNobody       = "to nobody in particular"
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
		if !m.By(r.me) {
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
		case r.unheard(c, m):
			t.ended[m.ID] = theyAreBlocked
		case m.Approved > floor:
			t.ended[m.ID] = theyReacted
		case m.Gone > floor:
			t.ended[m.ID] = deleted
		case !item.Holds(m.ID) && slices.ContainsFunc(closedAsks, func(a store.Message) bool { return a.By(r.me) && covers(a, m) }):
			t.ended[m.ID] = closed
		case !item.Holds(m.ID) && c.muted:
			t.ended[m.ID] = muted
		case !item.Holds(m.ID) && !m.Ready():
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

// unheard reports whether someone whom I asked is blocked, so that their silence shows nothing.
func (r rules) unheard(c conversation, m store.Message) bool {
	return slices.ContainsFunc(append(r.askedIn(m), c.chat), func(address string) bool { return address != "" && message.Among(r.blocked, address) })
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
		return m.Room == store.NoChat && m.Kind.Typed() && !m.Held && !m.By(r.me) && after(m, shown.Message)
	}); i >= 0 {
		context = message.Compose("%s %s has written in the thread since.", context, c.messages[i].Sender().Shorten(partLength))
	}
	for _, notice := range []struct {
		kind  message.Kind
		words message.Phrase
	}{{message.Bounce, "%s A delivery or read report came back on %s."}, {message.Automatic, "%s An automatic reply came on %s."}} {
		if i := slices.IndexFunc(c.messages, func(m store.Message) bool { return m.Kind == notice.kind && !m.By(r.me) && after(m, shown.Message) }); i >= 0 {
			context = message.Compose(notice.words, context, r.clock(c.messages[i].Time))
		}
	}
	if !c.person.wrote.IsZero() {
		context = message.Compose("%s It may have been answered elsewhere: they wrote to you on %s.", context, r.clock(c.person.wrote))
	}
	return context
}
