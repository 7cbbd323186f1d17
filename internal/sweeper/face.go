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
	f := store.Face{
		Asks: ids, Message: shown.ID, Since: asks[0].Time, Fleeting: !shown.Expires.IsZero(),
		Ask: shown.quote(), Context: r.contextOf(c.person, shown, asks[0]), Reason: shown.Reason,
		Source: shown.Origin.Source, Channel: shown.Origin.Channel, Domain: shown.Origin.Domain, URL: shown.Origin.Link,
	}
	if shown.Room != store.NoChat {
		f.Who = c.person.name
	}
	if digits := message.PhoneDigits(c.chat); digits != "" {
		f.URL = "https://wa.me/" + digits
	}
	if shown.Confidence == language.None { // listed under other settings or before its text disappeared, and kept
		f.Ask, f.Reason = before.Ask, before.Reason
	}
	if shown.Erased {
		f.Ask = message.Cleared{}
	}
	return f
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
	if _, domain, _ := strings.Cut(shown.From, "@"); !p.about.Empty() {
		who = message.Compose("%s (%s)", who, p.about)
	} else if shown.Room == store.NoChat && who != shown.Address && !isWebmail(domain) {
		who = message.Compose("%s at %s", who, shown.Address.Excerpt(domain))
	}
	var where message.Cleared
	switch about := shown.Subject.Excerpt(mail.SplitSubject(shown.Subject.String()).Base).Shorten(partLength); {
	case shown.Room == store.Group && !about.Empty():
		where = message.Compose(" in the WhatsApp group “%s”", shown.Subject.Shorten(partLength))
	case shown.Room == store.Group:
		where = message.Compose(" in a WhatsApp group")
	case shown.Room == store.Direct:
		where = message.Compose(" on WhatsApp")
	case !about.Empty():
		where = message.Compose(" about “%s”", about)
	}
	context := message.Compose(wants[shown.Want], who, where)
	switch {
	case shown.Erased:
		context = message.Compose("%s asked something%s, in a message whose text is gone.", who, where)
	case shown.Form == message.Voice:
		context = message.Compose("%s sent a voice note%s, and its content was not read.", who, where)
	case shown.Form == message.Sealed:
		context = message.Compose("%s sent a message%s that could not be decrypted, so its content was not read.", who, where)
	case oldest.ID != shown.ID && oldest.From == shown.From && !oldest.quote().Empty() && oldest.Expires.IsZero():
		context = message.Compose("%s has written again%s, having first asked “%s”", who, where, oldest.quote().Shorten(partLength))
	}
	if p.wrote.IsZero() {
		return context
	}
	other, when := message.Compose("by mail"), message.Compose(message.Phrase(p.wrote.In(r.now.Location()).Format("2006-01-02 at 15:04")))
	if shown.Room == store.NoChat {
		other = message.Compose("on WhatsApp")
	}
	return message.Compose("%s It may have been answered %s: you wrote to them there on %s.", context, other, when)
}

var wants = map[language.Want]message.Phrase{
	language.Question: "%s has a question%s.",
	language.Request:  "%s has a request%s.",
	language.Decision: "%s wants your decision%s.",
	language.Chaser:   "%s is chasing an answer%s.",
}

// isWebmail reports whether a domain says nothing about who a person is.
func isWebmail(domain string) bool {
	brand, _, _ := strings.Cut(domain, ".")
	return slices.Contains([]string{
		"gmail", "googlemail", "outlook", "hotmail", "live", "yahoo", "icloud", "me", "aol", "fastmail", "proton", "protonmail", "gmx",
	}, brand)
}
