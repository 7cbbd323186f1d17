package web

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

// action is a route that changes something, and says what it did.
type action func(*http.Request) (notice, error)

// notice is shown once, on the page that an action returns to.
type notice struct {
	id     string
	Text   string
	Failed bool
	Undo   *undo
	Row    string // the id of the row to go to
}

// undo is the form that takes an action back.
type undo struct {
	Path, Do, Sender string
	State            store.State // that the action left an item in
}

const noticeKey = "notice"

// notices keeps the latest few on the server, so that no link can put words on a page.
type notices struct {
	mutex sync.Mutex
	all   []notice
}

func (ns *notices) keep(n notice) (id string) {
	const most = 32
	ns.mutex.Lock()
	defer ns.mutex.Unlock()
	n.id = rand.Text()
	ns.all = append(ns.all[max(0, len(ns.all)-most):], n)
	return n.id
}

func (ns *notices) take(id string) *notice {
	ns.mutex.Lock()
	defer ns.mutex.Unlock()
	at := slices.IndexFunc(ns.all, func(n notice) bool { return n.id == id })
	if at < 0 {
		return nil
	}
	n := ns.all[at]
	ns.all = slices.Delete(ns.all, at, at+1)
	return &n
}

func (s *server) act(do action) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var n notice
		err := r.ParseForm()
		if err == nil {
			n, err = do(r)
		}
		if err != nil {
			n = notice{Text: strings.TrimSpace(n.Text + " " + phrase.Sentence(err.Error()) + "."), Failed: true}
		}
		if err := s.board.Publish(r.Context(), time.Now()); err != nil && !n.Failed {
			n.Text, n.Failed = n.Text+" That is saved, but not yet in the vault: "+err.Error()+".", true
		}
		back := &url.URL{Path: "/"}
		if from, err := url.Parse(r.Referer()); err == nil && from.Host == r.Host && !strings.HasPrefix(from.Path, "//") && !strings.Contains(from.Path, `\`) {
			back.Path, back.RawQuery = "/"+strings.TrimPrefix(from.Path, "/"), from.RawQuery
		}
		query := back.Query()
		query.Set(noticeKey, s.notices.keep(n))
		back.RawQuery = query.Encode()
		http.Redirect(w, r, back.String(), http.StatusSeeOther)
	})
}
