package whatsapp

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.mau.fi/whatsmeow"
	"go.mau.fi/whatsmeow/proto/waCommon"
	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/proto/waHistorySync"
	"go.mau.fi/whatsmeow/proto/waWeb"
	"go.mau.fi/whatsmeow/types/events"

	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

func TestTheModuleUsesOnlyTheAllowedCalls(t *testing.T) {
	allowed := []string{
		"AddEventHandlerWithSuccessStatus", "ConnectContext", "Disconnect", "GetQRChannel", "PairPhone", "Logout",
		"GetJoinedGroups", "DownloadHistorySync", "ParseWebMessage", "DecryptReaction", "DecryptSecretEncryptedMessage",
	}
	for method := range reflect.TypeFor[client]().Methods() {
		if !slices.Contains(allowed, method.Name) {
			t.Errorf("the interface has %s", method.Name)
		}
	}
	used := map[string][]string{}
	must(t, filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		must(t, err)
		if filepath.Base(filepath.Dir(path)) != "whatsapp" {
			if slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return strings.Contains(i.Path.Value, "go.mau.fi") }) {
				t.Errorf("%s imports the library", path)
			}
			return nil
		}
		for node := range ast.Preorder(file) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if _, is := reflect.TypeFor[*whatsmeow.Client]().MethodByName(selector.Sel.Name); is {
					used[selector.Sel.Name] = append(used[selector.Sel.Name], filepath.Base(path))
				}
			}
		}
		return nil
	}))
	for name, files := range used {
		if !slices.Contains(allowed, name) {
			t.Errorf("%q use %s", files, name)
		}
	}
	if !slices.Equal(used["Logout"], []string{"account.go"}) {
		t.Errorf("Logout is used in %q, want only once, to unlink", used["Logout"])
	}
}

// watch runs as the daemon does, until the test ends.
func (w *world) watch() {
	ctx, cancel := context.WithCancel(w.t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		w.poller.Watch(ctx, func(ctx context.Context) {
			if _, err := sweeper.Run(ctx, w.store, w.settings, time.Now()); ctx.Err() == nil && err != nil {
				w.t.Error(err)
			}
		})
	})
	w.t.Cleanup(func() { cancel(); running.Wait() })
}

func (w *world) await(want string) {
	w.t.Helper()
	eventually(w.t, "the list is "+want, func() bool { return w.summary() == want })
}

func TestItReconnectsAndNeverAppearsOnline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.watch()
	w.client().dispatch(w.message(ana, ana, text(tuesday)))
	w.await(asksMe)
	if _, err := w.poller.Poll(t.Context(), source.Request{Urgency: source.Asked}); err != nil || w.connections() != 1 {
		t.Fatalf("%d connections after a poll, %v", w.connections(), err)
	}
	w.queue(w.message(ana, me, text("Yes")))
	w.client().dispatch(&events.Disconnected{})
	w.await("")
	for _, c := range w.clients {
		// Available presence is what makes the library send receipts that the phone and the sender act on.
		active := reflect.ValueOf(c.Client).Elem().FieldByName("sendActiveReceipts")
		if !active.IsZero() || !c.SynchronousAck || !c.EnableDecryptedEventBuffer || !c.ManualHistorySyncDownload || w.connections() != 2 {
			t.Errorf("%d connections, of which one has receipts %v", w.connections(), active)
		}
	}
}

func TestAMessageThatIsNotStoredIsNotAcknowledged(t *testing.T) {
	for name, fail := range map[string]func(*world) any{
		"the store fails": func(w *world) any {
			must(t, w.store.Close())
			return w.message(ana, ana, text(tuesday))
		},
		"the handler panics": func(*world) any { return (*events.Message)(nil) },
	} {
		w := newWorld(t)
		if w.client().dispatch(fail(w)) || w.client().dispatch(w.message(bo, bo, text("Hello"))) {
			t.Errorf("%s, and a message is acknowledged", name)
		}
		w.account.Close()
		var err error
		w.store, err = store.Open(t.Context(), w.settings.State)
		must(t, err)
		w.restart()
		w.queue(w.message(ana, ana, text(tuesday)))
		w.sweep()
		w.expect(asksMe)
	}
}

func past(e *events.Message, reactions ...*waWeb.Reaction) *waHistorySync.HistorySyncMsg {
	return &waHistorySync.HistorySyncMsg{Message: &waWeb.WebMessageInfo{
		Key:     &waCommon.MessageKey{ID: &e.Info.ID, FromMe: &e.Info.IsFromMe, RemoteJID: new(e.Info.Chat.String())},
		Message: e.RawMessage, MessageTimestamp: new(uint64(e.Info.Timestamp.Unix())), Reactions: reactions,
	}}
}

func (w *world) pastChats() *events.Message {
	old := w.message(bo, bo, text("Did you get my card?"))
	old.Info.Timestamp = start.AddDate(0, -1, 0)
	thumb := &waWeb.Reaction{Key: &waCommon.MessageKey{FromMe: new(true)}, Text: new("👍")}
	return w.history(&waHistorySync.HistorySync{SyncType: waHistorySync.HistorySync_INITIAL_BOOTSTRAP.Enum(), Conversations: []*waHistorySync.Conversation{
		{ID: new(anaLID.String()), PnJID: new(ana.String()), Name: new("Ana"), Messages: []*waHistorySync.HistorySyncMsg{past(w.message(anaLID, anaLID, text(tuesday))), {}}},
		{ID: new(bo.String()), Messages: []*waHistorySync.HistorySyncMsg{past(w.message(bo, bo, text("Is 7 OK?")), thumb), past(old)}},
	}})
}

