package daemon_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/oauth"
	"brainsd/internal/standin"
)

func (in *install) grant(name string) *oauth.Grant {
	login, err := in.settings.FindLogin(name)
	must(in.t, err)
	return oauth.New(login, in.settings.State)
}

// login plays the browser too.
func (in *install) login(name string) {
	in.t.Helper()
	must(in.t, in.grant(name).ByBrowser(in.t.Context(), func(link string) {
		response, err := http.Get(link)
		must(in.t, err)
		must(in.t, response.Body.Close())
	}, nil))
}

// From field-faults: only XOAUTH2 is offered, and the token expires between polls.
func TestXOAUTH2AgainstDovecot(t *testing.T) {
	t.Parallel()
	provider := standin.NewProvider(t, mailtest.User)
	server := mailtest.NewDovecotWithOAuth(t, provider.URL+"/info?access_token=")
	server.Deliver(mailtest.Question("Kickoff", time.Hour))
	in := newInstall(t, server.Account("work"))
	in.expect()
	in.expectProblem("work", "does not take a password", "oauth:")

	in.configure(fmt.Sprintf("  - {name: work, host: 127.0.0.1, port: %d, security: none, user: %s, %s}", server.Port, mailtest.User, provider.Settings()))
	in.expect()
	in.expectProblem("work", "not signed in", "`brainsd login work`")
	in.login("work")
	in.expect("Kickoff")
	if info, err := os.Stat(filepath.Join(in.settings.State, "tokens", "work.json")); err != nil || info.Mode().Perm() != 0o600 || provider.Refreshes() != 0 {
		t.Errorf("the token's file is %v, %v, after %d refreshes", info, err, provider.Refreshes())
	}

	provider.Expire(1) // the first is found out by the server, and the next by the clock
	for refreshes := range 2 {
		in.sweep()
		if in.expectProblem("work"); provider.Refreshes() != refreshes+1 {
			t.Errorf("%d refreshes", provider.Refreshes())
		}
	}
	provider.Fail(http.StatusServiceUnavailable)
	in.sweep()
	in.expectProblem("work", "503", "tried again")
	provider.Fail(0)
	provider.Revoke()
	logins, refreshes := len(server.Commands("AUTHENTICATE")), provider.Refreshes()
	in.sweep()
	in.expectProblem("work", "revoked", "`brainsd login work`")
	if len(server.Commands("AUTHENTICATE")) != logins || provider.Refreshes() != refreshes+1 {
		t.Errorf("a revoked grant led to %q, and %d refreshes", server.Commands("AUTHENTICATE")[logins:], provider.Refreshes()-refreshes)
	}
	provider.Expire(3600)
	in.login("work")
	in.sweep()
	in.expectProblem("work")
	expectText(t, in.file("state", "brainsd.log"), false, "access-", "refresh-")
}

func newDrive(t *testing.T) (*standin.Provider, *standin.Drive, *install) {
	provider := standin.NewProvider(t, mailtest.User)
	drive := standin.NewDrive(t, provider)
	drive.Put(standin.DriveFile{ID: "meet", Kind: "folder"})
	return provider, drive, newInstall(t, fmt.Sprintf("transcripts: [{name: meet, drive: {folders: ['https://drive.google.example/drive/u/0/folders/meet?usp=sharing'], api_url: '%s', %s}}]", drive.URL, provider.Settings()))
}

func TestManyAtOnceRefreshATokenOnce(t *testing.T) {
	t.Parallel()
	provider, _, in := newDrive(t)
	provider.Expire(1)
	in.login("meet")
	provider.Expire(3600)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			if _, err := in.grant("meet").Token(t.Context(), ""); err != nil {
				t.Error(err)
			}
		})
	}
	if all.Wait(); provider.Refreshes() != 1 {
		t.Errorf("%d refreshes", provider.Refreshes())
	}
}

