package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/store"
)

var builtBinary = flag.String("binary", "", "put this built `brainsd` through the faults, in place of the test's own copy")

// step is one command of a working day.
type step struct {
	name    string
	args    []string
	prepare func(*home)
	vault   bool // it writes there
}

// workday is a day's commands, and how they end when nothing disturbs them.
type workday struct {
	server *mailtest.Server
	began  time.Time
	zone   *time.Location
	steps  []step
	before []string            // a copy of the home before each step
	after  []map[string]string // and its outcome
	took   []time.Duration
}

// Each fault meets each step, and a rerun must end as the calm day did.
func TestAFaultChangesNothingInHowADayEnds(t *testing.T) {
	t.Parallel()
	d := newWorkday(t)
	for name, fault := range map[string]func(*testing.T){
		"kills": d.kills, "full disk": d.fullDisk, "read-only vault": d.readOnlyVault, "absent vault": d.absentVault,
		"damaged cursors": d.damagedCursors, "damaged database": d.damagedDatabase,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fault(t)
		})
	}
}

const (
	dayPeople  = 12
	dayThreads = 4
)

func newWorkday(t *testing.T) *workday {
	d := &workday{server: mailtest.NewServer(t, "Sent"), began: time.Now()}
	var err error
	d.zone, err = time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", d.began.UTC().Hour()-12)) // it is noon there, so the date holds
	must(t, err)
	d.fillMailbox()
	d.steps = []step{
		{name: "poll", args: []string{"poll"}},
		{name: "sweep", args: []string{"sweep"}, vault: true},
		{name: "email-log", args: []string{"email-log", "exports"}, vault: true, prepare: func(h *home) {
			h.run(0, "done", "M-1")
			d.export(h, "exports")
		}},
		{name: "drop folder", args: []string{"run"}, prepare: func(h *home) { d.export(h, "inbox") }},
		{name: "brief", args: []string{"brief"}, vault: true},
	}

	h := d.home(t, t.TempDir())
	h.trackMany(dayPeople)
	for _, s := range d.steps {
		if s.prepare != nil {
			s.prepare(h)
		}
		copied := t.TempDir()
		copyTree(t, h.dir, copied)
		d.took = append(d.took, h.complete(s))
		d.before, d.after = append(d.before, copied), append(d.after, h.outcome())
	}
	last := d.after[len(d.after)-1]
	has(t, last["vault/work/log.md"], "flagged", "by person", "waiting |", "promises |")
	has(t, last["vault/actions-log.md"], "Decided")
	has(t, last["vault/briefings/"+d.began.In(d.zone).Format(time.DateOnly)+".md"], "Can you confirm", "guard holds")
	if n := strings.Count(last["vault/people/Ana Taavik.md"], "[log entry]"); n != 2*dayThreads {
		t.Fatalf("a person has %d lines", n)
	}
	return d
}

// fillMailbox puts in more than one batch of a poll, and of a sweep.
func (d *workday) fillMailbox() {
	var inbox, sent []memmail.Letter
	for i := range 260 {
		l := mailtest.Note(fmt.Sprint("m", i), time.Duration(400-i)*time.Minute)
		switch {
		case i == 259:
			l.Body = forwardToZeta
		case i%10 == 0:
			l = mailtest.Question(l.ID, time.Since(l.Date))
		}
		if inbox = append(inbox, l); i%30 == 10 {
			reply := mailtest.Reply(l)
			reply.Body = []string{"Yes, Thursday.", "I'll send the plan tomorrow.", "I have decided to go with the larger hall."}[i/30%3]
			sent = append(sent, reply)
		}
	}
	ask := mailtest.Question("my ask", 8*24*time.Hour)
	ask.From, ask.To, ask.ID, ask.Body = mailtest.Me, "Bob Lindt <bob@lindt.example>", "mine", "Can you send me the lease?"
	d.server.Put("INBOX", inbox...)
	d.server.Put("Sent", append(sent, ask)...)
}

// export writes threads that name everyone on file, and one stranger.
func (d *workday) export(h *home, folder string) {
	for i := range dayThreads {
		l := memmail.Letter{ID: fmt.Sprint(folder, i), From: "p0@many.example", To: mailtest.Me, Subject: fmt.Sprint("Roll of ", folder, i), Date: d.began.Add(-3 * time.Hour)}
		for p := range dayPeople {
			l.Body += fmt.Sprintf("Ana T%cavik was at meeting %d of the %s.\n\n", 'a'+p, i, folder)
		}
		l.Body += "Keiko Arai will send the minutes."
		h.writeNote(fmt.Sprintf("../%s/%d.eml", folder, i), string(l.Bytes()))
	}
}

// home keeps all that the program needs within dir, so that it can be copied.
func (d *workday) home(t *testing.T, dir string) *home {
	h := &home{t: t, dir: dir, binary: *builtBinary}
	must(t, os.WriteFile(filepath.Join(dir, "password"), []byte(d.server.Password()), 0o600))
	h.configure(fmt.Sprintf("  - {name: work, host: 127.0.0.1, port: %d, security: none, user: %s, password: {file: password}}\ntimezone: %s\n",
		d.server.Port, mailtest.User, d.zone))
	h.edit(deepState, "state")
	return h
}

