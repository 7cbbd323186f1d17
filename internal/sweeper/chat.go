package sweeper

import (
	"slices"
	"strings"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

const (
	// chatStretch is how much of a chat is judged. It outlasts any outage, since
	// WhatsApp drops a device that has been away for 30 days.
	chatStretch = 45 * 24 * time.Hour
	// breath is how soon a message must follow a bare mention to be part of it.
	breath = 5 * time.Minute

	rewritten = "its text, as it now reads, asks nothing of you"
	notForMe  = "not plainly for you"
)

// chatTurn judges a chat. item is its live item, or zero.
func (r rules) chatTurn(c conversation, item store.Item) turn {
	t := turn{ended: map[int64]string{}, replies: map[int64]store.Message{}}
	room := newRoom(c.messages)
	closedAsks := closedAsks(c)
	var inbound []store.Message
	for i, m := range c.messages {
		if m.Sent {
			continue
		}
		floor := floorOf(item, m)
		switch reply, replied := room.replyTo(i, floor); {
		case m.Held:
			t.ended[m.ID] = held
		case replied:
			t.ended[m.ID], t.replies[m.ID] = answered, reply
		case m.Approved > floor:
			t.ended[m.ID] = approved
		case m.Gone > floor:
			t.ended[m.ID] = deleted
		case !item.Holds(m.ID) && slices.ContainsFunc(closedAsks, func(a store.Message) bool { return covers(a, m) || room.direct && m.Time.Before(a.Time) }):
			t.ended[m.ID] = closed
		case !item.Holds(m.ID) && !m.Origin.Settled:
			t.ended[m.ID] = unsettled
		default:
			inbound = append(inbound, m)
		}
	}
	for i, found := range r.judgeChat(inbound, room) {
		switch m := inbound[i]; {
		case found.Confidence == language.None && (!item.Holds(m.ID) || m.Edited && !m.Erased):
			if t.ended[m.ID] = found.Reason; item.Holds(m.ID) {
				t.ended[m.ID] = rewritten
			}
		case found.TakenBack != 0 && inbound[found.TakenBack].Added > floorOf(item, m):
			t.ended[m.ID] = takenBack
		default:
			t.asks = append(t.asks, ask{m, found})
		}
	}
	t.noteSkipped(c)
	return t
}

// room is a chat's messages, and who is in it.
type room struct {
	messages []store.Message
	direct   bool
	mine     []int             // the places of my messages
	names    map[string]string // of the others, by address
}

func newRoom(messages []store.Message) room {
	r := room{messages: messages, names: map[string]string{}}
	for i, m := range messages {
		if r.direct = m.Room == store.Direct; m.Sent { // even if I have deleted it since
			r.mine = append(r.mine, i)
		} else if name := m.Names[m.From]; !name.Empty() {
			r.names[m.From] = name.String()
		}
	}
	return r
}

// replyTo returns my first message after the one at a place that is not plainly to someone else.
func (r room) replyTo(at int, floor int64) (store.Message, bool) {
	m := r.messages[at]
	after, _ := slices.BinarySearch(r.mine, at)
	for _, i := range r.mine[max(0, after-1):] {
		own := r.messages[i]
		// Clocks disagree, so what a message quotes counts for more than its time.
		if own.Added > floor && (own.Cites(m.Envelope) || i > at && !m.Cites(own.Envelope) && (r.direct || !r.toAnother(own, m.From))) {
			return own, true
		}
	}
	return store.Message{}, false
}

func (r room) toAnother(own store.Message, asker string) bool {
	named := slices.DeleteFunc(slices.Concat(own.To, own.ReplyTo), func(address string) bool { return address == message.Me })
	if slices.ContainsFunc(named, func(a string) bool {
		return a == asker || a == message.Everyone || r.names[a] != "" && r.names[a] == r.names[asker]
	}) {
		return false
	}
	text, name := own.Body.String(), []string{r.names[asker]}
	if language.Mentions(text, name) || len(own.ReplyTo) == 0 && language.OpensWithAnswer(text) {
		return false
	}
	return len(named) > 0 || language.SpeaksToOther(text, name, r.others(asker))
}

// others returns the names of everyone but me and one more.
func (r room) others(but string) (names []string) {
	for address, name := range r.names {
		if address != but {
			names = append(names, name)
		}
	}
	return names
}

// judgeChat hands package language what may be for me. In a group, that is judged
// sender by sender, since the rest is other conversations.
func (r rules) judgeChat(inbound []store.Message, room room) []language.Finding {
	findings := make([]language.Finding, len(inbound))
	bySender := map[string][]int{}
	for i, m := range inbound {
		if findings[i].Reason = notForMe; room.direct {
			m.From = ""
		}
		bySender[m.From] = append(bySender[m.From], i)
	}
	for sender, places := range bySender {
		var messages []language.Message
		var judged []int
		for n, i := range places {
			m := inbound[i]
			next := language.Message{Words: m.Body.String(), Known: len(room.mine) > 0, Trusted: len(room.mine) > 0 || !room.direct || r.trust[m.From]}
			if !room.direct {
				if next.Audience = r.audienceIn(m, inbound[places[max(0, n-1)]], inbound[places[min(n+1, len(places)-1)]]); next.Audience == language.Copied && messages == nil {
					continue // nothing is asked yet that it could take back
				}
				next.Others = room.others(sender)
			}
			messages, judged = append(messages, next), append(judged, i)
		}
		for n, found := range language.Judge(r.me.Names, messages) {
			if found.TakenBack != 0 {
				found.TakenBack = judged[found.TakenBack]
			}
			m := inbound[judged[n]]
			if room.direct {
				findings[judged[n]] = unread(found, m, m.ID == room.messages[len(room.messages)-1].ID)
			} else {
				findings[judged[n]] = r.plainlyMine(found, m, messages[n])
			}
		}
	}
	return findings
}

// audienceIn says how a group's message reaches me. beside is its sender's messages before and after it.
func (r rules) audienceIn(m store.Message, beside ...store.Message) language.Audience {
	mentions := func(m store.Message) bool { return slices.Contains(m.To, message.Me) }
	callsMe := func(other store.Message) bool {
		text := strings.TrimRight(other.Body.String(), "?!,:^ ")
		words := strings.Fields(text)
		bare := len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !language.Mentions(word, r.me.Names) && word[0] != '@' })
		return bare && other.ID != m.ID && m.Time.Sub(other.Time).Abs() <= breath && (mentions(other) || text[0] != '@')
	}
	switch text := m.Body.String(); {
	case mentions(m), len(m.To) == 0 && slices.Contains(m.ReplyTo, message.Me):
		return language.Addressed
	case len(m.To)+len(m.ReplyTo) == 0 && slices.ContainsFunc(beside, callsMe):
		return language.Addressed
	case slices.Contains(m.To, message.Everyone), language.Mentions(text, r.me.Names) && (len(m.To) == 0 || !strings.HasPrefix(text, "@")):
		return language.Unlisted // it is judged, and doubted unless it speaks to me
	}
	return language.Copied
}

// plainlyMine leaves a group's ask standing only if it is for me.
func (r rules) plainlyMine(found language.Finding, m store.Message, as language.Message) language.Finding {
	if found.Confidence == language.None || as.Audience == language.Addressed {
		return found
	}
	if !found.ByName && as.Audience == language.Unlisted && language.Calls(found.Sentence, r.me.Names) {
		as.Audience = language.Addressed
		again := language.Judge(r.me.Names, []language.Message{as})[0]
		found.Confidence, found.Reason, found.ByName = again.Confidence, again.Reason, true
	}
	namesakes := slices.DeleteFunc(slices.Clone(as.Others), func(name string) bool {
		given, _, _ := strings.Cut(name, " ")
		return !language.Mentions(given, r.me.Names)
	})
	switch {
	case found.ByName && len(namesakes) > 0:
		return found.Doubted("someone else in the group has your name")
	case found.ByName, slices.Contains(m.To, message.Everyone):
		return found
	}
	return language.Finding{Reason: notForMe}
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
