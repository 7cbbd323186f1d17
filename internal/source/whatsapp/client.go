package whatsapp

import (
	"context"
	"net/http"
	"time"

	signallog "go.mau.fi/libsignal/logger"
	"go.mau.fi/whatsmeow"
	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/proto/waHistorySync"
	"go.mau.fi/whatsmeow/proto/waWeb"
	wastore "go.mau.fi/whatsmeow/store"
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
