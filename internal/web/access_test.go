package web_test

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

var pages = []string{"/", "/waiting", "/promises", "/briefing", "/review", "/security", "/status", "/search?q=date", "/threads/M-1"}

func TestOnlyHealthIsOpenAndTheTokenOpensNoPage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour), hostile("Invoice"))
	anyone := http.DefaultClient
	has(t, w.send(anyone, w.request("GET", "/healthz", ""), http.StatusOK), `{"ok":true}`)
	address, err := url.Parse(w.url)
	must(t, err)
	cookie := w.browser.Jar.Cookies(address)[0]
	for _, headers := range [][]string{nil, {"Authorization", "Bearer " + w.token()}, {"Cookie", cookie.Name + "=" + w.token()}} {
		for _, path := range append([]string{"/pulse", "/nothing"}, pages...) {
			has(t, w.send(anyone, w.request("GET", path, "", headers...), http.StatusUnauthorized), "brainsd open", "!Kickoff")
		}
		for _, path := range []string{"/held/Q-1", "/review", "/items/M-1", "/senders", "/jobs/poll"} {
			w.send(anyone, w.request("POST", path, "do=release", headers...), http.StatusUnauthorized)
		}
	}
	for _, path := range []string{"/api/messages", "/metrics"} {
		w.send(w.browser, w.request("GET", path, ""), http.StatusUnauthorized)
		for _, wrong := range []string{"Bearer ", "Bearer " + cookie.Value, "Basic " + w.token(), "Bearer " + w.token()[1:]} {
			w.send(anyone, w.request("GET", path, "", "Authorization", wrong), http.StatusUnauthorized)
		}
	}
	if info, err := os.Stat(w.tokenPath()); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the token's file is %v, %v", info, err)
	}
}

func TestALinkWorksOnceAndANewTokenSignsEveryoneOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	link := strings.TrimPrefix(w.link(), w.url)
	stay := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	w.send(stay, w.request("HEAD", link, ""), http.StatusOK)
	w.send(stay, w.request("GET", link, ""), http.StatusSeeOther)
	has(t, w.send(stay, w.request("GET", link, ""), http.StatusUnauthorized), "has been used")
	w.source(link) // a browser that is signed in goes on to the list

	old := w.token()
	must(t, os.Remove(w.tokenPath()))
	w.send(w.browser, w.request("GET", "/", ""), http.StatusUnauthorized)
	w.send(stay, w.request("GET", "/api/messages", "", "Authorization", "Bearer "+old), http.StatusUnauthorized)
	w.api("GET", "", "", http.StatusOK)

	must(t, os.WriteFile(w.tokenPath(), nil, 0o600))
	w.send(stay, w.request("GET", "/api/messages", "", "Authorization", "Bearer "), http.StatusInternalServerError)
}

func TestOtherHostsAndSitesAreRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "board: {hosts: [desk.home.example]}")
	w.receive(mailtest.Question("Kickoff", time.Hour))
	for host, status := range map[string]int{"localhost:7411": 200, "[::1]:7411": 200, "Desk.home.example": 200, "other.example": 403, "localhost.other.example": 403, "192.0.2.1": 403} {
		r := w.request("GET", "/healthz", "")
		r.Host = host
		w.send(http.DefaultClient, r, status)
	}
	for _, headers := range [][]string{{"Origin", "https://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "same-site"}} {
		w.send(w.browser, w.request("POST", "/items/M-1", "do=done", append(headers, "Content-Type", "application/x-www-form-urlencoded")...), http.StatusForbidden)
	}
	w.wantOwed("Kickoff")
	response, err := w.browser.Get(w.url)
	must(t, err)
	defer response.Body.Close()
	has(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'", "!unsafe")
}

func TestALargeRequestIsRefusedWithOrWithoutALength(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	body := `{"source": "jira", "from": "Ana", "body": "` + strings.Repeat("a", 1<<20) + `"}`
	has(t, w.api("POST", "", body, http.StatusRequestEntityTooLarge).Error, "1 MB")
	r := w.request("POST", "/api/messages", "", "Authorization", "Bearer "+w.token())
	r.Body, r.ContentLength = io.NopCloser(strings.NewReader(body)), -1
	w.send(http.DefaultClient, r, http.StatusRequestEntityTooLarge)
}

func TestMetricsNameNoOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.receive(mailtest.Question("Kickoff", time.Hour), hostile("Invoice"))
	metrics := w.send(http.DefaultClient, w.request("GET", "/metrics", "", "Authorization", "Bearer "+w.token()), http.StatusOK)
	has(t, metrics, "\nbrainsd_replies_owed 1\n", "\nbrainsd_messages_held 1\n", "\nbrainsd_sources_unread 0\n", "!{", "!work")
}
