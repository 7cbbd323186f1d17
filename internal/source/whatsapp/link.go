package whatsapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"go.mau.fi/whatsmeow"

	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// Pairing is how a device is linked, and what is shown meanwhile.
type Pairing struct {
	Phone   string             // an address; if it is set, a code is typed on the phone rather than scanned
	QR      func(code string)  // called again as each expires
	Code    func(code string)  // for typing
	Paired  func()             // from here on, stopping loses nothing
	History func(messages int) // how many are stored so far

	Quiet time.Duration // history has ended once none has come for this long
}

const useExports = "use `brainsd import` on exported chats instead"

// Link pairs this machine with the phone, and stores the history that follows. It
// returns how many messages that was.
func (a *Account) Link(ctx context.Context, p Pairing) (messages int, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	path := a.settings.DeviceFile()
	_, missing := os.Stat(path)
	already := errors.New("WhatsApp is linked already; to link another account, run `brainsd whatsapp unlink` first")
	k, err := openKeys(ctx, path)
	switch {
	case errors.Is(err, errBusy):
		return 0, fmt.Errorf("%w, or another link is under way", already)
	case err != nil:
		return 0, err
	case k.ID != nil:
		k.close()
		return 0, already
	}
	a.session = a.newSession(ctx, k)
	defer a.hangUp()
	if err = a.store.Update(ctx, func(tx *store.Tx) error { return tx.Register(a.Describe()) }); err == nil {
		err = a.session.pair(ctx, p)
	}
	if err != nil {
		if a.hangUp(); missing != nil { // it stays off
			err = errors.Join(err, removeKeys(path))
		}
		return 0, err
	}
	p.Paired()
	return a.session.awaitHistory(ctx, p)
}

func (s *session) pair(ctx context.Context, p Pairing) error {
	steps, err := s.client.GetQRChannel(s.ctx)
	if err == nil {
		err = s.connect(ctx)
	}
	for typed := false; err == nil; {
		var step whatsmeow.QRChannelItem
		select {
		case <-ctx.Done():
			return ctx.Err()
		case step = <-steps:
		case <-s.ctx.Done():
		}
		switch step.Event {
		case whatsmeow.QRChannelSuccess.Event:
			return nil
		case whatsmeow.QRChannelEventCode:
			if p.Phone == "" {
				p.QR(step.Code)
			} else if !typed {
				typed, err = true, s.showCode(ctx, p)
			}
		case whatsmeow.QRChannelEventPasskeyRequest, whatsmeow.QRChannelEventPasskeyResponse:
			return errors.New("this account asks for a passkey to link a device, which a terminal cannot give; " + useExports)
		case whatsmeow.QRChannelClientOutdated.Event:
			return outdated()
		case whatsmeow.QRChannelEventError:
			return fmt.Errorf("pairing failed: %w; try again, or %s", step.Error, useExports)
		default:
			if r, ok := errors.AsType[*refusal](context.Cause(s.ctx)); ok {
				return r
			}
			return errors.New("the code expired, or the connection ended, before the phone took it; run the command again")
		}
	}
	return err
}

func (s *session) showCode(ctx context.Context, p Pairing) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// WhatsApp accepts only a browser's name here.
	code, err := s.client.PairPhone(ctx, message.PhoneDigits(p.Phone), true, whatsmeow.PairClientChrome, "Chrome (Linux)")
	if err != nil {
		return fmt.Errorf("WhatsApp gave no code for that number: %w; check it, or leave out --phone to scan a QR code", err)
	}
	p.Code(code)
	return nil
}

// awaitHistory stays connected while history comes. Whatever comes later, the next poll takes.
func (s *session) awaitHistory(ctx context.Context, p Pairing) (messages int, err error) {
	s.heard.Store(time.Now().UnixNano())
	pushed := make(chan struct{}, 1)
	s.changed.Store(new(func() {
		select {
		case pushed <- struct{}{}:
		default: // a read is already owed
		}
	}))
	for {
		meter := &source.Meter{}
		err := s.catchUp(ctx, source.Asked, meter)
		if messages += meter.Added(); err != nil && !errors.As(err, &source.Incomplete{}) {
			return messages, err
		}
		p.History(messages)
		wait := p.Quiet
		if messages == 0 { // the phone takes a while to start
			wait *= 4
		}
		select {
		case <-pushed:
		case <-time.After(wait):
			return messages, nil
		case <-ctx.Done():
			return messages, ctx.Err()
		case <-s.ctx.Done():
			return messages, cmp.Or(ctx.Err(), context.Cause(s.ctx))
		}
	}
}
