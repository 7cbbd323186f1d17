// Package whatsapp reads an account as a linked device, and never writes to it.
//
// WhatsApp pushes. A session stores each message as it comes, before it is
// acknowledged, and a read only waits until nothing more is on its way.
package whatsapp

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	wastore "go.mau.fi/whatsmeow/store"

	"brainsd/internal/config"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// patience is how long WhatsApp may be silent while something is awaited.
const patience = 45 * time.Second

// Account is the linked device. It connects at its first read, and stays connected until closed.
type Account struct {
	settings *config.Config
	store    *store.Store
	log      *slog.Logger
	dial     func(context.Context, *wastore.Device) client

	changed atomic.Pointer[func()] // whoever is watching
	ended   chan struct{}          // holds a token once a session, or an attempt at one, has ended

	mu      sync.Mutex // held for the whole of a read
	session *session
	refusal *refusal // why WhatsApp last turned the device away
}

// New returns the account. Until it is linked, reading it does nothing, unless the settings expect it.
func New(settings *config.Config, s *store.Store, log *slog.Logger) *Account {
	return &Account{settings: settings, store: s, log: log, dial: dial, ended: make(chan struct{}, 1)}
}

// Describe implements [source.Source].
func (a *Account) Describe() store.Source {
	return store.Source{Name: config.WhatsAppName, Address: "linked device", Channel: config.WhatsAppName, Domain: a.settings.WhatsApp.Domain}
}

// Read implements [source.Source]. It uses the connection that is open, if one is.
func (a *Account) Read(ctx context.Context, why source.Urgency, meter *source.Meter) error {
	if !a.settings.ReadsWhatsApp() {
		return nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.connected(ctx, why)
	if err != nil {
		a.signalEnd()
		return err
	}
	err = s.catchUp(ctx, why, meter)
	if r, ok := errors.AsType[*refusal](err); ok {
		a.refusal = r
		return source.Refusal{Err: r}
	}
	return err
}

// connected returns the session, after starting one if need be.
func (a *Account) connected(ctx context.Context, why source.Urgency) (*session, error) {
	if a.session != nil {
		if a.session.ctx.Err() == nil {
			return a.session, nil
		}
		a.refusal = a.session.refused.Load()
		a.hangUp()
	}
	if r := a.refusal; r != nil && !r.allows(why) {
		return nil, source.Refusal{Err: r}
	}
	if _, err := os.Stat(a.settings.DeviceFile()); err != nil {
		return nil, source.Refusal{Err: errors.New("it is not linked; run `brainsd whatsapp link`")}
	}
	k, err := openKeys(ctx, a.settings.DeviceFile())
	if err != nil {
		return nil, err
	}
	if k.ID == nil {
		k.close()
		return nil, source.Refusal{Err: loggedOut()}
	}
	a.session, a.refusal = a.newSession(ctx, k), nil
	if err := a.session.connect(ctx); err != nil {
		a.hangUp()
		return nil, err
	}
	return a.session, nil
}

func (a *Account) hangUp() {
	if a.session != nil {
		a.session.end(errors.New("it was closed"))
		<-a.session.closed
		a.session = nil
	}
}

// Close disconnects.
func (a *Account) Close() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.hangUp()
}

// Watch implements [source.Watcher]. The read that its first call brings is what connects.
func (a *Account) Watch(ctx context.Context, changed func()) error {
	a.changed.Store(&changed)
	if a.settings.ReadsWhatsApp() {
		changed()
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-a.ended:
		return errors.New("the connection ended")
	}
}

func (a *Account) push() {
	if changed := a.changed.Load(); changed != nil {
		(*changed)()
	}
}

func (a *Account) signalEnd() {
	select {
	case a.ended <- struct{}{}:
	default: // one is already there
	}
}

// Unlinked is what unlinking did.
type Unlinked struct {
	Changed bool   `json:"changed"` // false if it was not linked
	Told    bool   `json:"told"`    // WhatsApp knows; otherwise the phone still lists the device
	Error   string `json:"error,omitempty"`
}

// Unlink signs the device out, and deletes its keys even if WhatsApp cannot be reached.
// Stored messages stay.
func (a *Account) Unlink(ctx context.Context) (Unlinked, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if _, err := os.Stat(a.settings.DeviceFile()); errors.Is(err, os.ErrNotExist) {
		return Unlinked{}, nil
	}
	s, err := a.connected(ctx, source.Asked)
	if err == nil {
		// What it brings is settled first, or it would never be judged.
		if err = s.catchUp(ctx, source.Pushed, &source.Meter{}); err == nil || errors.As(err, &source.Incomplete{}) {
			err = s.client.Logout(ctx)
		}
	}
	a.hangUp()
	if a.refusal = nil; errors.Is(err, errBusy) || ctx.Err() != nil {
		return Unlinked{}, fmt.Errorf("nothing was unlinked: %w", err)
	}
	r, _ := errors.AsType[*refusal](err)
	result := Unlinked{Changed: true, Told: err == nil || r != nil && r.out}
	if !result.Told {
		result.Error = err.Error()
	}
	return result, removeKeys(a.settings.DeviceFile())
}
