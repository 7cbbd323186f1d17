package daemon_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"brainsd/internal/emaillog"
	"brainsd/internal/inbox"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
)

var (
	soakWeeks = flag.Int("weeks", 2, "how many weeks the soak simulates")
	soakPoll  = flag.Duration("poll", 8*time.Hour, "how often it polls and sweeps")
)

// usage is what the process holds.
type usage struct{ heapKB, goroutines, files int }

// measure takes the least of several looks, since the server closes its side in its own time.
func measure(t *testing.T) usage {
	least := usage{1 << 30, 1 << 30, 1 << 30}
	for range 3 {
		files, err := os.ReadDir("/dev/fd") // first, since a collection closes files that were leaked
		must(t, err)
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		least = usage{min(least.heapKB, int(memory.HeapAlloc>>10)), min(least.goroutines, runtime.NumGoroutine()), min(least.files, len(files))}
	}
	return least
}

// It measures the whole process, so it runs alone.
func TestWeeksOfWorkLeaveMemoryGoroutinesAndFilesFlat(t *testing.T) {
	server, err := memmail.Start(mailtest.User, memmail.Security{}, "Sent") // a proxy would keep every command
	must(t, err)
	defer server.Close()
	password := filepath.Join(t.TempDir(), "password")
	must(t, os.WriteFile(password, []byte(server.Password), 0o600))
	in := newInstall(t,
		fmt.Sprintf("  - {name: work, host: 127.0.0.1, port: %d, security: none, user: %s, password: {file: %q}}", server.Port, mailtest.User, password),
		fmt.Sprintf("timezone: UTC\nschedule: {poll: '@every %s', sweep: '@every %[1]s'}", *soakPoll))
	setup, text := emaillog.SetupFile("deals")
	for name, text := range map[string]string{setup: text, "people/ana.md": "---\ntype: person\nname: Ana Ruiz\naliases: [ana@ruiz.example]\n---\n"} {
		must(t, os.MkdirAll(filepath.Join(in.settings.Vault, "people"), 0o700))
		must(t, os.WriteFile(filepath.Join(in.settings.Vault, name), []byte(text), 0o600))
	}

	const warmUp = 3 // days
	days := 7 * *soakWeeks
	var first, last usage
	in.runAt(monday, func(in *install) {
		for n := 1; n <= days; n++ {
			in.liveADay(server, n)
			if last = measure(in.t); n == warmUp {
				first = last
			}
			if n == warmUp || n%7 == 0 {
				t.Logf("day %d: %+v", n, last)
			}
		}
	})
	in.expectStored(3 * days)
	if pages, _ := os.ReadDir(filepath.Join(in.settings.Vault, "briefings")); len(pages) != days {
		t.Errorf("%d briefings in %d days", len(pages), days)
	}
	// The server's mailbox is on this heap too.
	if last.heapKB > first.heapKB+200+3*days || last.goroutines > first.goroutines+8 || last.files > first.files+8 {
		t.Errorf("it grew from %+v to %+v", first, last)
	}
}

// liveADay brings a note, and a question that is logged as a thread, listed, and then answered.
func (in *install) liveADay(server *memmail.Server, n int) {
	ctx, question := in.t.Context(), mailtest.Question(fmt.Sprint("question", n), 0)
	for _, l := range []memmail.Letter{question, mailtest.Note(fmt.Sprint("note", n), 0)} {
		must(in.t, server.Deliver("INBOX", l.Bytes(), l.Date))
	}
	logger, err := emaillog.Open(ctx, in.store, in.settings, time.Now(), false)
	must(in.t, err)
	logged, err := inbox.Given{Paths: []string{"-"}, Stdin: bytes.NewReader(question.Bytes())}.Log(ctx, logger, in.settings)
	must(in.t, err)
	time.Sleep(9 * time.Hour)
	if owed := subjects(in.list().Messages); len(owed) != 1 || owed[0] != question.Subject || logged.Threads[0].Outcome != emaillog.Logged {
		in.t.Fatalf("on day %d, %q is owed and the thread is %s", n, owed, logged.Threads[0].Outcome)
	}
	must(in.t, server.Deliver("Sent", dated(mailtest.Reply(question), time.Now()).Bytes(), time.Now()))
	time.Sleep(15 * time.Hour)
}

// An MCP server lives long, and without a daemon it does each sweep itself.
func TestSweepsOnRequestLeaveNoGoroutines(t *testing.T) {
	in := newInstall(t, mailtest.NewServer(t, "Sent").Account("work"), "log: {level: debug}")
	in.sweep()
	first := measure(t)
	for range 12 {
		in.sweep()
	}
	if last := measure(t); last.goroutines > first.goroutines+6 {
		t.Errorf("it grew from %+v to %+v", first, last)
	}
}
