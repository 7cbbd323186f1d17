package briefing

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// thread is a conversation from some message on. It is read afresh for each negative claim,
// so that no mistake or delay of the sweep's can become a reported silence.
type thread struct {
	start store.Message
	later []store.Message
	known map[string]bool // the ids of all its messages
}

func readThread(tx *store.Tx, start store.Message) (thread, error) {
	t := thread{start: start, known: map[string]bool{}}
	var since time.Time
	if start.Room != store.NoChat {
		since = start.Time
	}
	all, err := tx.MessagesFrom(start.Conversation, since)
	for _, m := range all {
		if t.known[m.MessageID] = true; follows(m, start) {
			t.later = append(t.later, m)
		}
	}
	return t, err
}

// follows trusts what a message cites before its date, since clocks disagree. An export has only minutes.
func follows(m, earlier store.Message) bool {
	if m.ID == earlier.ID || earlier.Cites(m.Envelope) {
		return false
	}
	return m.Cites(earlier.Envelope) || m.Time.After(earlier.Time) || m.Time.Equal(earlier.Time) && (m.Room == store.NoChat || m.ID > earlier.ID)
}

// unread says which later message was not read, if any was not.
func (t thread) unread() claim.Text {
	if t.start.Behind {
		return claim.Words("is counted there, and could not be fetched")
	}
	for _, m := range t.later {
		at := slices.Index(m.References, t.start.MessageID)
		switch {
		case m.Held:
			return claim.Words("is held by the guard")
		case m.Form == message.Sealed:
			return claim.Words("could not be decrypted")
		case m.Room == store.NoChat && at >= 0 && slices.ContainsFunc(m.References[at:], func(id string) bool { return !t.known[id] }):
			return claim.Words("is cited there, and is in no folder that is read")
		}
	}
	return claim.Text{}
}

// check looks at every source where the thread could go on with a person, and admits what it could not read.
// about names the thread for a caveat.
func (g *gatherer) check(t thread, with person, about claim.Text, d *digest) claim.Check {
	addresses := with.everyAddress()
	c := claim.Check{Now: g.now}
	live := false
	for _, s := range g.coverage.Sources {
		if !s.Snapshot && (t.start.Room == store.NoChat && isMail(s) || s.Channel == t.start.Origin.Channel || slices.ContainsFunc(addresses, s.Reaches)) {
			c.Sources = append(c.Sources, s)
			live = live || s.Name == t.start.Origin.Source || slices.ContainsFunc(t.later, func(m store.Message) bool { return m.Origin.Source == s.Name })
		}
	}
	if !live {
		own, _ := g.coverage.Source(t.start.Origin.Source) // one that has left the settings has only its name
		c.Sources = slices.Insert(c.Sources, 0, own)
		d.admit(g.bygone(own))
	}
	if why := t.unread(); !why.Empty() {
		c.Unread = true
		d.admit(caveat{
			key: fmt.Sprint(threadKey, t.start.ID), about: claim.Words("the thread of %s", about),
			text: claim.Words("A later message in the thread of %s %s", about, why), check: claim.Words("read that thread"),
		})
	}
	return c
}

// lastWord says who last wrote in a thread, apart from whoever started it.
func (g *gatherer) lastWord(t thread) claim.Text {
	for _, m := range slices.Backward(t.later) {
		day := g.dayOf(m.Time)
		switch mine := g.wrote(m); {
		case m.Held, mine && g.wrote(t.start), m.From == t.start.From:
		case !m.Kind.Deliberate():
			return claim.Words("an automatic message followed on %s", day)
		case mine && mail.SplitSubject(m.Subject.String()).Forward:
			return claim.Words("you forwarded it on %s", day)
		case mine:
			return claim.Words("you wrote in it on %s", day)
		default:
			return claim.Words("%s wrote in it on %s", g.author(m).text, day)
		}
	}
	return claim.Text{}
}

// elsewhere says when, after an ask, whoever owes the answer wrote to the other in another conversation.
// People have more addresses than their files show, and colleagues answer for them, so a name or the subject will do.
func (g *gatherer) elsewhere(tx *store.Tx, t thread, with person) (claim.Text, error) {
	addresses, iAsked := with.everyAddress(), g.wrote(t.start)
	name := with.text.Plain()
	if with.page == "" {
		name = ""
	}
	near, err := tx.MailNear(t.start, addresses, name)
	if err != nil {
		return claim.Text{}, err
	}
	for _, m := range near {
		parties := []string{m.From}
		if !iAsked {
			parties = m.To
		}
		theirs := slices.ContainsFunc(parties, func(a string) bool {
			return slices.Contains(addresses, a) || name != "" && nameKey(m.Names[a].String()) == nameKey(name)
		})
		if g.wrote(m) == iAsked || !m.Kind.Deliberate() || !theirs && !sameSubject(m, t.start) {
			continue
		}
		where := claim.Link(claim.Words("elsewhere"), linkTo(m))
		switch {
		case iAsked:
			return claim.Words("%s wrote to you %s on %s", g.author(m).text, where, g.dayOf(m.Time)), nil
		case theirs:
			return claim.Words("you wrote to them %s on %s", where, g.dayOf(m.Time)), nil
		}
		return claim.Words("you wrote of it %s on %s", where, g.dayOf(m.Time)), nil
	}
	var at time.Time
	format := message.Phrase("you wrote to them in a chat on %s")
	if iAsked {
		format = "they wrote to you elsewhere on %s"
		at, err = tx.HeardFrom(addresses, t.start.Time, t.start.Conversation)
	} else {
		var chat store.Message
		chat, err = tx.ChatTo(addresses, t.start.Time, t.start.Conversation)
		at = chat.Time
	}
	if at.IsZero() {
		return claim.Text{}, err
	}
	return claim.Words(format, g.dayOf(at)), err
}

// sameSubject is true of two mails with one subject.
func sameSubject(a, b store.Message) bool {
	subject := subjectOf(a).String()
	return a.Room == store.NoChat && b.Room == store.NoChat && subject != "" && strings.EqualFold(subject, subjectOf(b).String())
}
