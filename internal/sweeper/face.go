package sweeper

import (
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

// face returns what an item says about its asks: the latest of the surest, and
// the age of the oldest. before is what it said until now.
func face(asks []ask, before store.Face) store.Face {
	shown := asks[0]
	var ids []int64
	for _, a := range asks {
		ids = append(ids, a.ID)
		if a.Confidence >= shown.Confidence {
			shown = a
		}
	}
	slices.Sort(ids)
	f := store.Face{
		Asks: ids, Message: shown.ID, Since: asks[0].Time,
		Ask: shown.quote(), Context: contextOf(shown, asks[0]), Reason: shown.Reason,
		Source: shown.Origin.Source, Channel: shown.Origin.Channel, Domain: shown.Origin.Domain, URL: shown.Origin.Link,
	}
	if shown.Confidence == language.None { // listed under other settings, and kept
		f.Ask, f.Reason = before.Ask, before.Reason
	}
	return f
}

// quote returns the asking sentence.
func (a ask) quote() message.Cleared {
	if sentence := a.Body.Excerpt(a.Sentence); !sentence.Empty() {
		return sentence.Shorten(askLength)
	}
	return a.Subject
}

// contextOf returns one sentence on who wants what.
func contextOf(shown, oldest ask) message.Cleared {
	who := shown.Sender().Shorten(partLength)
	if _, domain, _ := strings.Cut(shown.From, "@"); who != shown.Address && !isWebmail(domain) {
		who = message.Compose("%s at %s", who, shown.Address.Excerpt(domain))
	}
	about := shown.Subject.Excerpt(mail.SplitSubject(shown.Subject.String()).Base).Shorten(partLength)
	if !about.Empty() {
		about = message.Compose(" about “%s”", about)
	}
	if oldest.ID != shown.ID && oldest.From == shown.From && !oldest.quote().Empty() {
		return message.Compose("%s has written again%s, having first asked “%s”", who, about, oldest.quote().Shorten(partLength))
	}
	return message.Compose(wants[shown.Want], who, about)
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
