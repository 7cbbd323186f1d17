package whatsapp

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/types"
	"go.mau.fi/whatsmeow/types/events"

	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// fact is one thing to store. Whatever is slow has been done by the time it is called.
type fact func(*batch) error

// batch is facts that commit together.
type batch struct {
	tx    *store.Tx
	gate  *guard.Gate
	added int64
}

func (s *session) commit(facts []fact) error {
	b := &batch{}
	err := s.store.Update(context.WithoutCancel(s.ctx), func(tx *store.Tx) (err error) {
		b.tx = tx
		b.gate, err = guard.NewGate(tx, s.settings.Identity())
		for _, f := range facts {
			if err == nil {
				err = f(b)
			}
		}
		return err
	})
	if err == nil {
		s.added.Add(b.added)
	}
	return err
}

// note remembers each LID among some addresses, so that it is joined to its phone later.
func (b *batch) note(addresses ...string) (err error) {
	for _, address := range addresses {
		if err == nil && strings.HasSuffix(address, "@"+types.HiddenUserServer) {
			err = b.tx.NoteAlias(address)
		}
	}
	return err
}

// inChat returns a fact about a chat, under the chat's best id.
func (s *session) inChat(chat types.JID, do func(tx *store.Tx, chat string) error) fact {
	key := s.person(chat)
	return func(b *batch) error { return cmp.Or(b.note(key), do(b.tx, key)) }
}

// factsOf returns what a message tells. anchor is set for history.
func (s *session) factsOf(e *events.Message, anchor time.Time) []fact {
	if notice := e.Message.GetProtocolMessage().GetHistorySyncNotification(); notice != nil && e.Info.IsFromMe {
		return []fact{announced(e.Info.ID, notice)}
	}
	if s.learn(e.Info.Sender, e.Info.SenderAlt); !e.Info.IsGroup && e.Info.IsFromMe {
		s.learn(e.Info.Chat, e.Info.RecipientAlt)
	}
	chat := s.chatOf(e.Info.MessageSource)
	if chat.IsEmpty() || e.Message == nil {
		return nil
	}
	// What was stored under a LID is joined first, since this may be about it.
	var facts []fact
	for _, id := range []types.JID{e.Info.Sender, e.Info.SenderAlt, e.Info.Chat, e.Info.RecipientAlt} {
		if id.Server != types.HiddenUserServer || s.isMe(id) {
			continue
		}
		if lid, person := id.ToNonAD().String(), s.person(id); person != lid {
			facts = append(facts, func(b *batch) error { return b.tx.Resolve(lid, person) })
		}
	}
	return append(facts, s.factsIn(chat, e, anchor)...)
}

func (s *session) factsIn(chat types.JID, e *events.Message, anchor time.Time) []fact {
	protocol, at := e.Message.GetProtocolMessage(), e.Info.Timestamp
	switch m := e.Message; {
	case protocol != nil && protocol.GetType() == waE2E.ProtocolMessage_REVOKE: // which is also the type of none
		sender := s.person(e.Info.Sender)
		if e.Info.IsGroup && e.Info.Edit == types.EditAttributeAdminRevoke {
			sender = ""
		}
		return []fact{s.inChat(chat, func(tx *store.Tx, chat string) error { return tx.Delete(chat, protocol.GetKey().GetID(), sender, at) })}
	case protocol.GetEditedMessage() != nil:
		return s.edit(e, chat, protocol.GetKey().GetID(), protocol.GetEditedMessage(), protocol.GetTimestampMS())
	case m.GetSecretEncryptedMessage().GetSecretEncType() == waE2E.SecretEncryptedMessage_MESSAGE_EDIT:
		inner, err := s.client.DecryptSecretEncryptedMessage(s.ctx, e)
		if err != nil {
			return nil // the version that is stored stands
		}
		inner = (&events.Message{RawMessage: inner}).UnwrapRaw().Message
		return s.edit(e, chat, m.GetSecretEncryptedMessage().GetTargetMessageKey().GetID(), cmp.Or(inner.GetProtocolMessage().GetEditedMessage(), inner), 0)
	case m.ReactionMessage != nil:
		return []fact{s.reacted(chat, e.Info.IsFromMe, m.ReactionMessage.GetKey().GetID(), approves(m.ReactionMessage.GetText()), millis(m.ReactionMessage.GetSenderTimestampMS(), at))}
	case m.EncReactionMessage != nil:
		reaction, err := s.client.DecryptReaction(s.ctx, e)
		return []fact{s.reacted(chat, e.Info.IsFromMe, m.EncReactionMessage.GetTargetMessageKey().GetID(), err == nil && approves(reaction.GetText()), millis(reaction.GetSenderTimestampMS(), at))}
	case m.PollUpdateMessage != nil: // a vote answers a poll
		return []fact{s.reacted(chat, e.Info.IsFromMe, m.PollUpdateMessage.GetPollCreationMessageKey().GetID(), true, at)}
	}
	c, ok := contentOf(e)
	if !ok {
		return nil
	}
	return []fact{s.said(e.Info, chat, c, anchor, time.Time{})}
}

func millis(ms int64, otherwise time.Time) time.Time {
	if ms == 0 {
		return otherwise
	}
	return time.UnixMilli(ms)
}

