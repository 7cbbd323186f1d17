package whatsapp

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.mau.fi/whatsmeow"
	"go.mau.fi/whatsmeow/proto/waAdv"
	"go.mau.fi/whatsmeow/proto/waCommon"
	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/proto/waHistorySync"
	wastore "go.mau.fi/whatsmeow/store"
	"go.mau.fi/whatsmeow/types"
	"go.mau.fi/whatsmeow/types/events"
	"google.golang.org/protobuf/proto"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/mailtest"
	"brainsd/internal/source"
	"brainsd/internal/store"
	"brainsd/internal/sweeper"
)

var must, eventually = mailtest.Must, mailtest.Eventually

var (
	me     = types.JID{User: "15555550100", Device: 7, Server: types.DefaultUserServer}
	myLID  = types.JID{User: "9000", Device: 7, Server: types.HiddenUserServer}
	ana    = types.NewJID("15555550101", types.DefaultUserServer)
	anaLID = types.NewJID("9001", types.HiddenUserServer)
	bo     = types.NewJID("15555550102", types.DefaultUserServer)
	group  = types.NewJID("120363000000000001", types.GroupServer)

	pushNames = map[types.JID]string{ana: "Ana", anaLID: "Ana", bo: "Bo"}
)

// offline is the real client, but for the calls that would reach WhatsApp.
type offline struct {
	*whatsmeow.Client
	w *world
}

// dispatch hands over an event as the library does, and reports whether it would be acknowledged.
func (c offline) dispatch(event any) bool {
	return !c.DangerousInternals().DispatchEvent(event) //nolint:staticcheck // tests have no other way in
}

func (c offline) ConnectContext(context.Context) error {
	c.w.mu.Lock()
	defer c.w.mu.Unlock()
	c.w.clients = append(c.w.clients, c)
	waiting := c.w.waiting
	if c.w.waiting = nil; c.Store.ID != nil {
		go c.greet(waiting)
	}
	return nil
}

func (c offline) greet(waiting []any) {
	for _, event := range append(append([]any{&events.Connected{}}, waiting...), &events.OfflineSyncCompleted{}) {
		c.dispatch(event)
	}
}

func (offline) GetJoinedGroups(context.Context) ([]*types.GroupInfo, error) {
	return []*types.GroupInfo{{JID: group, GroupName: types.GroupName{Name: "Allotments"}}}, nil
}

func (c offline) GetQRChannel(context.Context) (<-chan whatsmeow.QRChannelItem, error) {
	return c.w.pairing, nil
}

func (offline) PairPhone(_ context.Context, phone string, _ bool, _ whatsmeow.PairClientType, _ string) (string, error) {
	return "FOR-" + phone, nil
}

func (c offline) Logout(ctx context.Context) error { return c.Store.Delete(ctx) }

type world struct {
	t        *testing.T
	dir      string
	settings *config.Config
	store    *store.Store
	account  *Account
	poller   *source.Poller
	pairing  chan whatsmeow.QRChannelItem
	ids      int

	mu      sync.Mutex
	clients []offline // one for each connection
	waiting []any     // for the next
}

func unlinkedWorld(t *testing.T) *world {
	t.Helper()
	w := &world{t: t, dir: t.TempDir(), pairing: make(chan whatsmeow.QRChannelItem, 4)}
	w.write("brainsd.yaml", "me: {names: [Sam Okafor, Sam], addresses: [sam@okafor.example]}\ntimezone: UTC\nvault: vault\ninbox: inbox\nstate: state\n")
	var err error
	w.settings, err = config.Load(filepath.Join(w.dir, "brainsd.yaml"))
	must(t, err)
	w.store, err = store.Open(t.Context(), w.settings.State)
	must(t, err)
	t.Cleanup(func() { must(t, w.store.Close()) })
	w.restart()
	return w
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := unlinkedWorld(t)
	k, err := openKeys(t.Context(), w.settings.DeviceFile())
	must(t, err)
	w.pair(k.Device)
	k.close()
	w.sweep()
	return w
}

// pair gives a device what the phone would.
func (w *world) pair(d *wastore.Device) {
	d.ID, d.LID = new(me), myLID
	d.Account = &waAdv.ADVSignedDeviceIdentity{Details: []byte{1}, AccountSignature: make([]byte, 64), AccountSignatureKey: make([]byte, 32), DeviceSignature: make([]byte, 64)}
	must(w.t, d.Save(w.t.Context()))
}

func (w *world) newAccount() *Account {
	a := New(w.settings, w.store, slog.New(slog.DiscardHandler))
	a.dial = func(_ context.Context, d *wastore.Device) client { return offline{newClient(d), w} }
	w.t.Cleanup(a.Close)
	return a
}

// restart stands for a new process, which reads other sources too.
func (w *world) restart(others ...source.Source) {
	if w.account != nil {
		w.account.Close()
	}
	w.account = w.newAccount()
	var err error
	w.poller, err = source.NewPoller(w.t.Context(), w.store, w.account.log, append(others, w.account))
	must(w.t, err)
}

