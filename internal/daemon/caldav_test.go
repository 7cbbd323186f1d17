package daemon_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"brainsd/internal/mailtest"
	"brainsd/internal/source/calendar"
	"brainsd/internal/store"
)

// startRadicale returns its address, and a way to write there as the user's calendar program would.
func startRadicale(t *testing.T) (address *url.URL, send func(method, path, body string)) {
	program, err := exec.LookPath("radicale")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("Radicale is not installed")
	}
	must(t, err)
	dir := t.TempDir()
	address = &url.URL{Scheme: "http", Host: fmt.Sprint("127.0.0.1:", mailtest.FreePort(t))}
	must(t, os.WriteFile(filepath.Join(dir, "users"), []byte("sam:app-password\n"), 0o600))
	server := exec.Command(program, "--config", "", "--server-hosts", address.Host, "--storage-filesystem-folder", filepath.Join(dir, "data"),
		"--auth-type", "htpasswd", "--auth-htpasswd-filename", filepath.Join(dir, "users"), "--auth-htpasswd-encryption", "plain", "--auth-delay", "0")
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, server.Process.Kill())
		_ = server.Wait() // it reports the signal
	})
	mailtest.Eventually(t, "Radicale answers", func() bool {
		response, err := http.Get(address.String())
		return err == nil && response.Body.Close() == nil
	})
	return address, func(method, path, body string) {
		request, err := http.NewRequest(method, address.String()+path, strings.NewReader(body))
		must(t, err)
		request.SetBasicAuth("sam", "app-password")
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode >= 300 {
			t.Fatalf("%s %s: %s", method, path, response.Status)
		}
	}
}

func TestCalDAVAgainstRadicale(t *testing.T) {
	t.Parallel()
	const name = "calendar/dav"
	address, send := startRadicale(t)
	today := time.Now().UTC().Truncate(day)
	at := func(days, hour int) string {
		return today.AddDate(0, 0, days).Add(time.Duration(hour) * time.Hour).Format("20060102T150405Z")
	}
	put := func(calendar, uid string, events ...string) {
		text := "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//test//EN\n"
		for _, e := range events {
			text += "BEGIN:VEVENT\nUID:" + uid + "\nDTSTAMP:" + at(0, 0) + "\nDURATION:PT1H\n" + e + "\nEND:VEVENT\n"
		}
		send("PUT", "/sam/"+calendar+"/"+uid+".ics", strings.ReplaceAll(text+"END:VCALENDAR\n", "\n", "\r\n"))
	}
	for id, title := range map[string]string{"w1": "Work", "h1": "Home"} {
		send("MKCALENDAR", "/sam/"+id+"/", `<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"><set><prop><displayname>`+title+`</displayname></prop></set></c:mkcalendar>`)
	}
	put("w1", "weekly", "SUMMARY:Stand-up\nRRULE:FREQ=WEEKLY\nDTSTART:"+at(-7*100, 9), "SUMMARY:Stand-up\\, moved\nRECURRENCE-ID:"+at(0, 9)+"\nDTSTART:"+at(0, 11))
	put("w1", "declined", "SUMMARY:Pitch\nATTENDEE;PARTSTAT=DECLINED:mailto:sam@okafor.example\nDTSTART:"+at(0, 13))
	put("h1", "dentist", "SUMMARY:Dentist <&>\nDTSTART:"+at(0, 15))

	var down atomic.Bool
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method != "PROPFIND" && r.Method != "REPORT":
			t.Errorf("the server was sent %s", r.Method)
		case r.URL.Path == "/elsewhere":
			http.Redirect(w, r, address.String(), http.StatusFound)
		case r.URL.Path == "/home-page":
			http.NotFound(w, r)
		case r.URL.Path == "/.well-known/caldav":
			http.Redirect(w, r, "/", http.StatusMovedPermanently)
		case down.Load() && r.Method == "REPORT":
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			httputil.NewSingleHostReverseProxy(address).ServeHTTP(w, r)
		}
	}))
	defer front.Close()
	in, mail := newInstall(t), mailtest.NewServer(t, "Sent").Account("work")
	point := func(path, password, more string) {
		in.save("password", password)
		in.configure(mail, fmt.Sprintf("timezone: UTC\ncalendars: [{name: dav, caldav: {url: '%s', user: sam, password: {file: password}, %s}}]", front.URL+path, more))
	}
	expectToday := func(want string) {
		t.Helper()
		agenda, err := store.Get(t.Context(), in.store, func(tx *store.Tx) (calendar.Agenda, error) {
			return calendar.List(tx, in.settings, today, today.Add(day))
		})
		got := ""
		for _, e := range agenda.Events {
			got += e.Start.Format("15 ") + e.Title.String() + "; "
		}
		if must(t, err); got != want || len(agenda.Faults) > 0 {
			t.Errorf("today has %q, want %q; %v", got, want, agenda.Faults)
		}
	}
	const work, home = "11 Stand-up, moved; ", "15 Dentist <&>; "
	for _, c := range []struct{ path, more, want string }{{"/sam/h1/", "", home}, {"/sam/", "calendars: [work]", work}, {"/home-page", "", work + home}, {"", "", work + home}} {
		point(c.path, "app-password", c.more)
		in.expectFault(name)
		expectToday(c.want)
	}
	send("DELETE", "/sam/h1/dentist.ics", "")
	down.Store(true)
	in.expectFault(name, "503")
	expectToday(work + home)
	down.Store(false)
	in.expectFault(name)
	expectToday(work)

	point("", "wrong", "")
	in.expectFault(name, "refused the login of sam")
	point("", "app-password", "calendars: [Works]")
	in.expectFault(name, `named "Works"`)
	point("/elsewhere", "app-password", "")
	in.expectFault(name, "is not sent the password")
}
