package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/briefing"
	"brainsd/internal/daemon"
	"brainsd/internal/phrase"
	"brainsd/internal/store"
)

//go:embed pages/*.html
var pageFiles embed.FS

// The style and the script are in each page, so that no asset is served without a cookie.
var (
	//go:embed board.css
	style string
	//go:embed board.js
	script string
)

var policy = fmt.Sprintf("default-src 'none'; style-src '%s'; script-src '%s'; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	hashOf(style), hashOf(script))

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// templates holds each page's file, parsed over the shared ones.
var templates = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("").Funcs(template.FuncMap{
		"style": func() template.CSS { return template.CSS(style) }, "script": func() template.JS { return template.JS(script) },
		"ago": phrase.Ago, "clock": phrase.Clock, "count": phrase.Count, "sentence": phrase.Sentence, "withCode": withCode,
		"stamp": func(t time.Time) string { return t.Format(time.RFC3339) },
	}).ParseFS(pageFiles, "pages/layout.html", "pages/parts.html"))
	all := map[string]*template.Template{}
	files, _ := fs.Glob(pageFiles, "pages/*.html") // the pattern is good
	for _, file := range files {
		all[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(pageFiles, file))
	}
	return all
})

// withCode shows as code what our messages put between backticks.
func withCode(text string) template.HTML {
	var html strings.Builder
	parts := strings.Split(text, "`")
	for i, part := range parts {
		if part = template.HTMLEscapeString(part); i%2 == 1 && i+1 < len(parts) {
			part = "<code>" + part + "</code>"
		}
		html.WriteString(part)
	}
	return template.HTML(html.String())
}

// page is a route that shows something.
type page struct {
	title, template string
	load            func(*http.Request, *view) error
}

// view is what a template is given. Of the pages' own parts, only one is set.
type view struct {
	Title, Path, Query, Pulse string
	Now                       time.Time
	Counts                    store.Counts
	Sweep                     store.Job
	Notice                    *notice
	Problem                   string
	board.Coverage

	List     *listView
	Thread   *threadView
	Search   *searchView
	Review   []question
	Security *securityView
	Briefing *briefingView
	Status   *statusView
}

// tab is a link of the navigation.
type tab struct {
	Name, Path     string
	Count          int
	Current, Calls bool // Calls is set if its count awaits a decision
}

// Tabs returns the navigation.
func (v view) Tabs() []tab {
	tabs := []tab{
		{Name: "Unanswered", Path: "/", Count: v.Counts.Owed}, {Name: "Waiting", Path: "/waiting", Count: v.Counts.Waiting},
		{Name: "Promises", Path: "/promises", Count: v.Counts.Promises}, {Name: "Briefing", Path: "/briefing"},
		{Name: "Review", Path: "/review", Count: v.Pending, Calls: true}, {Name: "Security", Path: "/security", Count: v.Held, Calls: true},
		{Name: "Status", Path: "/status"},
	}
	for i, t := range tabs {
		tabs[i].Current = v.Path == t.Path || strings.HasPrefix(v.Path, t.Path+"/")
	}
	return tabs
}

func (s *server) show(p page) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The pulse is read first, so that a change during the rest is fetched again.
		v := view{Title: p.title, Path: r.URL.Path, Now: s.now(), Pulse: s.pulse(), Notice: s.notices.take(r.URL.Query().Get(noticeKey))}
		err := cmp.Or(s.store.Expire(r.Context(), v.Now), p.load(r, &v))
		err = cmp.Or(err, s.store.View(r.Context(), func(tx *store.Tx) (err error) {
			if v.Sweep, err = tx.Job(daemon.Sweep); err != nil {
				return err
			}
			if v.Counts, err = tx.Counts(v.Now); err == nil {
				v.Coverage, err = s.board.FullCoverage(tx, v.Now)
			}
			return err
		}))
		switch {
		case err == nil:
			s.render(w, http.StatusOK, p.template, v)
		case errors.As(err, &board.NotFoundError{}), errors.Is(err, briefing.ErrNoPage):
			v.Title, v.Problem = "Not found", err.Error()
			s.render(w, http.StatusNotFound, "problem", v)
		case r.Context().Err() == nil || errors.Is(err, context.DeadlineExceeded):
			v.Title, v.Problem = "This page cannot be shown", err.Error()
			s.render(w, http.StatusInternalServerError, "problem", v)
		}
	})
}

func nothingHere(*http.Request, *view) error {
	return board.NotFound(errors.New("the board has no such page"))
}

func (s *server) render(w http.ResponseWriter, status int, name string, v view) {
	var html bytes.Buffer
	if err := templates()[name].ExecuteTemplate(&html, "document", v); err != nil {
		s.log.Error("a page failed", "page", name, "error", err)
		http.Error(w, "This page cannot be shown; `brainsd logs` has the cause.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // only a browser that has gone makes this fail
}