// homeBefore returns a home in dir that stands just before a step.
func (d *workday) homeBefore(t *testing.T, step int, dir string) *home {
	copyTree(t, d.before[step], dir)
	h := &home{t: t, dir: dir, binary: *builtBinary}
	h.outcome() // which makes the state folder
	return h
}

// copyTree keeps modification times, by which the drop folder knows its files.
func copyTree(t *testing.T, from, to string) {
	must(t, fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, os.MkdirAll(filepath.Join(to, name), 0o700))
		}
		if !entry.Type().IsRegular() { // a killed daemon's socket
			return nil
		}
		info, err := entry.Info()
		must(t, err)
		data, err := os.ReadFile(filepath.Join(from, name))
		return errors.Join(err, os.WriteFile(filepath.Join(to, name), data, 0o600), os.Chtimes(filepath.Join(to, name), time.Time{}, info.ModTime()))
	}))
}

func (s step) isDaemon() bool { return s.args[0] == "run" }

// begin starts a step. For the daemon, it returns once the first dropped file is about to be taken.
func (h *home) begin(s step) *process {
	command := h.command(s.args...)
	command.Dir = h.dir
	p := h.start(command)
	if s.isDaemon() {
		p.awaitOutput("msg=started")
		time.Sleep(700 * time.Millisecond) // a file must lie still for 750
	}
	return p
}

func (h *home) hasDropped() bool {
	files, _ := filepath.Glob(filepath.Join(h.dir, "inbox/*.eml")) // the pattern is good
	return len(files) > 0
}

// try runs a command to its end, and returns its exit code and what it printed.
func (h *home) try(s step) (int, string) {
	command := h.command(s.args...)
	command.Dir = h.dir
	out, err := command.CombinedOutput()
	return command.ProcessState.ExitCode(), fmt.Sprintf("%s%v", out, err)
}

// complete runs a step that must succeed, and returns how long its work took.
func (h *home) complete(s step) time.Duration {
	h.t.Helper()
	p, began := h.begin(s), time.Now()
	if s.isDaemon() {
		eventually(h.t, "the drop folder is empty", func() bool { return !h.hasDropped() })
		defer p.stop()
	} else if err := p.Wait(); err != nil {
		h.t.Fatalf("%s: %v\n%s", s.name, err, h.read(filepath.Base(p.output)))
	}
	return time.Since(began)
}

// outcome returns the board, every file of the vault, and the names in the drop folder. It also checks the database.
func (h *home) outcome() map[string]string {
	h.t.Helper()
	all := map[string]string{}
	must(h.t, openSession(h.t.Context(), filepath.Join(h.dir, "brainsd.yaml"), func(s session) error {
		ctx, now := h.t.Context(), time.Now()
		note := func(name string) func(any, error) {
			return func(value any, err error) {
				text, unencoded := json.MarshalIndent(value, "", " ")
				must(h.t, errors.Join(err, unencoded))
				all[name] = strings.ReplaceAll(string(text), h.dir, "")
			}
		}
		note("unanswered")(s.board.List(ctx, now))
		note("waiting")(s.board.Waiting(ctx, now))
		note("promises")(s.board.Promises(ctx, now))
		note("messages")(store.Get(ctx, s.store, (*store.Tx).CountMessages))
		note("questions")(store.Get(ctx, s.store, (*store.Tx).PendingReviews))
		return s.store.Check(ctx)
	}))
	for _, folder := range []string{"vault", "inbox"} {
		must(h.t, fs.WalkDir(os.DirFS(h.dir), folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				if all[name] = ""; folder == "vault" {
					all[name] = h.read(name)
				}
			}
			return err
		}))
	}
	return all
}

var (
	clockTime = regexp.MustCompile(`\d\d:\d\d(?::\d\d(?:\.\d+)?)?`)
	caveatID  = regexp.MustCompile(`\^c-[0-9a-f]{6}`) // a digest of when it was raised
)

// expectCalm compares a home with the calm day after a step. Only the times of day since the test began are masked.
func (d *workday) expectCalm(h *home, step int, fault string) {
	h.t.Helper()
	got := h.outcome()
	var minutes []string
	for at := d.began.Truncate(time.Minute); !at.After(time.Now()); at = at.Add(time.Minute) {
		minutes = append(minutes, at.In(d.zone).Format("15:04"), at.UTC().Format("15:04"))
	}
	mask := cmpopts.AcyclicTransformer("mask", func(text string) []string {
		return strings.Split(clockTime.ReplaceAllStringFunc(caveatID.ReplaceAllString(text, "^c-NOW"), func(at string) string {
			if slices.Contains(minutes, at[:5]) {
				return "NOW"
			}
			return at
		}), "\n")
	})
	if diff := cmp.Diff(d.after[step], got, mask); diff != "" {
		h.t.Fatalf("%s, after %s (-calm +got):\n%s", d.steps[step].name, fault, diff)
	}
}
