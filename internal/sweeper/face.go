package sweeper

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Lengths, in characters, of what an item quotes.
const (
	askLength  = 1000
	partLength = 100
)

// shownOf returns the latest of the surest asks.
func shownOf(asks []ask) ask {
	shown := asks[0]
	for _, a := range asks {
		if a.Confidence >= shown.Confidence {
			shown = a
		}
	}
	return shown
}

// face returns what an item says about its asks: the one that is shown, and the
// age of the oldest. before is what it said until now.
func (r rules) face(c conversation, asks []ask, before store.Face) store.Face {
	shown := shownOf(asks)
	var ids []int64
	for _, a := range asks {
		ids = append(ids, a.ID)
	}
	slices.Sort(ids)
	f := c.faceOf(shown.Message)
	f.Asks, f.Since, f.Ask, f.Reason = ids, asks[0].Time, shown.quote(), shown.Reason
	f.Chasers, f.Usual, f.Tracked = chasersIn(c, asks), before.Usual, c.person.tracked
	for _, a := range asks {
		if !a.Due.IsZero() {
			f.Due = a.Due
		}
	}
	if shown.Room != store.NoChat {
		f.Who = c.person.name
	}
	if c.kind == store.Waiting {
		other := r.otherSide(c, shown.Message)
		f.Mine, f.Who, f.Address = true, cmp.Or(c.person.name, other.name), other.address
		f.Context = r.waitingContext(c, f.Who, shown, asks[0])
	} else {
		f.Context = r.contextOf(c.person, shown, asks[0])
	}
	if shown.Confidence == language.None { // listed under other settings or before its text disappeared, and kept
		f.Ask, f.Reason = before.Ask, before.Reason
	}
	if shown.Erased {
		f.Ask = message.Cleared{}
	}
	return f
}

// faceOf returns what an item says about where a message is.
func (c conversation) faceOf(m store.Message) store.Face {
	f := store.Face{
		Asks: []int64{m.ID}, Message: m.ID, Since: m.Time, Fleeting: !m.Expires.IsZero(),
		Source: m.Origin.Source, Channel: m.Origin.Channel, Domain: m.Origin.Domain, URL: m.Origin.Link,
	}
	f.URL = cmp.Or(message.ChatLink(c.chat), f.URL)
	return f
}

// chasersIn counts the times that someone came back to ask again. A burst of questions is one ask.
func chasersIn(c conversation, asks []ask) (n int) {
	const pause = 3 * time.Hour
	last := map[string]time.Time{}
	for _, a := range asks {
		// "Any news?" may also open a conversation.
		goesOn := a.Room == store.NoChat && slices.ContainsFunc(c.messages, func(m store.Message) bool { return m.From == a.From && m.Time.Before(a.Time) })
		if before, ok := last[a.From]; a.Want == language.Chaser && (ok || goesOn) || ok && a.Time.Sub(before) >= pause {
			n++
		}
		last[a.From] = a.Time
	}
	return n
}

// quote returns the asking sentence.
func (a ask) quote() message.Cleared {
	if sentence := a.Body.Excerpt(a.Sentence); !sentence.Empty() || a.Room != store.NoChat {
		return sentence.Shorten(askLength)
	}
	return a.Subject
}

// contextOf says who wants what, and whether I have written to them elsewhere since.
func (r rules) contextOf(p person, shown, oldest ask) message.Cleared {
	who := cmp.Or(p.name, shown.Sender().Shorten(partLength))
	if shown.Kind == message.Posted {
		return message.Compose("%s awaits your reply%s, says an agent.", who, whereIs(shown.Message))
	}
	if _, domain, _ := strings.Cut(shown.From, "@"); !p.about.Empty() {
		who = message.Compose("%s (%s)", who, p.about)
	} else if shown.Room == store.NoChat && who != shown.Address && !mail.IsWebmail(domain) {
		who = message.Compose("%s at %s", who, shown.Address.Excerpt(domain))
	}
	where := whereIs(shown.Message)
	context := message.Compose(wants[shown.Want], who, where)
	switch {
	case shown.Erased:
		context = message.Compose("%s asked something%s, in a message whose text is gone.", who, where)
	case !shown.context.Empty():
		context = message.Compose("%s (The model's words.)", shown.context)
	case shown.Form == message.Voice:
		context = message.Compose("%s sent a voice note%s, and its content was not read.", who, where)
	case shown.Form == message.Sealed:
		context = message.Compose("%s sent a message%s that could not be decrypted, so its content was not read.", who, where)
	case oldest.ID != shown.ID && oldest.From == shown.From && !oldest.quote().Empty() && oldest.Expires.IsZero():
		context = message.Compose("%s has written again%s, having first asked “%s”", who, where, oldest.quote().Shorten(partLength))
	}
	if shown.Behind {
		context = message.Compose("%s Its thread could not be read to the end, so you may have answered.", context)
	}
	if p.wrote.IsZero() {
		return context
	}
	return message.Compose("%s It may have been answered %s: you wrote to them there on %s.", context, p.there, r.clock(p.wrote))
}

func serviceName(channel string) message.Cleared {
	return message.Compose(message.Phrase(config.ChannelName(channel)))
}

func (r rules) clock(t time.Time) message.Cleared {
	return message.Compose(message.Phrase(t.In(r.now.Location()).Format("2006-01-02 at 15:04")))
}

// whereIs returns the end of a sentence that says what a mail is about, or where a chat is.
func whereIs(m store.Message) message.Cleared {
	service := serviceName(m.Origin.Channel)
	switch about := m.Subject.Excerpt(mail.SplitSubject(m.Subject.String()).Base).Shorten(partLength); {
	case m.Room == store.Group && m.Origin.Channel != config.WhatsAppName && strings.HasPrefix(m.Subject.String(), "#"):
		return message.Compose(" in %s on %s", m.Subject.Shorten(partLength), service)
	case m.Room == store.Group && !about.Empty():
		return message.Compose(" in the %s group “%s”", service, m.Subject.Shorten(partLength))
	case m.Room == store.Group:
		return message.Compose(" in a %s group", service)
	case m.Room == store.Direct:
		return message.Compose(" on %s", service)
	case !about.Empty():
		return message.Compose(" about “%s”", about)
	}
	return message.Cleared{}
}

var wants = map[language.Want]message.Phrase{
	language.Question: "%s has a question%s.",
	language.Request:  "%s has a request%s.",
	language.Decision: "%s wants your decision%s.",
	language.Chaser:   "%s is chasing an answer%s.",
}
