package sweeper_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/message"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

const (
	me  = mailtest.Me
	ana = mailtest.Ana
	bob = "Bob Lindt <bob@lindt.example>"

	account = "work"
)

// world is a real store and vault, fed directly rather than through a server.
type world struct {
	t        testing.TB
	settings *config.Config
	store    *store.Store
	board    *board.Board
	now      time.Time
	folder   store.Folder
	uids     map[string]uint32 // by letter id
	lastUID  uint32
}

func newWorld(t testing.TB, extraSettings ...string) *world {
	t.Helper()
	path := filepath.Join(t.TempDir(), "brainsd.yaml")
	text := `
me: {names: [Sam Okafor, Sam], addresses: ["*@sam.example"]}
vault: vault
state: state
timezone: UTC
mail: [{name: work, host: imap.example, user: sam@okafor.example, password: {env: UNUSED}}]
` + strings.Join(extraSettings, "\n")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	settings, err := config.Load(path)
	must(t, err)
	s, err := store.Open(t.Context(), settings.State)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })

	w := &world{t: t, settings: settings, store: s, board: board.New(s, settings), now: time.Now(), uids: map[string]uint32{}}
	w.folder = store.Folder{Source: account, Name: "INBOX"}
	w.update(func(tx *store.Tx) (err error) {
		must(t, tx.Register(store.Source{Name: account, Address: "imap.example", Channel: "mail", Domain: "work"}))
		w.folder.ID, err = tx.SaveFolder(w.folder)
		return err
	})
	return w
}

var must = mailtest.Must

func (w *world) update(write func(*store.Tx) error) {
	w.t.Helper()
	must(w.t, w.store.Update(w.t.Context(), write))
}

// letter returns a message of the thread "Kickoff", written some hours ago.
func (w *world) letter(id, from, to string, hoursAgo int, body string, cites ...string) memmail.Letter {
	l := memmail.Letter{ID: id, From: from, To: to, Subject: "Kickoff", Body: body, Cites: cites, Date: w.now.Add(-time.Duration(hoursAgo) * time.Hour)}
	if len(cites) > 0 {
		l.Subject = "Re: Kickoff"
	}
	return l
}

const hint = "Does anyone have the key?"

// hint returns a letter that is unsure, because another of its readers may answer it.
func (w *world) hint(id string, hoursAgo int, cites ...string) memmail.Letter {
	return w.letter(id, ana, me+", "+bob, hoursAgo, hint, cites...)
}

// add stores letters as a read that has not ended would.
func (w *world) add(anchor time.Time, letters ...memmail.Letter) {
	w.t.Helper()
	w.update(func(tx *store.Tx) error {
		gate, err := guard.NewGate(tx, w.settings.Identity())
		must(w.t, err)
		for _, l := range letters {
			w.lastUID++
			w.uids[l.ID] = w.lastUID
			_, err := gate.Admit(store.Arrival{
				Message: guard.New(w.settings.Guard).Scan(w.t.Context(), mail.Parse(l.Bytes(), time.Time{})),
				Source:  account, Sent: l.From == me, Anchor: anchor, Folder: w.folder.ID, UID: w.lastUID,
			})
			must(w.t, err)
		}
		return nil
	})
}

func (w *world) settle() {
	w.t.Helper()
	w.update(func(tx *store.Tx) error {
		must(w.t, tx.ConfirmDeletions(account))
		return tx.Settle(account, w.now, true)
	})
}

// deliver stores letters as a whole read would, and sweeps.
func (w *world) deliver(letters ...memmail.Letter) sweeper.Report {
	w.t.Helper()
	w.add(time.Time{}, letters...)
	w.settle()
	return w.sweep()
}

func (w *world) trash(id string) {
	w.t.Helper()
	w.update(func(tx *store.Tx) error { return tx.DropUID(w.folder, w.uids[id]) })
	w.deliver()
}

func (w *world) sweep() sweeper.Report {
	w.t.Helper()
	report, err := sweeper.Run(w.t.Context(), w.store, w.settings, w.now)
	must(w.t, err)
	return report
}

func (w *world) list() board.List {
	w.t.Helper()
	list, err := w.board.List(w.t.Context(), w.now)
	must(w.t, err)
	return list
}

// summary writes the list as "M-1 open, M-2 unsure".
func (w *world) summary() string {
	w.t.Helper()
	list := w.list()
	var parts []string
	for _, group := range [][]board.Entry{list.Messages, list.Unsure, list.Snoozed} {
		for _, e := range group {
			parts = append(parts, fmt.Sprintf("%s %s", e.ID, e.State))
		}
	}
	return strings.Join(parts, ", ")
}

// expect checks the list, and that sweeping again from no cursor changes nothing.
func (w *world) expect(want string) {
	w.t.Helper()
	if got := w.summary(); got != want {
		w.t.Fatalf("the list is %q, want %q", got, want)
	}
	must(w.t, os.RemoveAll(filepath.Join(w.settings.State, "cursors")))
	w.sweep()
	if got := w.summary(); got != want {
		w.t.Fatalf("after another sweep the list is %q, want %q", got, want)
	}
}

// did fails the test if an action by hand did.
func (w *world) did(_ board.Result, err error) {
	w.t.Helper()
	must(w.t, err)
}

func (w *world) vaultFile(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.settings.Vault, name))
	must(w.t, err)
	return string(data)
}

func (w *world) promises() []board.Promise {
	w.t.Helper()
	list, err := w.board.Promises(w.t.Context(), w.now)
	must(w.t, err)
	return list.Promises
}

func (w *world) waiting() []board.Entry {
	w.t.Helper()
	list, err := w.board.Waiting(w.t.Context(), w.now)
	must(w.t, err)
	return list.Messages
}

// chat stores what I wrote in a direct chat an hour ago, or its nth edit, and sweeps.
func (w *world) chat(text string, edit int) {
	w.t.Helper()
	w.update(func(tx *store.Tx) error {
		must(w.t, tx.Register(store.Source{Name: config.WhatsAppName, Channel: config.WhatsAppName, Domain: "life"}))
		gate, err := guard.NewGate(tx, w.settings.Identity())
		must(w.t, err)
		at, in := w.now.Add(-time.Hour), store.InChat{Key: "15555550101@s.whatsapp.net", Room: store.Direct}
		if edit > 0 {
			in.Edited = at.Add(time.Duration(edit) * time.Minute)
		}
		raw := message.Raw{
			Envelope: message.Envelope{MessageID: "mine", From: message.Me, Date: at, Time: at, Kind: message.Personal},
			Content:  mail.ChatContent(message.Me, "", "Chat", text, nil),
		}
		_, err = gate.Admit(store.Arrival{Message: guard.New(w.settings.Guard).Scan(w.t.Context(), raw), Source: config.WhatsAppName, Sent: true, Chat: in})
		must(w.t, err)
		return tx.Settle(config.WhatsAppName, w.now, true)
	})
	w.sweep()
}
