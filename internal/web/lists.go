package web

import (
	"net/http"
	"slices"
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

// How many rows are shown until the rest are asked for.
const (
	mostRows   = 50
	mostFolded = 15
	mostBeside = 4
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

// group is rows under one heading.
type group struct {
	ID, Title, Hint string
	Folded          bool
	Rows            []row
	Total           int
}

// listView is a page of items.
type listView struct {
	Kind     store.Kind
	Open     int  // how many are listed as such
	Others   bool // some are unsure or snoozed
	Complete bool // an empty list means that there is nothing
	Groups   []group
	Beside   []group

	whole string // the group that is not cut
	now   time.Time
}

func fill[E any](g group, all []E, most int, now time.Time, rowOf func(E, time.Time) row) group {
	for _, e := range all[:min(len(all), most)] {
		g.Rows = append(g.Rows, rowOf(e, now))
	}
	g.Total = len(all)
	return g
}

func addGroup[E any](l *listView, g group, all []E, rowOf func(E, time.Time) row) {
	most := mostRows
	if g.ID == l.whole {
		g.Folded, most = false, len(all)
	} else if g.Folded {
		most = mostFolded
	}
	if len(all) > 0 {
		l.Groups = append(l.Groups, fill(g, all, most, l.now, rowOf))
	}
}

var (
	older   = group{ID: "older", Title: "Older", Hint: "No word for a long while", Folded: true}
	snoozed = group{ID: "snoozed", Title: "Snoozed", Folded: true}
)

func (s *server) entries(r *http.Request, v *view, kind store.Kind, list board.List) error {
	v.List = &listView{Kind: kind, Open: len(list.Messages), Others: len(list.Unsure)+len(list.Snoozed) > 0, Complete: list.Complete(), whole: r.URL.Query().Get("all"), now: v.Now}
	recent, old := board.Fold(list.Messages)
	addGroup(v.List, group{ID: "open"}, recent, rowOf)
	addGroup(v.List, group{ID: "unsure", Title: "Unsure", Hint: "These may want a reply"}, list.Unsure, rowOf)
	addGroup(v.List, older, old, rowOf)
	addGroup(v.List, snoozed, list.Snoozed, rowOf)
	return s.addClosed(r, v.List)
}

func (s *server) addClosed(r *http.Request, l *listView) error {
	closed, err := s.board.Closed(r.Context(), l.Kind, l.now)
	addGroup(l, group{ID: "closed", Title: "Closed lately", Folded: true}, closed, func(c board.Closed, now time.Time) row {
		r := rowOf(c.Entry, now)
		r.Note = phrase.Sentence(c.Note) + ", " + phrase.Ago(c.At, now) + "."
		return r
	})
	return err
}

func (s *server) unanswered(r *http.Request, v *view) error {
	list, err := s.board.List(r.Context(), v.Now)
	if err == nil {
		err = s.entries(r, v, store.Reply, list)
	}
	if err != nil {
		return err
	}
	waiting, err := s.board.Waiting(r.Context(), v.Now)
	if err != nil {
		return err
	}
	promises, err := s.board.Promises(r.Context(), v.Now)
	v.List.Beside = []group{
		fill(group{ID: "waiting", Title: "Waiting"}, waiting.Messages, mostBeside, v.Now, rowOf),
		fill(group{ID: "promises", Title: "Promises"}, promises.Promises, mostBeside, v.Now, promiseRow),
	}
	return err
}

func (s *server) waiting(r *http.Request, v *view) error {
	list, err := s.board.Waiting(r.Context(), v.Now)
	if err != nil {
		return err
	}
	return s.entries(r, v, store.Waiting, list)
}

func (s *server) promises(r *http.Request, v *view) error {
	list, err := s.board.Promises(r.Context(), v.Now)
	if err != nil {
		return err
	}
	v.List = &listView{Kind: store.Promise, Open: len(list.Promises), Others: len(list.Snoozed) > 0, Complete: list.Complete(), whole: r.URL.Query().Get("all"), now: v.Now}
	recent, old := board.Fold(list.Promises)
	side := func(mine bool) []board.Promise {
		return slices.DeleteFunc(slices.Clone(recent), func(p board.Promise) bool { return p.Mine != mine })
	}
	addGroup(v.List, group{ID: "mine", Title: "You promised"}, side(true), promiseRow)
	addGroup(v.List, group{ID: "theirs", Title: "Promised to you"}, side(false), promiseRow)
	addGroup(v.List, older, old, promiseRow)
	addGroup(v.List, snoozed, list.Snoozed, promiseRow)
	return s.addClosed(r, v.List)
}
