package emaillog

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/config"
	"brainsd/internal/entities"
	"brainsd/internal/mail"
	"brainsd/internal/review"
	_ "brainsd/internal/seeded"
	"brainsd/internal/source/mailfile"
	"brainsd/internal/store"
)

// world is a vault and a store, on a fixed day.
type world struct {
	t        testing.TB
	settings *config.Config
	store    *store.Store
	now      time.Time
}

func emptyWorld(t testing.TB) *world {
	t.Helper()
	dir := t.TempDir()
	w := &world{t: t, now: time.Date(2026, 10, 5, 12, 0, 0, 0, time.UTC)}
	path := filepath.Join(dir, "brainsd.yaml")
	w.must(os.WriteFile(path, []byte("me: {names: [Sam Okafor, Sam], addresses: [sam@okafor.example]}\ntimezone: UTC\nvault: vault\ninbox: inbox\nstate: state\n"), 0o600))
	var err error
	w.settings, err = config.Load(path)
	w.must(err)
	w.openStore()
	w.write(setupFile, setupText("deals"))
	return w
}

func (w *world) openStore() {
	s, err := store.Open(w.t.Context(), w.settings.State)
	w.must(err)
	w.store = s
	w.t.Cleanup(func() { w.must(s.Close()) })
}

// The files of newWorld.
const (
	ines   = "people/ines-valk.md"
	tobias = "people/tobias-lund.md"
	keiko  = "people/keiko-arai.md"
	owen   = "people/owen-pryce.md"
	mills  = "organizations/larkspur-mills.md"
	trust  = "organizations/larkspur-trust.md"
)

func newWorld(t testing.TB) *world {
	t.Helper()
	w := emptyWorld(t)
	w.track(entities.Person, "Ines Valk", "IV", "ines@valk.example")
	w.track(entities.Person, "Tobias Lund", "TL", "tobias@lund.example")
	w.track(entities.Person, "Keiko Arai", "keiko@arai.example")
	w.track(entities.Person, "Owen Pryce")
	w.track(entities.Organization, "Larkspur Mills", "Larkspur", "Ltd")
	w.track(entities.Organization, "Larkspur Trust", "Larkspur")
	return w
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) path(name string) string { return filepath.Join(w.settings.Vault, name) }

func (w *world) write(name, text string) {
	w.t.Helper()
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o700))
	w.must(os.WriteFile(w.path(name), []byte(text), 0o600))
}

func (w *world) read(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(w.path(name))
	w.must(err)
	return string(data)
}

func entityText(kind entities.Type, name string, aliases ...string) string {
	list, _ := json.Marshal(append([]string{}, aliases...))
	return fmt.Sprintf("---\ntype: %s\nname: %q\naliases: %s\n---\n\nMy own note.\n", kind, name, list)
}

func (w *world) track(kind entities.Type, name string, aliases ...string) {
	w.write(entityPath(kind, name, 1), entityText(kind, name, aliases...))
}

// files returns the whole vault, folders too.
func (w *world) files() map[string]string {
	files := map[string]string{}
	w.must(fs.WalkDir(os.DirFS(w.settings.Vault), ".", func(name string, entry fs.DirEntry, err error) error {
		if files[name] = ""; err == nil && entry.Type().IsRegular() {
			files[name] = w.read(name)
		}
		return err
	}))
	return files
}

func (w *world) entries() []string {
	names, err := fs.Glob(os.DirFS(w.settings.Vault), "deals/logs/*.md")
	w.must(err)
	return names
}

// lines returns the mention lines of a file.
func (w *world) lines(name string) []string {
	return slices.DeleteFunc(strings.Split(w.read(name), "\n"), func(line string) bool { return !strings.Contains(line, "[log entry]") })
}

// wantLine checks that a file has one mention line, and how it starts.
func (w *world) wantLine(name, start string) {
	w.t.Helper()
	if lines := w.lines(name); len(lines) != 1 || !strings.HasPrefix(lines[0], start) {
		w.t.Errorf("%s has %q, want one line that starts %q", name, lines, start)
	}
}

func (w *world) wantNoLine(names ...string) {
	w.t.Helper()
	for _, name := range names {
		if lines := w.lines(name); len(lines) > 0 {
			w.t.Errorf("%s has %q, want no line", name, lines)
		}
	}
}

func (w *world) open() (*Logger, error) {
	return Open(w.t.Context(), w.store, w.settings, w.now, false)
}

// try logs text as a file that the person names.
func (w *world) try(r Request, text string) ([]Report, error) {
	l, err := w.open()
	if err == nil {
		r.Threads, err = mailfile.Threads(w.t.Context(), w.settings, strings.NewReader(text), r.File, mail.WholeAtLine)
	}
	if err != nil {
		return nil, err
	}
	r.Keep = true
	return l.Log(w.t.Context(), r)
}

func (w *world) logAs(r Request, text string) Report {
	w.t.Helper()
	reports, err := w.try(r, text)
	if err != nil || len(reports) != 1 {
		w.t.Fatalf("%d reports, %v", len(reports), err)
	}
	return reports[0]
}

func (w *world) log(text string) Report {
	w.t.Helper()
	return w.logAs(Request{File: "thread.txt"}, text)
}

func (w *world) queue() *review.Queue { return review.New(w.store, Handlers(w.settings, w.now)) }

func (w *world) pending(kind string) []store.Review {
	w.t.Helper()
	all, err := w.queue().Pending(w.t.Context())
	w.must(err)
	return slices.DeleteFunc(all, func(r store.Review) bool { return r.Kind != kind })
}

func (w *world) question(kind string) store.Review {
	w.t.Helper()
	all := w.pending(kind)
	if len(all) != 1 {
		w.t.Fatalf("%d questions of the kind %s, want 1: %v", len(all), kind, all)
	}
	return all[0]
}

func (w *world) resume() []Report {
	w.t.Helper()
	reports, err := Resume(w.t.Context(), w.store, w.settings, w.now)
	w.must(err)
	return reports
}

// approve answers the one question of a kind, and resumes the work.
func (w *world) approve(kind, answer string) []Report {
	w.t.Helper()
	_, err := w.queue().Approve(w.t.Context(), w.question(kind).ID, answer)
	w.must(err)
	return w.resume()
}

func (w *world) reject(kind string) {
	w.t.Helper()
	_, err := w.queue().Reject(w.t.Context(), w.question(kind).ID)
	w.must(err)
	w.resume()
}

// printed returns a report in words.
func printed(r Report) string {
	text := r.Headline()
	for _, section := range r.Sections() {
		text += "\n" + section.Title + "\n" + strings.Join(section.Lines, "\n")
	}
	return text
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// plain returns a message as a text export has it.
func plain(from, day, subject, body string) string {
	return fmt.Sprintf("From: %s\nTo: sam@okafor.example\nDate: %s\nSubject: %s\n\n%s\n", from, day, subject, body)
}

func thread(messages ...string) string { return strings.Join(messages, "\n---\n\n") }

// source returns a message as it is saved whole.
func source(header, from, sent, subject, body string) string {
	return "MIME-Version: 1.0\n" + header + plain(from, sent, subject, body)
}

func (w *world) threads(text string) []mailfile.Thread {
	w.t.Helper()
	threads, err := mailfile.Threads(w.t.Context(), w.settings, strings.NewReader(text), "thread.txt", mail.Whole)
	w.must(err)
	return threads
}
