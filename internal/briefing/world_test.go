package briefing_test

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"brainsd/internal/briefing"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/source/calendar"
	"brainsd/internal/source/transcript"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

const (
	me  = mailtest.Me
	ana = mailtest.Ana
	bob = "Bob Lindt <bob@lindt.example>"
	day = 24 * time.Hour
)

var must = mailtest.Must

// friday is when each world starts.
var friday = time.Date(2026, time.March, 6, 7, 0, 0, 0, time.UTC)

// world is a real store, sweeper and vault under a clock of its own. Its mail is fed to the store directly.
type world struct {
	t        testing.TB
	settings *config.Config
	store    *store.Store
	now      time.Time
	down     map[string]bool // the accounts that cannot be read
	blind    bool            // sent mail cannot be seen
}

func newWorld(t testing.TB, extraSettings ...string) *world {
	t.Helper()
	path := filepath.Join(t.TempDir(), "brainsd.yaml")
	must(t, os.WriteFile(path, []byte(strings.Join(extraSettings, "\n")+`
me: {names: [Sam Okafor, Sam]}
vault: vault
inbox: inbox
state: state
timezone: UTC
mail:
  - {name: work, host: imap.example, user: sam@okafor.example, password: {env: UNUSED}}
  - {name: home, host: imap.example, user: sam@home.example, password: {env: UNUSED}}
`), 0o600))
	settings, err := config.Load(path)
	must(t, err)
	s, err := store.Open(t.Context(), settings.State)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	w := &world{t: t, settings: settings, store: s, now: friday, down: map[string]bool{}}
	w.update(func(tx *store.Tx) error {
		for _, account := range settings.Mail {
			must(t, tx.Register(store.Source{Name: account.Name, Address: account.User, Channel: "mail", Domain: "work"}))
		}
		return nil
	})
	return w
}

func (w *world) update(write func(*store.Tx) error) {
	w.t.Helper()
	must(w.t, w.store.Update(w.t.Context(), write))
}

// letter returns a mail that was written some hours ago. Its subject is the first id that it cites, or else its own.
func (w *world) letter(id, from, to string, hoursAgo int, body string, cites ...string) memmail.Letter {
	l := memmail.Letter{ID: id, From: from, To: to, Subject: id, Body: body, Cites: cites, Date: w.now.Add(-time.Duration(hoursAgo) * time.Hour)}
	if len(cites) > 0 {
		l.Subject = "Re: " + cites[0]
	}
	return l
}

func (w *world) admit(arrivals func(add func(message.Raw, store.Arrival))) {
	w.t.Helper()
	w.update(func(tx *store.Tx) error {
		gate, err := guard.NewGate(tx, w.settings.Identity())
		must(w.t, err)
		arrivals(func(raw message.Raw, a store.Arrival) {
			a.Message = guard.New(w.settings.Guard).Scan(w.t.Context(), raw)
			_, err := gate.Admit(a)
			must(w.t, err)
		})
		return nil
	})
}

func (w *world) receive(letters ...memmail.Letter) {
	w.t.Helper()
	w.admit(func(add func(message.Raw, store.Arrival)) {
		for _, l := range letters {
			add(mail.Parse(l.Bytes(), time.Time{}), store.Arrival{Source: "work", Sent: l.From == me})
		}
	})
}

// poll marks the accounts as read just now, or as failing, and reads the calendars.
func (w *world) poll() {
	w.t.Helper()
	for _, c := range w.settings.Calendars {
		feed := calendar.New(c, w.settings, w.store, slog.New(slog.DiscardHandler))
		w.update(func(tx *store.Tx) error { return tx.Register(feed.Describe()) })
		w.down[c.Source()] = feed.Read(w.t.Context(), source.Asked, &source.Meter{}) != nil
	}
	w.update(func(tx *store.Tx) error {
		sources, err := tx.Sources()
		for _, s := range sources {
			if w.down[s.Name] {
				must(w.t, tx.SetError(s.Name, "the server refused the connection", w.now))
			} else {
				must(w.t, cmp.Or(tx.SetError(s.Name, "", w.now), tx.Settle(s.Name, w.now, !w.blind)))
			}
		}
		return err
	})
}

