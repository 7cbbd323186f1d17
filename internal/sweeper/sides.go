package sweeper

import (
	"cmp"
	"slices"
	"strings"

	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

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
	if m.Room == store.NoChat {
		return names
	}
	for word := range strings.FieldsSeq(m.Body.String()) {
		if word[0] == '@' { // whoever has not written yet has no other name
			names = append(names, word)
		}
	}
	return names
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
	if m.Room == store.NoChat || message.IsMailAddress(s.key) || message.PhoneDigits(s.key) != "" {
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
