package imap

import (
	"context"
	"errors"
	"io"
	"time"

	goimap "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"golang.org/x/sync/errgroup"
)

// idleRenewal is short enough for routers that forget quiet connections, and
// each renewal proves that the server is still there.
const idleRenewal = 9 * time.Minute

// Watch implements [source.Watcher]. IDLE covers one folder a connection, so it
// watches the two that matter at once: the inbox, and sent mail.
func (a *Account) Watch(ctx context.Context, changed func()) error {
	watchers, ctx := errgroup.WithContext(ctx)
	watchers.Go(func() error {
		c, err := a.connect(ctx, changed)
		if err != nil {
			return err
		}
		defer c.drop()
		if !c.caps.Has(goimap.CapIdle) {
			return errors.ErrUnsupported
		}
		listed, err := c.list()
		if err != nil {
			return err
		}
		if sent := arrange(listed, a.settings.Folders, false).sent; len(sent) > 0 {
			watchers.Go(func() error { return a.watchSent(ctx, sent[len(sent)-1].name, changed) })
		}
		return c.idle(ctx, inbox, changed)
	})
	return watchers.Wait()
}

// watchSent is a nicety, so a server that grants no second connection does not
// end the watch on the inbox. Polls still see every reply.
func (a *Account) watchSent(ctx context.Context, name string, changed func()) error {
	c, err := a.connect(ctx, changed)
	if err != nil {
		a.log.Debug("sent mail is not watched", "error", err)
		return nil
	}
	defer c.drop()
	if err := c.idle(ctx, name, changed); !declined(err) {
		return err
	}
	return nil
}

func (c *conn) idle(ctx context.Context, name string, changed func()) error {
	if _, err := c.examine(name); err != nil {
		return err
	}
	for first := true; ; first = false {
		var command *imapclient.IdleCommand
		err := c.wire.watch(func() (err error) {
			command, err = c.client.Idle()
			return err
		})
		if err != nil {
			return err
		}
		if first {
			changed() // for whatever came while nobody was listening
		}
		select {
		case <-time.After(idleRenewal):
		case <-c.client.Closed():
			return errors.Join(ctx.Err(), io.ErrUnexpectedEOF)
		}
		err = c.wire.watch(func() error {
			if err := command.Close(); err != nil {
				return err
			}
			return command.Wait()
		})
		if err != nil {
			return err
		}
	}
}
