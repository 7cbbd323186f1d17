// Package web is the board in a browser, and over HTTP for programs.
//
// Pages are whole without JavaScript: each change is a form's POST, and a redirect back.
// The script only spares the reload, adds keys, and fetches the page again when the store changes.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"brainsd/internal/agent"
	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/store"
)

// Limits on one request.
const (
	maxBody = 1 << 20
	maxTime = 45 * time.Second // a write may wait 30 s for another
)

type server struct {
	life     context.Context // of the daemon's settings, for work that outlasts a request
	store    *store.Store
	settings *config.Config
	log      *slog.Logger
	board    *board.Board
	desk     *guard.Desk
	agent    *agent.Agent
	keys     keys
	notices  notices
}

// New returns every route behind its checks. It makes the token if there is none.
func New(ctx context.Context, s *store.Store, settings *config.Config, log *slog.Logger) (http.Handler, error) {
	w := &server{
		life: ctx, store: s, settings: settings, log: log, keys: keys{s, settings.State},
		board: board.New(s, settings), desk: guard.NewDesk(s, settings.Identity()), agent: agent.New(s, settings, log),
	}
	if _, err := w.keys.token(); err != nil {
		return nil, err
	}
	all := http.NewServeMux()
	all.HandleFunc("GET /healthz", w.health)
	all.HandleFunc("GET /enter/{pass}", w.enter)
	all.Handle("GET /metrics", w.withToken(http.HandlerFunc(w.metrics)))
	all.Handle("/api/", w.withToken(w.api()))
	all.Handle("/", w.withCookie(w.pages()))
	return w.guarded(all), nil
}

func (s *server) pages() http.Handler {
	mux := http.NewServeMux()
	for pattern, p := range map[string]page{
		"/{$}":            {"Unanswered", "list", s.unanswered},
		"/waiting":        {"Waiting", "list", s.waiting},
		"/promises":       {"Promises", "promises", s.promises},
		"/threads/{id}":   {"Thread", "thread", s.thread},
		"/search":         {"Search", "search", s.search},
		"/review":         {"Review", "review", s.review},
		"/security":       {"Security", "security", s.security},
		"/briefing":       {"Briefing", "briefing", s.briefing},
		"/briefing/{day}": {"Briefing", "briefing", s.briefing},
		"/status":         {"Status", "status", s.status},
		"/":               {"Not found", "problem", nothingHere},
	} {
		mux.Handle("GET "+pattern, s.show(p))
	}
	for pattern, do := range map[string]action{
		"/items/{id}": s.changeItem, "/senders": s.changeSender, "/held/{id}": s.decideHeld, "/review": s.decide,
		"/briefing/{day}/{caveat}": s.tick, "/jobs/{name}": s.runJob,
	} {
		mux.Handle("POST "+pattern, s.act(do))
	}
	mux.HandleFunc("GET /pulse", s.servePulse)
	return mux
}

func (s *server) now() time.Time { return time.Now().In(s.settings.Timezone.Location) }