func TestHistoryOutlastsAStopBetweenItsNoticeAndItsDownload(t *testing.T) {
	w := newWorld(t)
	broken := w.message(me, me, &waE2E.Message{ProtocolMessage: &waE2E.ProtocolMessage{HistorySyncNotification: &waE2E.HistorySyncNotification{InitialHistBootstrapInlinePayload: []byte("torn")}}})
	if !w.client().dispatch(broken) || !w.client().dispatch(w.pastChats()) {
		t.Fatal("a notice was refused")
	}
	w.restart()
	w.sweep()
	w.expect(asksMe)
	if list := w.list(); list.Messages[0].URL == "" || !strings.Contains(list.Sources[0].Error, "a part of its history") {
		t.Errorf("%+v", list)
	}
}

// mailbox stands for any other source.
type mailbox struct{ reads int }

func (*mailbox) Describe() store.Source { return store.Source{Name: "work", Address: "imap.example"} }

func (m *mailbox) Read(context.Context, source.Urgency, *source.Meter) error {
	m.reads++
	return nil
}

func TestEachRefusalHasItsOwnRemedy(t *testing.T) {
	w, mail := newWorld(t), &mailbox{}
	for i, c := range []struct {
		event  any
		remedy string
	}{
		{&events.ClientOutdated{}, "outdated; upgrade brainsd"},
		{&events.StreamReplaced{}, "stop the other brainsd"},
		{&events.TemporaryBan{Expire: 48 * time.Hour}, "banned the account for now; wait until " + time.Now().UTC().Add(48*time.Hour).Format(time.DateOnly)},
		{&events.LoggedOut{}, "run `brainsd whatsapp link`"},
	} {
		w.restart(mail)
		w.queue(c.event)
		w.sweep()
		before := w.connections()
		_, err := w.poller.Poll(t.Context(), source.Request{Urgency: source.Pushed})
		if s := w.list().Sources[0]; s.OK || !strings.Contains(s.Error, c.remedy) || err != nil || w.connections() != before || mail.reads != 2*(i+1) {
			t.Errorf("after a %T: %+v, %v, %d more connections and %d reads of mail", c.event, s, err, w.connections()-before, mail.reads)
		}
	}
	w.restart()
	if w.sweep(); !strings.Contains(w.list().Sources[0].Error, "logged out") {
		t.Errorf("after a restart: %+v", w.list().Sources)
	}
}

func TestLinkingBesideARunningDaemonAndUnlinking(t *testing.T) {
	for _, phone := range []string{"", me.ToNonAD().String()} {
		w := unlinkedWorld(t)
		if w.sweep(); len(w.list().Sources)+w.connections() > 0 {
			t.Fatal("it is on before it is linked")
		}
		var shown []string
		scan := func(code string) {
			shown = append(shown, code)
			if w.sweep(); w.connections() != 1 {
				t.Error("the daemon opened a second connection")
			}
			w.pair(w.client().Store)
			w.pairing <- whatsmeow.QRChannelSuccess
			go w.client().greet([]any{w.pastChats()})
		}
		w.pairing <- whatsmeow.QRChannelItem{Event: whatsmeow.QRChannelEventCode, Code: "QR"}
		p := Pairing{Phone: phone, QR: scan, Code: scan, Paired: func() {}, History: func(int) {}, Quiet: time.Millisecond}
		messages, err := w.newAccount().Link(t.Context(), p)
		if want := map[bool]string{true: "QR", false: "FOR-15555550100"}[phone == ""]; err != nil || messages != 3 || !slices.Equal(shown, []string{want}) {
			t.Fatalf("%d messages after showing %q: %v", messages, shown, err)
		}
		if info, err := os.Stat(w.settings.DeviceFile()); err != nil || info.Mode().Perm() != 0o600 {
			t.Error(info, err)
		}
		w.sweep()
		w.expect(asksMe)
		if _, err := w.newAccount().Link(t.Context(), p); err == nil || !strings.Contains(err.Error(), "linked already") {
			t.Errorf("linking twice: %v", err)
		}
		if result, err := w.account.Unlink(t.Context()); err != nil || result != (Unlinked{Changed: true, Told: true}) || len(w.list().Sources) > 0 {
			t.Errorf("%+v, %v", result, err)
		}
		w.expect(asksMe)
	}
}

func TestAPairingThatFailsLeavesItOff(t *testing.T) {
	for want, step := range map[string]whatsmeow.QRChannelItem{
		"passkey": {Event: whatsmeow.QRChannelEventPasskeyRequest}, "expired": whatsmeow.QRChannelTimeout,
		"outdated": whatsmeow.QRChannelClientOutdated, "no luck": {Event: whatsmeow.QRChannelEventError, Error: errors.New("no luck")},
	} {
		w := unlinkedWorld(t)
		w.pairing <- step
		if _, err := w.account.Link(t.Context(), Pairing{}); err == nil || !strings.Contains(err.Error(), want) || w.settings.ReadsWhatsApp() {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