func TestOtherWaysToSignIn(t *testing.T) {
	t.Parallel()
	_, _, in := newDrive(t)
	stay := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	for change, want := range map[[2]string]string{{"", ""}: "", {"code=code", "error=access_denied"}: "declined", {"state=", "state=x"}: "not the address", {"code=code", "code=old"}: "invalid_grant"} {
		pasted := make(chan string, 1)
		err := in.grant("meet").ByBrowser(t.Context(), func(link string) {
			response, err := stay.Get(link)
			must(t, err)
			must(t, response.Body.Close())
			pasted <- strings.Replace(response.Header.Get("Location"), change[0], change[1], 1)
		}, pasted)
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("pasting with %q: %v", change, err)
		}
	}
	must(t, os.RemoveAll(filepath.Join(in.settings.State, "tokens")))
	var shown string
	must(t, in.grant("meet").ByDevice(t.Context(), func(_, code string) { shown = code }))
	if _, err := in.grant("meet").Token(t.Context(), ""); err != nil || shown != "WXYZ-1234" {
		t.Errorf("after the code %q: %v", shown, err)
	}
}

func meeting(topic string) string {
	return fmt.Sprintf("00:00:00\nAna Ruiz: Today is all about the %s and nothing else.\nSam Okafor: I'll order the %[1]s tomorrow.\nAna Ruiz: The %[1]s is late.\nSam Okafor: Yes.\n", topic)
}

func (in *install) expectFault(name string, words ...string) {
	in.t.Helper()
	for _, s := range in.sweep().Coverage.Sources {
		if s.Name == name && s.OK == (words == nil) {
			expectText(in.t, s.Error, true, words...)
			return
		} else if s.Name == name {
			in.t.Fatalf("%+v, want an error with %q", s, words)
		}
	}
	in.t.Fatalf("%s is no source", name)
}

func TestDriveBringsWhatIsNewOrChanged(t *testing.T) {
	t.Parallel()
	const name, folder = "transcripts/meet", "raw-sources/transcripts"
	provider, drive, in := newDrive(t)
	in.expectFault(name, "`brainsd login transcripts/meet`")
	in.login("meet")
	expectText(t, provider.Scope(), true, "drive.readonly")
	doc := standin.DriveFile{ID: "a", Parent: "meet", Kind: "document", Name: "Refit - 2026/03/02 10:00 CET - Transcript", Content: meeting("floor")}
	drive.Put(doc, standin.DriveFile{ID: "video", Parent: "meet", Name: "Refit.mp4"}, standin.DriveFile{ID: "sub", Parent: "meet", Kind: "folder"},
		standin.DriveFile{ID: "b", Parent: "sub", Name: "Roof.txt", Content: meeting("slate")},
		standin.DriveFile{ID: "link", Parent: "meet", Kind: "shortcut", Content: "c"}, standin.DriveFile{ID: "loop", Parent: "sub", Kind: "shortcut", Content: "meet"},
		standin.DriveFile{ID: "c", Parent: "theirs", Kind: "document", Name: "Sign - Transcript", Content: meeting("neon")})
	drive.Fail("pageToken=2", standin.Fault{Status: http.StatusTooManyRequests, Wait: "0", Times: 1})
	provider.Expire(3600)
	in.expectFault(name)
	in.expectFault(name)
	count, text := in.pages(folder)
	if expectText(t, text, true, "order the floor", "order the slate", "order the neon", "date: 2026-03-02", "meeting: \"Refit\""); count != 3 || drive.Calls("/export")+drive.Calls("alt=media") != 3 {
		t.Errorf("%d pages, from %d exports", count, drive.Calls("/export"))
	}

	doc.Content += "Ana Ruiz: One more thing, the grout is grey.\n"
	drive.Put(doc)
	for _, c := range []struct {
		when  string
		fault standin.Fault
		says  string
	}{
		{"/export", standin.Fault{Status: 500}, "500"}, {"/export", standin.Fault{Status: 200}, "Refit"}, {"/export", standin.Fault{Status: 403, Body: "cannotExportFile"}, "does not let you"},
		{"pageToken=2", standin.Fault{Status: 200, Body: "{}"}, "empty"}, {"/files?", standin.Fault{Status: 403, Body: "userRateLimitExceeded", Wait: "600"}, "rate limit"},
		{"/files", standin.Fault{Status: 403, Body: "insufficientPermissions"}, "lacks the scope"}, {"/files", standin.Fault{Status: 401}, "brainsd login"},
		{"/files/meet", standin.Fault{Status: 404}, "check `folders:`"},
	} {
		drive.Fail(c.when, c.fault)
		in.expectFault(name, c.says)
	}
	drive.Fail("", standin.Fault{})
	in.expectFault(name)
	count, text = in.pages(folder)
	if expectText(t, text, true, "the grout is grey"); count != 3 {
		t.Errorf("%d pages", count)
	}
}
