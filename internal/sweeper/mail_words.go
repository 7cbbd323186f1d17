package sweeper

import (
	"slices"
	"strings"

	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// asMail returns someone else's mail as package language takes it. mine is what I wrote in its conversation.
func (r rules) asMail(c conversation, m store.Message, mine []store.Message) language.Message {
	read := r.asWritten(c, m)
	read.Audience, read.To, read.Impersonal, read.Trusted = r.audience(c, m), m.To, m.Kind == message.Role, r.trust[m.From]
	if m.Kind == message.List && read.Audience == language.Copied && read.Follows != language.Nothing {
		read.Audience = language.Present // it responds to my post
	}
	read.Known = slices.ContainsFunc(mine, func(own store.Message) bool { return r.speaksTo(own, m) })
	for _, address := range m.Recipients() {
		if !r.me.Owns(address) && !r.isMyTeam(m, address) {
			read.Others = append(read.Others, nameOf(m, address))
		}
	}
	return read
}

// asWritten returns what package language takes of any message, whoever it is for.
func (r rules) asWritten(c conversation, m store.Message) language.Message {
	read := language.Message{Author: m.From, Words: c.wordsOf(m), Written: m.Time.In(r.now.Location()), Chat: c.chat != "", Group: m.Room == store.Group}
	if !read.Chat {
		subject := mail.SplitSubject(m.Subject.String())
		if read.Bare = len(c.messages) == 1 && !subject.Reply; !subject.Reply && !subject.Forward {
			read.Subject = subject.Base
		}
	}
	if before, ok := c.before(m); ok && before.By(r.me) != m.By(r.me) {
		if read.Follows = language.After(c.wordsOf(before)); !read.Chat {
			read.Words = mail.WithoutEchoes(read.Words, c.wordsOf(before))
		}
	}
	return read
}

// before returns the message that one comes straight after, if that was lately.
func (c conversation) before(m store.Message) (store.Message, bool) {
	at, _ := slices.BinarySearchFunc(c.messages, m, func(a, b store.Message) int { return a.Time.Compare(b.Time) })
	if at += slices.IndexFunc(c.messages[at:], func(other store.Message) bool { return other.ID == m.ID }); at < 1 {
		return store.Message{}, false
	}
	before := c.messages[at-1]
	return before, m.Room == store.NoChat || m.Time.Sub(before.Time) <= sitting[m.Room]
}

// nameOf returns the words by which a mail may call one of its recipients.
func nameOf(m store.Message, address string) string {
	local, _, _ := strings.Cut(address, "@")
	return m.Names[address].String() + " " + local
}

// myNames adds to my names those that some mails have for me.
func (r rules) myNames(mails []store.Message) []string {
	names := slices.Clone(r.me.Names)
	for _, m := range mails {
		for _, address := range m.Recipients() {
			if name := nameOf(m, address); r.me.Owns(address) && !r.isMyTeam(m, address) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (r rules) audience(c conversation, m store.Message) language.Audience {
	toMyTeam := slices.ContainsFunc(m.To, func(to string) bool { return r.isMyTeam(m, to) }) && !r.isDiscussion(c, m)
	switch {
	case slices.ContainsFunc(m.To, r.me.Owns), toMyTeam && !mail.IsColleague(r.me, authorOf(m)):
		return language.Addressed
	case toMyTeam: // a colleague who asks the whole team
		return language.Unlisted
	case slices.ContainsFunc(m.Cc, r.me.Owns), m.Kind == message.List:
		return language.Copied
	}
	return language.Unlisted
}

// isDiscussion reports whether a post responds to outsiders, as on a public list that
// happens to be at my domain. Whoever writes to a team starts the thread, or goes on with their own.
func (r rules) isDiscussion(c conversation, m store.Message) bool {
	const lookedAt = 20 // messages
	first := c.messages[0]
	if first.ID == m.ID {
		return mail.SplitSubject(m.Subject.String()).Reply
	}
	return slices.ContainsFunc(c.messages[:min(len(c.messages), lookedAt)], func(other store.Message) bool {
		return other.Time.Before(m.Time) && authorOf(other) != authorOf(m) && !mail.IsColleague(r.me, authorOf(other))
	})
}

// authorOf returns who wrote to a list. A list sends in its own name when the author's
// domain has a strict DMARC policy, and then has them in Reply-To.
func authorOf(m store.Message) string {
	if i := slices.IndexFunc(m.ReplyTo, func(to string) bool { return to != m.From }); i >= 0 && slices.Contains(m.To, m.From) {
		return m.ReplyTo[i]
	}
	return m.From
}

// isMyTeam reports whether an address is the list that a mail came through, at a domain of mine.
func (r rules) isMyTeam(m store.Message, address string) bool {
	return m.Kind == message.List && mail.IsColleague(r.me, address) && (slices.Contains(m.ReplyTo, address) || !r.me.Owns(address) && len(m.To) == 1 && m.To[0] == address)
}
