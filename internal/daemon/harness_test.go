package daemon_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

const day = 24 * time.Hour

var must = mailtest.Must

// install is brainsd with a state folder and vault of its own.
type install struct {
	t        *testing.T
	settings *config.Config
	store    *store.Store
}

// newInstall takes the entries of `mail:`, and then any other settings.
func newInstall(t *testing.T, lines ...string) *install {
	t.Helper()
	in := &install{t: t, settings: &config.Config{Path: filepath.Join(t.TempDir(), "brainsd.yaml")}}
	in.configure(lines...)
	var err error
	in.store, err = store.Open(t.Context(), in.settings.State)
	must(t, err)
	t.Cleanup(func() { must(t, in.store.Close()) })
	return in
}

func (in *install) configure(lines ...string) {
	in.t.Helper()
	text := "me: {names: [Sam]}\nvault: vault\nstate: state\nmail:\n" + strings.Join(lines, "\n")
	must(in.t, os.WriteFile(in.settings.Path, []byte(text), 0o600))
	var err error
	in.settings, err = config.Load(in.settings.Path)
	must(in.t, err)
}

func (in *install) sweep() daemon.Report {
	in.t.Helper()
	report, err := daemon.Do(in.t.Context(), in.settings, in.store, daemon.Sweep, func(source.Progress) {})
	must(in.t, err)
	return report
}

func (in *install) board() *board.Board { return board.New(in.store, in.settings) }

func (in *install) list() board.List {
	in.t.Helper()
	list, err := in.board().List(in.t.Context(), time.Now())
	must(in.t, err)
	return list
}

func subjects(entries []board.Entry) []string {
	var all []string
	for _, e := range entries {
		all = append(all, e.Subject.String())
	}
	slices.Sort(all)
	return all
}

// expect sweeps, and checks which subjects are then owed.
func (in *install) expect(owed ...string) {
	in.t.Helper()
	in.sweep()
	if list := in.list(); !slices.Equal(subjects(list.Messages), owed) {
		in.t.Fatalf("owed %q, want %q; unsure %q; sources %+v", subjects(list.Messages), owed, subjects(list.Unsure), list.Sources)
	}
}

func (in *install) expectStored(want int) {
	in.t.Helper()
	got, err := store.Get(in.t.Context(), in.store, (*store.Tx).CountMessages)
	must(in.t, err)
	if got != want {
		in.t.Fatalf("%d messages are stored, want %d; sources %+v", got, want, in.list().Sources)
	}
}

// expectProblem checks that a source's error is one line with these words, or
// that it is sound if there are none.
func (in *install) expectProblem(name string, words ...string) {
	in.t.Helper()
	sources := in.list().Sources
	s := sources[slices.IndexFunc(sources, func(s board.Source) bool { return s.Name == name })]
	missing := slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(s.Error, w) })
	if s.OK != (len(words) == 0) || missing || strings.Contains(s.Error, "\n") {
		in.t.Fatalf("source is %+v, want an error with %q", s, words)
	}
}

func (in *install) file(path ...string) string {
	in.t.Helper()
	data, err := os.ReadFile(filepath.Join(filepath.Dir(in.settings.Path), filepath.Join(path...)))
	must(in.t, err)
	return string(data)
}

func replaceWith(text string, fate mailtest.Fate) mailtest.Fault {
	return func(string) (string, mailtest.Fate) { return text, fate }
}

func halfThen(fate mailtest.Fate) mailtest.Fault {
	return func(response string) (string, mailtest.Fate) { return response[:len(response)*2/3], fate }
}

// idOf is text that only the response with a letter's content holds.
func idOf(id string) string { return "Message-ID: <" + id + "@" }
