package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

func TestCommandsPagesAndTheDaemonWritingAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	const each = 10
	server := mailtest.NewServer(t, "Sent")
	for i := range 2 * each {
		server.Put("INBOX", mailtest.Question(fmt.Sprint("old", i), time.Hour))
	}
	h := newHome(t, server.Account("work"))
	daemon := h.start(h.command("run"))
	daemon.awaitOutput(fmt.Sprint("item=M-", 2*each))
	var link struct{ URL string }
	must(t, json.Unmarshal([]byte(h.run(0, "open", "--json")), &link))
	jar, err := cookiejar.New(nil)
	must(t, err)
	browser := &http.Client{Jar: jar}
	load := func(response *http.Response, err error) {
		must(t, err)
		defer response.Body.Close()
		if page, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", response.Status, page)
		}
	}
	load(browser.Get(link.URL))
	site, _, _ := strings.Cut(link.URL, "/enter/")

	var want []string
	var writers sync.WaitGroup
	for i := range each {
		want = append(want, fmt.Sprint("new", i))
		writers.Go(func() { h.run(0, "done", fmt.Sprint("M-", 1+i)) })
		writers.Go(func() {
			server.Put("INBOX", mailtest.Question(fmt.Sprint("new", i), time.Minute))
			h.run(0, "sweep")
			load(browser.PostForm(fmt.Sprint(site, "/items/M-", 1+each+i), url.Values{"do": {"dismiss"}}))
		})
	}
	writers.Wait()
	daemon.stop()

	if got := slices.Sorted(slices.Values(h.owed())); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
	has(t, h.read("vault/unanswered.md"), append(want, "!— old")...)
	log := h.read("vault/work/log.md")
	for change := 1; change <= 5*each; change++ {
		if n := strings.Count(log, fmt.Sprintf("change %d)\n", change)); n != 1 || strings.Count(log, "## [") != 5*each {
			t.Fatalf("change %d is logged %d times in:\n%s", change, n, log)
		}
	}
}
