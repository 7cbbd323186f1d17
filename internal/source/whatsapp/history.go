package whatsapp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/proto/waHistorySync"
	"go.mau.fi/whatsmeow/proto/waWeb"
	"go.mau.fi/whatsmeow/types"
	"google.golang.org/protobuf/proto"

	"brainsd/internal/config"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

const (
	historyBatch = 500
	downloadTime = 5 * time.Minute
	// historyLife is how long a part of history is tried for, since WhatsApp keeps it only for some weeks.
	historyLife = 14 * 24 * time.Hour
)

// announced keeps the notice of a part of history, which is all that it takes to fetch it.
func announced(id string, notice *waE2E.HistorySyncNotification) fact {
	return func(b *batch) error {
		data, err := proto.Marshal(notice)
		return cmp.Or(err, b.tx.SaveNotice(store.Notice{ID: id, Data: append([]byte{}, data...)}))
	}
}

// readHistory stores each part that was announced, and only then forgets its notice.
// One that has failed is not tried at every push.
func (s *session) readHistory(ctx context.Context, why source.Urgency) (missing error) {
	backlog, err := store.Get(ctx, s.store, (*store.Tx).Backlog)
	if err != nil {
		return err
	}
	// The library's own words may hold the address, which is a secret.
	incomplete := source.Incomplete{Err: errors.New("a part of its history could not be fetched; it is tried again at each poll")}
	for _, n := range backlog {
		if !n.Failed.IsZero() && why == source.Pushed {
			missing = incomplete
			continue
		}
		part, err := s.download(ctx, n)
		if stopped := cmp.Or(ctx.Err(), context.Cause(s.ctx)); stopped != nil {
			return stopped
		}
		finish := func(tx *store.Tx) error { return tx.DeleteNotice(n.ID) }
		if n.Failed = cmp.Or(n.Failed, time.Now()); err != nil && time.Since(n.Failed) < historyLife {
			missing, finish = incomplete, func(tx *store.Tx) error { return tx.SaveNotice(n) }
		} else if err != nil {
			s.log.Warn("a part of the history is given up", "source", config.WhatsAppName)
		} else if err := s.storeHistory(ctx, part); err != nil {
			return err
		}
		if err := s.store.Update(ctx, finish); err != nil {
			return err
		}
	}
	return missing
}

func (s *session) download(ctx context.Context, n store.Notice) (*waHistorySync.HistorySync, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	var notice waE2E.HistorySyncNotification
	if err := proto.Unmarshal(n.Data, &notice); err != nil {
		return nil, err
	}
	return s.client.DownloadHistorySync(ctx, &notice, true)
}

func (s *session) storeHistory(ctx context.Context, part *waHistorySync.HistorySync) error {
	now := time.Now()
	oldest := now.Add(-s.settings.Reach())
	for _, c := range part.GetConversations() {
		chat := parseJID(c.GetID())
		s.learn(chat, parseJID(cmp.Or(c.GetPnJID(), c.GetLidJID())))
		s.learn(chat, parseJID(c.GetLidJID()))
		if s.chatOf(types.MessageSource{Chat: chat}).IsEmpty() {
			continue
		}
		if err := s.commit([]fact{s.inChat(chat, func(tx *store.Tx, key string) error {
			return tx.SetChatTitle(key, cmp.Or(c.GetName(), c.GetDisplayName()))
		})}); err != nil {
			return err
		}
		messages := slices.Clone(c.GetMessages())
		slices.Reverse(messages) // they come newest first, and times are only to the second
		for some := range slices.Chunk(messages, historyBatch) {
			var facts []fact
			for _, m := range some {
				if time.Unix(int64(m.GetMessage().GetMessageTimestamp()), 0).After(oldest) {
					facts = append(facts, s.pastFacts(chat, m.GetMessage(), now)...)
				}
			}
			// Once the session has ended, its keys can no longer say who anyone is.
			if err := cmp.Or(ctx.Err(), context.Cause(s.ctx)); err != nil {
				return err
			}
			if err := s.commit(facts); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *session) pastFacts(chat types.JID, past *waWeb.WebMessageInfo, now time.Time) (facts []fact) {
	e, err := s.client.ParseWebMessage(chat, past)
	if err != nil {
		return nil // it names no sender, as a group's own notices do not
	}
	switch c, ok := contentOf(e); {
	case past.GetMessageStubType() == waWeb.WebMessageInfo_CIPHERTEXT:
		facts = []fact{s.said(e.Info, chat, content{form: message.Sealed}, now, time.Time{})}
	case ok && e.Info.ID != past.GetKey().GetID(): // an edit, which has been given its message's id
		facts = []fact{s.said(e.Info, chat, c, now, e.Info.Timestamp)}
	default:
		facts = s.factsOf(e, now)
	}
	for _, r := range past.GetReactions() {
		if mine := r.GetKey().GetFromMe(); mine != e.Info.IsFromMe {
			facts = append(facts, s.reacted(chat, mine, e.Info.ID, approves(r.GetText()), millis(r.GetSenderTimestampMS(), e.Info.Timestamp)))
		}
	}
	for _, vote := range past.GetPollUpdates() {
		if mine := vote.GetPollUpdateMessageKey().GetFromMe(); mine != e.Info.IsFromMe {
			facts = append(facts, s.reacted(chat, mine, e.Info.ID, true, e.Info.Timestamp))
		}
	}
	return facts
}
