package web

import (
	"strings"
	"time"
	"unicode"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

// row is an item as a page shows it.
type row struct {
	board.Entry
	Now      time.Time
	Mine     bool // the words are the user's
	Tags     []tag
	Note     string // in our own words
	Closed   bool
	CanMute  bool // its sender
	Excerpt  message.Cleared
	Shortens bool // the excerpt is not all of the body
}

type tag struct {
	Text string
	Late bool
}

// Initial is for the row's badge.
func (r row) Initial() string {
	for _, c := range r.From.String() {
		if unicode.IsLetter(c) {
			return string(unicode.ToUpper(c))
		}
	}
	return "#"
}

// Hue gives each person one of a few colours.
func (r row) Hue() (hue int) {
	const hues = 6
	for _, c := range r.From.String() {
		hue = (hue*31 + int(c)) % 997
	}
	return hue % hues
}

// Channel names where the message is.
func (r row) Channel() string { return config.ChannelName(r.Source) }

// Origin adds whether only an agent says so.
func (r row) Origin() string { return originName(r.Source, r.Account) }

func originName(channel, account string) string {
	if config.IsAgents(account) {
		return config.ChannelName(channel) + ", posted by an agent"
	}
	return config.ChannelName(channel)
}

func rowOf(e board.Entry, now time.Time) row {
	const longest = 1500 // characters
	r := row{Entry: e, Now: now, Mine: e.Kind == store.Waiting, Excerpt: e.Body.Cut(longest), Closed: !e.State.Live()}
	_, notSender := guard.ParseSender(e.Address.String())
	r.Shortens, r.CanMute = r.Excerpt != e.Body, notSender == nil && e.Kind == store.Reply
	for _, why := range e.Pressing {
		r.Tags = append(r.Tags, tag{phrase.Sentence(why), strings.HasPrefix(why, "was wanted") || why == "wanted today"})
	}
	if e.State == store.Snoozed {
		r.Tags = append(r.Tags, tag{Text: "Snoozed until " + phrase.Clock(e.SnoozedUntil, now)})
	}
	return r
}

func promiseRow(p board.Promise, now time.Time) row {
	e := board.Entry{
		ID: p.ID, Thread: p.Thread, Kind: store.Promise, State: store.Owed, Source: p.Source, Account: p.Account, From: p.Who, Address: p.Address,
		Subject: p.Subject, ReceivedAt: p.MadeAt, Ask: p.Quote, URL: p.URL, SnoozedUntil: p.SnoozedUntil, Asks: 1,
	}
	if !p.SnoozedUntil.IsZero() {
		e.State = store.Snoozed
	}
	r, author := rowOf(e, now), "They"
	if r.Mine = p.Mine; p.Mine {
		author = "You"
	}
	if due, err := time.Parse(time.DateOnly, p.Due); err == nil && p.Overdue {
		r.Tags = append(r.Tags, tag{"Was due " + phrase.Day(due, now), true})
	} else if err == nil {
		r.Tags = append(r.Tags, tag{"Due " + phrase.Day(due, now), p.Due == now.Format(time.DateOnly)})
	}
	if !p.WroteAgain.IsZero() {
		r.Note = author + " wrote again on " + phrase.Clock(p.WroteAgain, now) + "; that may have kept or changed it."
	}
	return r
}
