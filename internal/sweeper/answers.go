package sweeper

import (
	"slices"

	"brainsd/internal/language"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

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
		if reply.By(r.me) || reply.Added <= floor || m.Cites(reply.Envelope) || reply.Aside(m.Envelope) {
			continue
		}
		if m.Room == store.Direct || slices.Contains(asked, reply.From) || reply.Cites(m.Envelope) || slices.Contains(reply.To, message.Me) ||
			!reply.Sender().Empty() && slices.Contains(names, reply.Sender()) {
			return reply, true
		}
	}
	return store.Message{}, false
}

// mailAnswerTo returns the reply that completes the answer to my mail, or else who has yet to give theirs.
func (r rules) mailAnswerTo(c conversation, m store.Message, floor int64) (last store.Message, outstanding []string) {
	asked := r.askedIn(m)
	var parts [][]string
	for _, reply := range c.messages {
		if reply.By(r.me) || reply.Added <= floor || !after(reply, m) || reply.Kind == message.Bounce || reply.Kind == message.Automatic {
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
		return other.ID != m.ID && other.By(r.me) && after(other, m) && after(reply, other) && slices.Contains(other.To, reply.From)
	})
}
