package emaillog

import (
	"slices"

	"brainsd/internal/mail"
	"brainsd/internal/message"
)

// union is a logged thread joined with another export.
type union struct {
	letters         []message.Letter
	added, improved int
}

func join(logged, export []message.Letter) union {
	var all mail.Distinct[message.Letter]
	all.Merge(logged, fingerprint)
	added, improved := all.Merge(export, fingerprint)
	// Where each has messages that the other lacks, only their dates can order them.
	if added > 0 && len(all.Kept) > len(export) && !slices.ContainsFunc(all.Kept, func(m message.Letter) bool { return m.Date.IsZero() }) {
		slices.SortStableFunc(all.Kept, func(a, b message.Letter) int { return a.Date.Compare(b.Date) })
	}
	return union{all.Kept, added, improved}
}

// traits is what two exports of one thread are likely to have in common.
type traits struct {
	ids, topics     map[string]bool
	senders, people map[string]bool // other than the user
}

func traitsOf(letters []message.Letter, me message.Identity) traits {
	t := traits{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, m := range letters {
		for _, id := range idsOf(m) {
			t.ids[id] = true
		}
		if topic := topicOf(m); topic != "" {
			t.topics[topic] = true
		}
		for _, address := range slices.Concat([]string{m.From}, m.To, m.Quoters) {
			if address != "" && !me.Owns(address) {
				if t.people[address] = true; address == m.From {
					t.senders[address] = true
				}
			}
		}
	}
	return t
}

func overlap(a, b map[string]bool) bool {
	for key := range a {
		if b[key] {
			return true
		}
	}
	return false
}

// sameThread reports whether an export is of a logged thread. They must have more in
// common than chance or a form letter would explain.
func sameThread(logged, export []message.Letter, me message.Identity) bool {
	old, fresh := traitsOf(logged, me), traitsOf(export, me)
	// A quotation by nobody may be a footer that every such mail has.
	nobodys := func(m message.Letter) bool { return m.Quoted() && m.From == "" && m.Name.Empty() && m.Date.IsZero() }
	logged = slices.DeleteFunc(slices.Clone(logged), nobodys)
	shared := len(export) - join(logged, export).added
	sameTopic := overlap(old.topics, fresh.topics)
	switch {
	case overlap(old.ids, fresh.ids) && (shared > 0 || sameTopic && cites(logged, export)):
		return true
	case shared == 0, len(fresh.senders) > 0 && len(old.people) > 0 && !overlap(fresh.senders, old.people):
		return false // such as two answers to one form letter
	case sameTopic:
		return true
	}
	if retitled := len(old.topics) > 0 && len(fresh.topics) > 0; retitled && shared < len(logged) && shared < len(export) {
		return false
	}
	for _, m := range export {
		if f := fingerprint(m); f.Telling() && slices.ContainsFunc(logged, func(l message.Letter) bool {
			// One sentence under two subjects is a stock one.
			return (shared > 1 || topicOf(l) == "" || topicOf(m) == "") && f.Same(fingerprint(l))
		}) {
			return true
		}
	}
	return false
}

// cites reports whether a message of either is a reply.
func cites(a, b []message.Letter) bool {
	return slices.ContainsFunc(slices.Concat(a, b), func(m message.Letter) bool { return len(m.References) > 0 })
}