func (s *session) edit(e *events.Message, chat types.JID, target string, edited *waE2E.Message, ms int64) []fact {
	version := (&events.Message{Info: e.Info, RawMessage: edited, IsViewOnce: e.IsViewOnce, IsEphemeral: e.IsEphemeral}).UnwrapRaw()
	c, ok := contentOf(version)
	if version.Info.ID = target; !ok || target == "" {
		return nil
	}
	return []fact{s.said(version.Info, chat, c, time.Time{}, millis(ms, e.Info.Timestamp))}
}

func (s *session) reacted(chat types.JID, mine bool, target string, approving bool, at time.Time) fact {
	inGroup := chat.Server == types.GroupServer // where it may be anyone's
	return s.inChat(chat, func(tx *store.Tx, chat string) error {
		if mine {
			return tx.Approve(chat, target, approving, at)
		} else if approving && !inGroup {
			return tx.Assent(chat, target, at)
		}
		return nil
	})
}

// approves reports whether a reaction says yes. A laugh or a tear answers nothing.
func approves(emoji string) bool {
	return strings.ContainsAny(emoji, "👍👌✅✔☑🆗❤♥💚💙🙏🙌👏💯🤝🫡")
}

// placeholder stands for a message that could not be read, until a retry replaces it.
func (s *session) placeholder(e *events.UndecryptableMessage) []fact {
	chat, c := s.chatOf(e.Info.MessageSource), content{form: message.Sealed}
	if chat.IsEmpty() || e.DecryptFailMode == events.DecryptFailHide || e.Info.Type == "reaction" || e.Info.Edit != types.EditAttributeEmpty {
		return nil
	}
	if e.UnavailableType == events.UnavailableTypeViewOnce {
		c.form = message.Media
	}
	return []fact{s.said(e.Info, chat, c, time.Time{}, time.Time{})}
}

// said scans a message now, and returns the fact that stores it.
func (s *session) said(info types.MessageInfo, chat types.JID, c content, anchor, edited time.Time) fact {
	from := s.person(info.Sender)
	if info.IsFromMe {
		from = message.Me
	}
	a := store.Arrival{Source: config.WhatsAppName, Sent: from == message.Me, Anchor: anchor, Chat: store.InChat{Key: s.person(chat), Room: store.Direct, Form: c.form, Edited: edited}}
	if c.lifetime > 0 {
		a.Chat.Expires = info.Timestamp.Add(c.lifetime)
	}
	raw := message.Raw{Envelope: message.Envelope{MessageID: info.ID, From: from, Date: info.Timestamp, Time: info.Timestamp, Kind: message.Personal}}
	text := s.address(&raw.Envelope, c)
	name, title := "", ""
	if !a.Sent {
		name = s.nameOf(info.Sender, info.PushName)
	}
	if chat.Server == types.GroupServer {
		a.Chat.Room = store.Group
	} else if title = name; a.Sent {
		title = s.nameOf(chat, "")
	}
	if title == "" {
		title, _ = store.Get(s.ctx, s.store, func(tx *store.Tx) (string, error) { return tx.ChatTitle(a.Chat.Key) }) // a fault of the store shows below
	}
	if name == "" && !a.Sent && a.Chat.Room == store.Direct {
		name = title
	}
	if digits := message.PhoneDigits(a.Chat.Key); digits != "" {
		a.Link = "https://wa.me/" + digits
	}
	raw.Content = mail.ChatContent(from, name, title, text, c.files)
	a.Message = s.scanner.Scan(s.ctx, raw)
	return func(b *batch) error {
		if err := b.note(slices.Concat([]string{a.Chat.Key, from}, raw.To, raw.ReplyTo)...); err != nil {
			return err
		}
		fate, err := b.gate.Admit(a)
		if fate != guard.Known && fate != guard.Dropped {
			b.added++
		}
		if err != nil || fate == guard.Known {
			return err
		}
		return b.tx.SetOutage(a.Message.Verdict().Outage)
	}
}

// address notes whom a message mentions and quotes, and returns its text with names
// in place of the numbers by which it mentions them.
func (s *session) address(e *message.Envelope, c content) string {
	const mostMentions = 256
	mentioned := c.context.GetMentionedJID()
	var pairs []string
	for _, id := range mentioned[:min(len(mentioned), mostMentions)] {
		jid := parseJID(id)
		if jid.IsEmpty() {
			continue
		}
		person, name := s.person(jid), ""
		if person != message.Me {
			name = s.nameOf(jid, "")
		} else if names := s.settings.Me.Names; len(names) > 0 {
			name = names[0]
		}
		if e.To = append(e.To, person); name != "" {
			pairs = append(pairs, "@"+jid.User, "@"+name)
		}
	}
	if c.context.GetNonJIDMentions() > 0 {
		e.To = append(e.To, message.Everyone)
	}
	if quoted := c.context.GetStanzaID(); quoted != "" && !strings.ContainsAny(quoted, " \n") {
		if e.References = []string{quoted}; !parseJID(c.context.GetParticipant()).IsEmpty() {
			e.ReplyTo = []string{s.person(parseJID(c.context.GetParticipant()))}
		}
	}
	return strings.NewReplacer(pairs...).Replace(c.text)
}

func (s *session) cleared(chat types.JID, lastMessage int64, at time.Time) fact {
	if lastMessage > 0 {
		at = time.Unix(lastMessage, 0)
	}
	return s.inChat(chat, func(tx *store.Tx, chat string) error { return tx.ClearChat(chat, at) })
}

func titled(group types.JID, title string) fact {
	return func(b *batch) error { return b.tx.SetChatTitle(group.String(), title) }
}