func (w *world) sweep() {
	w.t.Helper()
	w.poll()
	_, err := sweeper.Run(w.t.Context(), w.store, w.settings, w.now)
	must(w.t, err)
}

// write writes the briefing without a poll or a sweep, and returns the page.
func (w *world) write(want briefing.Outcome) string {
	w.t.Helper()
	report, err := briefing.Run(w.t.Context(), w.store, w.settings, w.now)
	must(w.t, err)
	if report.Outcome != want {
		w.t.Fatalf("the page is %s, want %s:\n%s", report.Outcome, want, w.page(w.now))
	}
	return w.page(w.now)
}

func (w *world) brief(want briefing.Outcome) string {
	w.t.Helper()
	w.sweep()
	return w.write(want)
}

func pageName(at time.Time) string { return "vault/briefings/" + at.Format(time.DateOnly) + ".md" }

func (w *world) page(at time.Time) string { w.t.Helper(); return w.file(pageName(at)) }

func (w *world) path(name string) string { return filepath.Join(filepath.Dir(w.settings.Path), name) }

func (w *world) file(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(w.path(name))
	must(w.t, err)
	return string(data)
}

func (w *world) save(name, text string) {
	w.t.Helper()
	must(w.t, os.MkdirAll(filepath.Dir(w.path(name)), 0o700))
	must(w.t, os.WriteFile(w.path(name), []byte(text), 0o600))
}

// edit changes a day's page as its owner would.
func (w *world) edit(at time.Time, pattern, with string) {
	w.t.Helper()
	has(w.t, w.page(at), pattern)
	w.save(pageName(at), regexp.MustCompile("(?m)"+pattern).ReplaceAllString(w.page(at), with))
}

const withCalendar = "calendars: [{name: work, file: work.ics}]"

// schedule replaces the calendar. Each event is its properties, parted by semicolons and spaces.
func (w *world) schedule(events ...string) {
	w.t.Helper()
	text := "BEGIN:VCALENDAR\n"
	for i, e := range events {
		text += fmt.Sprintf("BEGIN:VEVENT\nUID:%d\n%s\nEND:VEVENT\n", i, strings.ReplaceAll(e, "; ", "\n"))
	}
	w.save("work.ics", text+"END:VCALENDAR\n")
}

// meet takes in a transcript of a meeting some days ago.
func (w *world) meet(title string, daysAgo int, lines ...string) {
	w.t.Helper()
	keeper := transcript.Keeper{Store: w.store, Settings: w.settings, Log: slog.New(slog.DiscardHandler)}
	name := w.now.AddDate(0, 0, -daysAgo).Format(time.DateOnly) + " " + title + ".txt"
	_, err := keeper.Take(w.t.Context(), transcript.File{Source: "meetings", Name: name, Content: strings.NewReader(strings.Join(lines, "\n"))}, w.now.Add(-time.Minute))
	must(w.t, cmp.Or(err, keeper.Publish(w.t.Context())))
}

// has fails unless each pattern matches somewhere in a text.
func has(t testing.TB, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
			t.Fatalf("nothing matches %s in:\n%s", pattern, text)
		}
	}
}

func lacks(t testing.TB, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if found := regexp.MustCompile("(?m)" + pattern).FindString(text); found != "" {
			t.Fatalf("%q should not be in:\n%s", found, text)
		}
	}
}

// section returns the lines under the first heading with a title, without what is folded.
func section(page, title string) string {
	_, rest, _ := strings.Cut(page, "# "+title+"\n\n")
	lines, _, _ := strings.Cut(rest, "\n\n")
	return lines
}

// unfolded returns the part of a page that must be read.
func unfolded(page string) string {
	_, body, _ := strings.Cut(page, "\n# Briefing")
	above, _, _ := strings.Cut(body, "\n> [!note]-")
	return above
}
