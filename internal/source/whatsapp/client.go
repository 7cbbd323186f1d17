package whatsapp

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/gofrs/flock"
	signallog "go.mau.fi/libsignal/logger"
	"go.mau.fi/whatsmeow"
	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/proto/waHistorySync"
	"go.mau.fi/whatsmeow/proto/waWeb"
	wastore "go.mau.fi/whatsmeow/store"
	"go.mau.fi/whatsmeow/store/sqlstore"
	"go.mau.fi/whatsmeow/types"
	"go.mau.fi/whatsmeow/types/events"
	waLog "go.mau.fi/whatsmeow/util/log"
)

// client is every call that is made on whatsmeow's client. None sends a message, a
// read receipt or presence, and only Logout changes the account.
type client interface {
	AddEventHandlerWithSuccessStatus(whatsmeow.EventHandlerWithSuccessStatus) uint32
	ConnectContext(context.Context) error
	Disconnect()

	GetQRChannel(context.Context) (<-chan whatsmeow.QRChannelItem, error)
	PairPhone(ctx context.Context, phone string, notify bool, kind whatsmeow.PairClientType, name string) (string, error)
	Logout(context.Context) error

	GetJoinedGroups(context.Context) ([]*types.GroupInfo, error)
	DownloadHistorySync(context.Context, *waE2E.HistorySyncNotification, bool) (*waHistorySync.HistorySync, error)
	ParseWebMessage(types.JID, *waWeb.WebMessageInfo) (*events.Message, error)
	DecryptReaction(context.Context, *events.Message) (*waE2E.ReactionMessage, error)
	DecryptSecretEncryptedMessage(context.Context, *events.Message) (*waE2E.Message, error)
}

// newClient returns a client that acknowledges a message only once its handler has stored it.
func newClient(device *wastore.Device) *whatsmeow.Client {
	c := whatsmeow.NewClient(device, waLog.Noop)
	c.SynchronousAck = true
	c.EnableDecryptedEventBuffer = true // or a message that was refused could not be decrypted again
	c.ManualHistorySyncDownload = true  // or history would be deleted whether it was stored or not
	c.EnableAutoReconnect = false       // the poller reconnects, with its own backoff
	return c
}

// dial returns the real client. WhatsApp refuses old versions of its protocol, so
// the current number is fetched first; failing that, the built-in one may still do.
func dial(ctx context.Context, device *wastore.Device) client {
	if version, err := whatsmeow.GetLatestVersion(ctx, &http.Client{Timeout: 10 * time.Second}); err == nil {
		wastore.SetWAVersion(*version)
	}
	return newClient(device)
}

// silence stands in for libsignal's logger, which writes to standard output.
type silence struct{}

func (silence) Debug(_, _ string)   {}
func (silence) Info(_, _ string)    {}
func (silence) Warning(_, _ string) {}
func (silence) Error(_, _ string)   {}
func (silence) Configure(string)    {}

func init() {
	var logger signallog.Loggable = silence{}
	signallog.Setup(&logger)
}

// keys is the device's file, which one process uses at a time.
type keys struct {
	*wastore.Device
	db   *sql.DB
	lock *flock.Flock
}

var errBusy = errors.New("another brainsd is using the linked device, perhaps to link it; it is read again once that has ended")

// openKeys gives a new device, with no ID, if the file holds none.
func openKeys(ctx context.Context, path string) (*keys, error) {
	k := &keys{lock: flock.New(path + ".lock")}
	if locked, err := k.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("lock the linked device: %w; check that the state folder is writable", err)
	} else if !locked {
		return nil, errBusy
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600) // before SQLite can, which would let anyone read it
	if err == nil {
		err = f.Close()
	}
	if err == nil {
		// The driver is the one that package store registers.
		k.db, err = sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path}).String()+
			"?_pragma=foreign_keys(1)&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=secure_delete(1)&_txlock=immediate")
	}
	if err == nil {
		container := sqlstore.NewWithDB(k.db, "sqlite", waLog.Noop)
		if err = container.Upgrade(ctx); err == nil {
			k.Device, err = container.GetFirstDevice(ctx)
		}
	}
	if err != nil {
		k.close()
		return nil, fmt.Errorf("%s cannot be opened: %w; if it is damaged, run `brainsd whatsapp unlink` and link again", path, err)
	}
	return k, nil
}

// scrub empties the write-ahead log, where each message's text lingers after the library has buffered it.
func (k *keys) scrub(ctx context.Context) {
	_, _ = k.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`) // the next read tries again
}

// close has nothing to report: every write was committed as it was made.
func (k *keys) close() {
	if k.db != nil {
		_ = k.db.Close()
	}
	_ = k.lock.Close()
}

func removeKeys(path string) (err error) {
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if failure := os.Remove(path + suffix); !errors.Is(failure, os.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