func (w *world) write(name, text string) string {
	path := filepath.Join(w.dir, name)
	must(w.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(w.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (w *world) connections() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.clients)
}

func (w *world) client() offline {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.clients[len(w.clients)-1]
}

func (w *world) queue(events ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = events
}

// receive delivers events on the open connection, and sweeps.
func (w *world) receive(events ...any) {
	w.t.Helper()
	for _, event := range events {
		if !w.client().dispatch(event) {
			w.t.Fatalf("a %T was refused: %v", event, context.Cause(w.account.session.ctx))
		}
	}
	w.sweep()
}

func (w *world) sweep() {
	w.t.Helper()
	_, err := w.poller.Poll(w.t.Context(), source.Request{Urgency: source.Asked})
	must(w.t, err)
	_, err = sweeper.Run(w.t.Context(), w.store, w.settings, time.Now())
	must(w.t, err)
}

func (w *world) list() board.List {
	w.t.Helper()
	list, err := board.New(w.store, w.settings).List(w.t.Context(), time.Now())
	must(w.t, err)
	return list
}

func (w *world) summary() string {
	list := w.list()
	var parts []string
	for _, e := range append(list.Messages, list.Unsure...) {
		parts = append(parts, fmt.Sprintf("%s %s %s: %s", e.ID, e.State, e.From, e.Ask))
	}
	return strings.Join(parts, "; ")
}

// expect checks the list, and that a sweep from no cursors leaves it so.
func (w *world) expect(want string) {
	w.t.Helper()
	for range 2 {
		if got := w.summary(); got != want {
			w.t.Fatalf("the list is %q, want %q", got, want)
		}
		must(w.t, os.RemoveAll(filepath.Join(w.settings.State, "cursors")))
		w.sweep()
	}
}

// holders returns the files beneath a folder that hold a word.
func (w *world) holders(folder, word string) (names []string) {
	must(w.t, fs.WalkDir(os.DirFS(w.dir), folder, func(name string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(w.dir, name)); err == nil && !entry.IsDir() && bytes.Contains(bytes.ToLower(data), []byte(word)) {
			names = append(names, name)
		}
		return err
	}))
	return names
}

var start = time.Now().Add(-3 * time.Hour).Truncate(time.Minute)

// message returns the next message, a minute after the last.
func (w *world) message(chat, from types.JID, m *waE2E.Message) *events.Message {
	w.ids++
	return (&events.Message{RawMessage: m, Info: types.MessageInfo{
		MessageSource: types.MessageSource{Chat: chat, Sender: from, IsFromMe: from == me || from == myLID, IsGroup: chat.Server == types.GroupServer || chat.Server == types.BroadcastServer},
		ID:            fmt.Sprint("ID", w.ids), PushName: pushNames[from], Timestamp: start.Add(time.Duration(w.ids)*time.Minute + 17*time.Second),
	}}).UnwrapRaw()
}

func text(words string) *waE2E.Message { return &waE2E.Message{Conversation: &words} }

func with(words string, context *waE2E.ContextInfo) *waE2E.Message {
	return &waE2E.Message{ExtendedTextMessage: &waE2E.ExtendedTextMessage{Text: &words, ContextInfo: context}}
}

func mentioning(who types.JID, words string) *waE2E.Message {
	return with("@"+who.User+" "+words, &waE2E.ContextInfo{MentionedJID: []string{who.ToNonAD().String()}})
}

func quoting(e *events.Message, words string) *waE2E.Message {
	return with(words, &waE2E.ContextInfo{StanzaID: &e.Info.ID, Participant: new(e.Info.Sender.ToNonAD().String()), QuotedMessage: e.Message})
}

func keyOf(e *events.Message) *waCommon.MessageKey { return &waCommon.MessageKey{ID: &e.Info.ID} }

func editing(e *events.Message, words string) *waE2E.Message {
	return &waE2E.Message{EditedMessage: &waE2E.FutureProofMessage{Message: &waE2E.Message{ProtocolMessage: &waE2E.ProtocolMessage{
		Type: waE2E.ProtocolMessage_MESSAGE_EDIT.Enum(), Key: keyOf(e), EditedMessage: text(words),
	}}}}
}

func revoking(e *events.Message) *waE2E.Message {
	return &waE2E.Message{ProtocolMessage: &waE2E.ProtocolMessage{Type: waE2E.ProtocolMessage_REVOKE.Enum(), Key: keyOf(e)}}
}

func reacting(e *events.Message, emoji string) *waE2E.Message {
	return &waE2E.Message{ReactionMessage: &waE2E.ReactionMessage{Key: keyOf(e), Text: &emoji}}
}

// history returns the notice of a part that is small enough to come within it.
func (w *world) history(part *waHistorySync.HistorySync) *events.Message {
	data, err := proto.Marshal(part)
	must(w.t, err)
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, err = z.Write(data)
	must(w.t, err)
	must(w.t, z.Close())
	return w.message(me, me, &waE2E.Message{ProtocolMessage: &waE2E.ProtocolMessage{
		Type: waE2E.ProtocolMessage_HISTORY_SYNC_NOTIFICATION.Enum(), HistorySyncNotification: &waE2E.HistorySyncNotification{InitialHistBootstrapInlinePayload: packed.Bytes()},
	}})
}
