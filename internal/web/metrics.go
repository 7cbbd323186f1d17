package web

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"brainsd/internal/board"
	"brainsd/internal/daemon"
	"brainsd/internal/store"
)

// health needs no token, so it says only whether the store answers.
func (s *server) health(w http.ResponseWriter, r *http.Request) {
	_, err := store.Get(r.Context(), s.store, (*store.Tx).LatestChange)
	status := http.StatusOK
	if err != nil {
		status = http.StatusServiceUnavailable
	}
	answer(w, status, map[string]bool{"ok": err == nil})
}

// metrics has no label that could name anyone: an account is named by its address unless it is given a name.
func (s *server) metrics(w http.ResponseWriter, r *http.Request) {
	status, err := daemon.GetStatus(r.Context(), s.settings, s.store, s.now())
	if err != nil {
		s.fail(w, err)
		return
	}
	unsound := slices.DeleteFunc(slices.Clone(status.Sources), board.Source.Sound)
	failed := slices.DeleteFunc(status.Jobs, func(j daemon.JobStatus) bool { return j.Error == "" })
	var text strings.Builder
	for _, gauge := range []struct {
		name, help string
		value      int
	}{
		{"messages", "Messages stored.", status.Messages},
		{"replies_owed", "Replies that are owed.", status.Owed},
		{"replies_unsure", "Messages that may want a reply.", status.Unsure},
		{"replies_snoozed", "Owed replies that are snoozed.", status.Snoozed},
		{"replies_awaited", "Asks of the user's with no answer.", status.Waiting},
		{"promises", "Open promises.", status.Promises},
		{"messages_held", "Messages that the guard holds.", status.Held},
		{"messages_unscanned", "Messages of the past day that passed without the classifier.", status.Unscanned},
		{"reviews_pending", "Questions that await a decision.", status.Pending},
		{"sources", "Sources that are set up or imported.", len(status.Sources)},
		{"sources_unread", "Sources that are stale or failing.", len(unsound)},
		{"jobs_failing", "Jobs whose last run failed.", len(failed)},
		{"inbox_waiting", "Dropped files that await a decision.", status.Inbox.Waiting},
		{"inbox_failed", "Dropped files that could not be read.", status.Inbox.Failed},
	} {
		fmt.Fprintf(&text, "# HELP brainsd_%s %s\n# TYPE brainsd_%[1]s gauge\nbrainsd_%[1]s %[3]d\n", gauge.name, gauge.help, gauge.value)
	}
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	_, _ = io.WriteString(w, text.String()) // only a client that has gone makes this fail
}
