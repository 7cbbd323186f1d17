package web

import (
	"net/http"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

// How many rows are shown until the rest are asked for.
const (
	mostRows   = 50
	mostFolded = 15
	mostBeside = 4
)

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
