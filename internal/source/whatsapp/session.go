package whatsapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.mau.fi/whatsmeow/types/events"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

// session is one connection. It ends at the first fault, since only a new one has
// WhatsApp send again what was refused.
type session struct {
	*Account
	keys    *keys
	client  client
	scanner *guard.Scanner

	ctx    context.Context // its cause is why the session ended
	end    context.CancelCauseFunc
	closed chan struct{}

	online, drained signal
	busy            sync.RWMutex            // read-held by each handler, so that the keys outlast them
	heard           atomic.Int64            // when the last event came, in Unix nanoseconds
	added           atomic.Int64            // messages since the last read
	silent          atomic.Bool             // a keepalive has gone unanswered
	restless        atomic.Bool             // more may follow the end of what was missed
	refused         atomic.Pointer[refusal] // it may be handled after the disconnection that it caused
	asked, named    bool                    // for the groups' names
}

const (
	lull      = 2 * time.Second
	longQueue = 2000 // events
)

// signal is something that happens once.
type signal struct {
	done chan struct{}
	fire func()
}

func newSignal() signal {
	done := make(chan struct{})
	return signal{done, sync.OnceFunc(func() { close(done) })}
}

func (a *Account) newSession(ctx context.Context, k *keys) *session {
	s := &session{
		Account: a, keys: k, client: a.dial(ctx, k.Device), scanner: guard.New(a.settings.Guard),
		closed: make(chan struct{}), online: newSignal(), drained: newSignal(),
	}
	s.ctx, s.end = context.WithCancelCause(context.WithoutCancel(ctx))
	s.client.AddEventHandlerWithSuccessStatus(s.handle)
	context.AfterFunc(s.ctx, func() {
		s.client.Disconnect()
		s.busy.Lock()
		defer s.busy.Unlock()
		// The library deletes a logged-out device's keys after it reports that, and could be cut off here.
		if r, ok := errors.AsType[*refusal](context.Cause(s.ctx)); ok && r.out {
			_ = k.Delete(context.Background()) // if this fails, the next connection is refused the same way
		}
		k.close()
		close(s.closed)
		a.signalEnd()
	})
	return s
}

func (s *session) connect(ctx context.Context) error {
	s.heard.Store(time.Now().UnixNano())
	// The connection lives as long as the context that made it, so only the attempt is bounded.
	limit := time.AfterFunc(patience, func() { s.end(errSilent) })
	defer limit.Stop()
	defer context.AfterFunc(ctx, func() { s.end(ctx.Err()) })()
	if err := s.client.ConnectContext(s.ctx); err != nil {
		return fmt.Errorf("cannot reach WhatsApp: %w; check the network", cmp.Or(context.Cause(s.ctx), err))
	}
	return nil
}

var errSilent = errors.New("WhatsApp has stopped answering; check the network")

// await waits for a signal for as long as events keep coming.
func (s *session) await(ctx context.Context, wanted signal) error {
	for s.ctx.Err() == nil {
		left := patience - time.Since(time.Unix(0, s.heard.Load()))
		select {
		case <-wanted.done:
			return context.Cause(s.ctx)
		case <-ctx.Done():
			return ctx.Err()
		case <-s.ctx.Done():
		case <-time.After(max(left, time.Second)):
			if left <= 0 {
				s.end(errSilent)
			}
		}
	}
	return context.Cause(s.ctx)
}

// catchUp waits for what was missed, stores any history, and settles the source. Only
// then may an ask open an item, since my answer may be among the rest.
func (s *session) catchUp(ctx context.Context, why source.Urgency, meter *source.Meter) error {
	began := time.Now()
	defer func() {
		added := int(s.added.Swap(0))
		meter.Found(added)
		meter.Read(added, added)
	}()
	if err := cmp.Or(s.await(ctx, s.online), s.await(ctx, s.drained)); err != nil {
		return err
	}
	// The library fetches deletions in the background, and gives up ordering a long queue.
	for s.restless.Load() && ctx.Err() == nil && time.Since(time.Unix(0, s.heard.Load())) < lull && time.Since(began) < patience {
		time.Sleep(lull / 20)
	}
	s.restless.Store(false)
	if !s.named && (!s.asked || why != source.Pushed) {
		s.nameGroups(ctx)
	}
	s.keys.scrub(ctx)
	missing := s.readHistory(ctx, why)
	if _, partial := errors.AsType[source.Incomplete](missing); missing != nil && !partial {
		return missing
	}
	if s.silent.Load() {
		return errSilent
	}
	return cmp.Or(s.store.Update(ctx, func(tx *store.Tx) error {
		return cmp.Or(s.resolveLate(ctx, tx), tx.BeginRead(config.WhatsAppName, began), tx.Settle(config.WhatsAppName, time.Now(), true))
	}), missing)
}

