package sweeper

import (
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// breath is how soon a message must follow a bare mention to be part of it.
const breath = 5 * time.Minute

// sitting is how soon a chat message must follow another to be taken as its response.
var sitting = map[store.Room]time.Duration{store.Direct: 48 * time.Hour, store.Group: 2 * time.Hour}

// judgeChat judges the messages at some places, and notes in read how it took each.
func (r rules) judgeChat(c conversation, room room, places []int, read map[int64]language.Message) []language.Finding {
	findings := make([]language.Finding, len(places))
	var messages []language.Message
	var judged []int
	for n, i := range places {
		m := c.messages[i]
		findings[n].Reason = language.NotForMe
		// In a group, what is not for me matters only once there is an ask that it could end.
		if audience := r.audienceIn(c, i); messages != nil || audience != language.Copied {
			read[m.ID] = r.asChat(c, room, m, audience)
			messages, judged = append(messages, read[m.ID]), append(judged, n)
		}
	}
	for k, found := range language.Judge(r.me.Names, messages) {
		if found.TakenBack != 0 {
			found.TakenBack = judged[found.TakenBack]
		}
		if i := places[judged[k]]; room.direct {
			findings[judged[k]] = unread(found, c.messages[i], i == len(c.messages)-1)
		} else {
			findings[judged[k]] = r.plainlyMine(found, c.messages[i], messages[k])
		}
	}
	return findings
}

// asChat returns someone else's message as package language takes it, given how it reaches me.
func (r rules) asChat(c conversation, room room, m store.Message, audience language.Audience) language.Message {
	read := r.asWritten(c, m)
	read.Known, read.Trusted = len(room.mine) > 0, len(room.mine) > 0 || !room.direct || r.trust[m.From]
	if room.direct {
		read.Author = "" // an export and a linked device have different names for them
		return read
	}
	read.Audience, read.Others = audience, room.others(m.From)
	if read.Audience == language.Copied {
		read.Audience, read.Follows = language.Present, language.Nothing
	}
	return read
}

// audienceIn says how the message at a place reaches me. It is Copied if nothing suggests that it is for me.
func (r rules) audienceIn(c conversation, at int) language.Audience {
	const near = 3 // messages
	m := c.messages[at]
	mentions := func(m store.Message) bool { return slices.Contains(m.To, message.Me) }
	callsMe := func(other store.Message) bool {
		if other.From != m.From || other.ID == m.ID || m.Time.Sub(other.Time).Abs() > breath {
			return false
		}
		text := strings.TrimRight(other.Body.String(), "?!,:^ ")
		words := strings.Fields(text)
		bare := len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return word[0] != '@' && !language.Mentions(word, r.me.Names) })
		return bare && (mentions(other) || text[0] != '@')
	}
	aimless := len(m.To)+len(m.ReplyTo) == 0
	switch text := m.Body.String(); {
	case m.Room == store.Direct, mentions(m), len(m.To) == 0 && slices.Contains(m.ReplyTo, message.Me):
		return language.Addressed
	case aimless && slices.ContainsFunc(c.messages[max(0, at-near):min(len(c.messages), at+near+1)], callsMe):
		return language.Addressed
	case slices.Contains(m.To, message.Everyone), (len(m.To) == 0 || !strings.HasPrefix(text, "@")) && language.Mentions(text, r.me.Names):
		return language.Unlisted // it is judged, and doubted unless it speaks to me
	}
	if before, ok := c.before(m); ok && aimless && before.Sent && (len(before.To)+len(before.ReplyTo) == 0 || slices.Contains(slices.Concat(before.To, before.ReplyTo), m.From)) {
		return language.Present
	}
	return language.Copied
}

// plainlyMine leaves a group's ask standing only if it is for me.
func (r rules) plainlyMine(found language.Finding, m store.Message, as language.Message) language.Finding {
	if found.Confidence == language.Sure && slices.Contains(m.To, message.Me) && !found.ByName && spokenOf(as.Words, found.Sentence) {
		return found.Doubted("it mentions you only in passing")
	} else if found.Confidence == language.None || as.Audience == language.Addressed {
		return found
	}
	hasMyName := func(name string) bool {
		given, _, _ := strings.Cut(name, " ")
		return language.Mentions(given, r.me.Names)
	}
	switch {
	case as.Audience == language.Present && as.Follows == language.Nothing:
	case found.ByName && slices.ContainsFunc(as.Others, hasMyName):
		return found.Doubted("someone else in the group has your name")
	case found.ByName, slices.Contains(m.To, message.Everyone), as.Follows != language.Nothing && found.Confidence == language.Sure:
		return found
	}
	return language.Finding{Reason: language.NotForMe}
}

// spokenOf reports whether every mention stands within some sentence other than the ask, as in "Thanks to @Sam for this! Who is next?"
func spokenOf(text, ask string) bool {
	const nameWords = 3
	for _, s := range language.Prose(text) {
		before, after, mentions := strings.Cut(s.Text, "@")
		lead := strings.Fields(before)
		greets := len(lead) == 1 && len(language.Prose(lead[0]+",")) == 0 // prose leaves a greeting out
		if mentions && (s.Text == ask || len(lead) == 0 || greets || strings.HasSuffix(before, ", ") || len(strings.Fields(after)) < nameWords) {
			return false
		}
	}
	return slices.ContainsFunc(language.Prose(text), func(s language.Sentence) bool { return strings.Contains(s.Text, " @") })
}

// unread finds a reason to look at a direct message that has no words to judge.
func unread(found language.Finding, m store.Message, last bool) language.Finding {
	switch {
	case found.Confidence != language.None || m.Erased:
	case m.Form == message.Poll:
		question, _, _ := strings.Cut(m.Body.String(), "\n")
		return language.Finding{Confidence: language.Sure, Want: language.Decision, Sentence: question, Reason: "is a poll"}
	case last && m.Form == message.Voice:
		return language.Finding{Confidence: language.Unsure, Reason: "is a voice note, and its content was not read"}
	case last && m.Form == message.Sealed:
		return language.Finding{Confidence: language.Unsure, Reason: "could not be decrypted, so its content was not read"}
	}
	return found
}
