package main

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/mailtest"
)

// edit replaces some words of the settings.
func (h *home) edit(old, with string) {
	path := filepath.Join(h.dir, "brainsd.yaml")
	text, err := os.ReadFile(path)
	must(h.t, err)
	must(h.t, os.WriteFile(path, []byte(strings.Replace(string(text), old, with, 1)), 0o600))
}

func TestATakenPortStopsNoJobAndIsTakenOnceFree(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, "Sent")
	server.Put("INBOX", mailtest.Question("Kickoff", time.Hour))
	other, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	h := newHome(t, server.Account("work"))
	h.edit("127.0.0.1:0", other.Addr().String())
	if out := h.run(1, "open", "--print"); !strings.Contains(out, "brainsd run") {
		t.Errorf("without a daemon: %s", out)
	}
	daemon := h.start(h.command("run"))
	h.awaitOwed("Kickoff")
	for _, out := range []string{h.run(1, "open", "--print"), h.run(0, "status")} {
		if !strings.Contains(out, "another program is using") {
			t.Errorf("the taken port is not named: %s", out)
		}
	}

	must(t, other.Close())
	daemon.awaitOutput("serving the board")
	var link struct{ URL string }
	must(t, json.Unmarshal([]byte(h.run(0, "open", "--json")), &link))
	jar, err := cookiejar.New(nil)
	must(t, err)
	response, err := (&http.Client{Jar: jar}).Get(link.URL)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || response.Request.URL.Path != "/" {
		t.Errorf("the link led to %s, with %s", response.Request.URL, response.Status)
	}
	daemon.stop()
}