// nameGroups is tried until it works. Without it, a group's messages only lack its name.
func (s *session) nameGroups(ctx context.Context) {
	s.asked = true
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	groups, err := s.client.GetJoinedGroups(ctx)
	s.named = err == nil && s.store.Update(ctx, func(tx *store.Tx) (err error) {
		for _, group := range groups {
			err = cmp.Or(err, tx.SetChatTitle(group.JID.String(), group.Name))
		}
		return err
	}) == nil
}

// handle reports whether an event may be acknowledged.
func (s *session) handle(event any) (stored bool) {
	s.busy.RLock()
	defer s.busy.RUnlock()
	defer func() {
		if cause := recover(); cause != nil { // the library would take a panic for success
			s.end(fmt.Errorf("internal error on a %T: %v; please report this", event, cause))
			stored = false
		}
	}()
	if e, ok := event.(events.PermanentDisconnect); ok {
		s.refused.Store(s.refusalOf(e))
		s.end(s.refused.Load())
	}
	if s.ctx.Err() != nil {
		return false
	}
	s.heard.Store(time.Now().UnixNano())
	switch e := event.(type) {
	case *events.Connected:
		s.online.fire()
	case *events.OfflineSyncPreview:
		s.restless.Store(e.AppDataChanges+e.Notifications > 0 || e.Total > longQueue)
	case *events.OfflineSyncCompleted:
		s.drained.fire()
	case *events.KeepAliveTimeout:
		if s.silent.Store(true); e.ErrorCount > 1 {
			s.end(errSilent)
		}
	case *events.KeepAliveRestored:
		s.silent.Store(false)
	case *events.Disconnected, *events.StreamError:
		s.end(errors.New("the connection to WhatsApp was lost; it is made again by itself"))
	default:
		if err := s.record(event); err != nil {
			s.end(fmt.Errorf("a message could not be stored, so WhatsApp will send it again: %w", err))
			return false
		}
	}
	return true
}

// record stores whatever an event tells.
func (s *session) record(event any) error {
	var news []fact
	switch e := event.(type) {
	case *events.Message:
		news = s.factsOf(e, time.Time{})
		if e.RetryCount > 0 || e.UnavailableRequestID != "" { // after any text has replaced it
			news = append(news, s.inChat(e.Info.Chat, func(tx *store.Tx, chat string) error { return tx.DropPlaceholder(chat, e.Info.ID) }))
		}
	case *events.UndecryptableMessage:
		news = s.placeholder(e)
	case *events.DeleteForMe:
		news = []fact{s.inChat(e.ChatJID, func(tx *store.Tx, chat string) error { return tx.Delete(chat, e.MessageID, "", e.Timestamp) })}
	case *events.ClearChat:
		news = []fact{s.cleared(e.JID, e.Action.GetMessageRange().GetLastMessageTimestamp(), e.Timestamp)}
	case *events.DeleteChat:
		news = []fact{s.cleared(e.JID, e.Action.GetMessageRange().GetLastMessageTimestamp(), e.Timestamp)}
	case *events.JoinedGroup:
		news = []fact{titled(e.JID, e.Name)}
	case *events.GroupInfo:
		if e.Name != nil {
			news = []fact{titled(e.JID, e.Name.Name)}
		}
	}
	if len(news) == 0 {
		return nil
	}
	// Once the session has ended, its keys could not say who anyone is.
	if err := context.Cause(s.ctx); err != nil {
		return err
	}
	err := s.commit(news)
	if err == nil {
		s.push()
	}
	return err
}
