package briefing

import (
	"cmp"
	"fmt"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/language"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Lengths, in characters, to which outside text is cut.
const (
	nameLength   = 60
	titleLength  = 60
	placeLength  = 30
	longestCause = 300
)

// said is a message that a person wrote.
type said struct {
	store.Message
	mine  bool
	muted bool
	words string // its author's own
	alarm language.Alarm
}

// readRecent returns the messages that may be news, or an alert that is still open.
func (g *gatherer) readRecent(tx *store.Tx) (recent []said, err error) {
	messages, err := tx.MessagesSince(slices.MinFunc([]time.Time{g.from, g.now.Add(-lateness)}, time.Time.Compare))
	if err != nil {
		return nil, err
	}
	senders, err := tx.Muted()
	if err != nil {
		return nil, err
	}
	items, err := tx.MutedItems()
	for _, m := range messages {
		if s := g.read(m); m.Gone == 0 && (s.mine || m.Kind.Typed() && !m.By(g.me)) {
			s.muted = message.Among(senders, m.From) || slices.ContainsFunc(items, func(i store.Item) bool { return i.Conversation == m.Conversation })
			s.alarm = language.AlarmIn(g.asWritten(s))
			recent = append(recent, s)
		}
	}
	return recent, err
}

func (g *gatherer) read(m store.Message) said {
	// Anyone can forge a From line, so on a server only sent mail is the user's.
	s := said{Message: m, mine: m.By(g.me) && m.Kind.Deliberate() && (m.Sent || m.Origin.Source == config.ImportName), words: m.Body.String()}
	if m.Room == store.NoChat {
		s.words = mail.OwnWords(s.words, m.Names[m.From].String())
	} else {
		s.words = mail.ChatWords(s.words)
	}
	return s
}

// asWritten returns a message as package language takes it.
func (g *gatherer) asWritten(s said) language.Message {
	m := language.Message{Words: s.words, Written: s.Time.In(g.now.Location()), Chat: s.Room != store.NoChat, To: s.Recipients()}
	if subject := mail.SplitSubject(s.Subject.String()); !m.Chat && !subject.Reply && !subject.Forward {
		m.Subject = subject.Base
	}
	return m
}

// subjectOf returns what a mail is about, or what a group is called.
func subjectOf(m store.Message) message.Cleared {
	if m.Room == store.Direct {
		return message.Cleared{}
	}
	return m.Subject.Excerpt(mail.SplitSubject(m.Subject.String()).Base)
}

// cite returns a message as a source. link is a better one than the message has, and id is its item's.
func (g *gatherer) cite(m store.Message, link string, id store.ItemID) claim.Source {
	where := claim.Outside(subjectOf(m), titleLength)
	if where.Empty() {
		where = claim.Value(m.Origin.Channel)
	}
	when := g.dayOf(m.Time)
	if id != 0 {
		when = claim.Words("%s, %s", when, claim.Value(id.String()))
	}
	return claim.Source{Texts: []message.Cleared{m.Body, m.Subject}, Where: claim.Link(where, cmp.Or(link, linkTo(m))), When: when}
}

// linkTo falls back on the link that mail programs open: RFC 2392's, or Apple Mail's.
func linkTo(m store.Message) string {
	id := strings.ReplaceAll(url.QueryEscape(m.MessageID), "+", "%20")
	switch {
	case m.Origin.Link != "":
		return m.Origin.Link
	case m.Room == store.Direct:
		return message.ChatLink(m.From)
	case m.Room != store.NoChat || id == "":
		return ""
	case runtime.GOOS == "darwin":
		return "message:%3C" + id + "%3E"
	}
	return "mid:" + id
}

// quoteFrom finds words in a message, and otherwise says why they are not shown.
func quoteFrom(m store.Message, words string, source claim.Source) claim.Quote {
	quote, found := claim.Find(strings.TrimSuffix(words, "…"), source)
	switch {
	case !m.Expires.IsZero() || m.Erased:
		return claim.Unquoted("something in a disappearing message", source)
	case found:
		return quote
	case m.Form == message.Voice:
		return claim.Unquoted("something in a voice note", source)
	}
	return claim.Unquoted("something that cannot be quoted", source)
}

// glance quotes what a message says most, so that the reader can judge what code cannot.
func (g *gatherer) glance(m store.Message) claim.Text {
	const most = 14 // words
	s := g.read(m)
	words, weight := language.AlarmIn(g.asWritten(s)).Sentence, -1
	if words == "" {
		for _, sentence := range language.Prose(s.words) {
			if w := language.Weight(sentence); w > weight && sentence.Form == language.Statement {
				words, weight = sentence.Text, w
			}
		}
	}
	return quoteFrom(m, words, g.cite(m, "", 0)).Cut(most).Said()
}

func (g *gatherer) dayOf(t time.Time) claim.Text { return claim.Day(t.In(g.now.Location()), g.now) }

// wroteIt leads a quote from a message.
func (g *gatherer) wroteIt(m store.Message) claim.Text {
	if m.By(g.me) {
		return claim.Words("you wrote")
	}
	return claim.Words("%s wrote", g.author(m).text)
}

func (g *gatherer) author(m store.Message) person {
	return g.people.find(m.Sender(), m.From)
}

// about returns a signal that rests on some words of a message.
func about(kind string, in section, m store.Message, words string, who person) signal {
	return signal{key: fmt.Sprint(kind, ":", m.ID), section: in, source: m.Origin.Source, subject: subjectOf(m).String(), words: words, person: who}
}

// isMail reports whether a source holds mail, as against chats, events or transcripts.
func isMail(s board.Source) bool { return s.Channel == "mail" || s.Channel == "gmail" }
