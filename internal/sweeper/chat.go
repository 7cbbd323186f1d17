package sweeper

import (
	"slices"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

const (
	// chatStretch is how much of a chat is judged. It outlasts any outage, since
	// WhatsApp drops a device that has been away for 30 days.
	chatStretch = 45 * 24 * time.Hour

	rewritten = "its text, as it now reads, asks nothing of you"
)

// chatTurn judges a chat. item is its live item, or zero.
func (r rules) chatTurn(c conversation, item store.Item) turn {
	t := newTurn()
	room := newRoom(c.messages)
	closedAsks := closedAsks(c)
	var inbound []int // their places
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
		case !item.Holds(m.ID) && r.mutes(c, m):
			t.ended[m.ID] = muted
		case !item.Holds(m.ID) && !m.Ready():
			t.ended[m.ID] = unsettled
		default:
			inbound = append(inbound, i)
		}
	}
	t.names = r.me.Names
	for i, found := range r.judgeChat(c, room, inbound, t.read) {
		switch m := c.messages[inbound[i]]; {
		case found.Confidence == language.None && (!item.Holds(m.ID) || m.Edited && !m.Erased):
			if t.ended[m.ID] = found.Reason; item.Holds(m.ID) {
				t.ended[m.ID] = rewritten
			}
		case found.TakenBack != 0 && c.messages[inbound[found.TakenBack]].Added > floorOf(item, m):
			t.ended[m.ID] = whyEnded(found)
		default:
			t.asks = append(t.asks, ask{Message: m, Finding: found})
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
		if own.Added > floor && !own.Aside(m.Envelope) && (own.Cites(m.Envelope) || i > at && !m.Cites(own.Envelope) && (r.direct || !r.toAnother(own, m.From))) {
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
