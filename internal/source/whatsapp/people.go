package whatsapp

import (
	"cmp"
	"context"

	"go.mau.fi/whatsmeow/types"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

func (s *session) isMe(jid types.JID) bool {
	jid = jid.ToNonAD()
	return !jid.IsEmpty() && (jid == s.keys.GetJID().ToNonAD() || jid == s.keys.GetLID().ToNonAD())
}

// person returns the one address of whoever has an id: their phone's, if that is known.
func (s *session) person(jid types.JID) string {
	if jid = jid.ToNonAD(); s.isMe(jid) {
		return message.Me
	} else if jid.Server == types.HiddenUserServer {
		if phone, err := s.keys.LIDs.GetPNForLID(s.ctx, jid); err == nil && !phone.IsEmpty() {
			return phone.ToNonAD().String()
		}
	}
	return jid.String()
}

// learn takes two ids that came together for one person's. The library notes most
// such pairs too, but not those of history.
func (s *session) learn(a, b types.JID) {
	if a.Server == types.DefaultUserServer {
		a, b = b, a
	}
	if a.Server == types.HiddenUserServer && b.Server == types.DefaultUserServer && s.person(a) != s.person(b) {
		_ = s.keys.LIDs.PutLIDMapping(s.ctx, a.ToNonAD(), b.ToNonAD()) // it comes again with their next message
	}
}

// resolveLate joins what was stored under a LID to its phone, now that that is known.
func (s *session) resolveLate(ctx context.Context, tx *store.Tx) error {
	lids, err := tx.Unresolved()
	for _, lid := range lids {
		if person := s.person(parseJID(lid)); err == nil && ctx.Err() == nil && person != lid {
			err = tx.Resolve(lid, person)
		}
	}
	return err
}

// nameOf prefers the name in my phone's contacts to the one that people give themselves.
func (s *session) nameOf(jid types.JID, pushed string) string {
	var own string
	for _, id := range []types.JID{parseJID(s.person(jid)), jid.ToNonAD()} {
		contact, _ := s.keys.Contacts.GetContact(s.ctx, id) // without it, there is only no name
		if name := cmp.Or(contact.FullName, contact.FirstName); name != "" {
			return name
		}
		own = cmp.Or(own, contact.BusinessName, contact.PushName)
	}
	if pushed == "-" {
		return own
	}
	return cmp.Or(pushed, own)
}

// parseJID returns zero for what is none.
func parseJID(text string) types.JID {
	jid, err := types.ParseJID(text)
	if err != nil || jid.User == "" {
		return types.EmptyJID
	}
	return jid
}

// chatOf returns the chat that a message is in, or zero for what is not read: status
// updates, channels, bots and notes to myself.
func (s *session) chatOf(from types.MessageSource) types.JID {
	chat := from.Chat
	if chat.IsBroadcastList() && from.IsIncomingBroadcast() {
		if chat = from.Sender; from.IsFromMe {
			chat = from.BroadcastListOwner
		}
	}
	known := chat.Server == types.DefaultUserServer || chat.Server == types.HiddenUserServer || chat.Server == types.GroupServer
	if !known || chat.IsBot() || from.Sender.IsBot() || chat.User == "0" || s.isMe(chat) { // 0 is WhatsApp's own
		return types.EmptyJID
	}
	return chat.ToNonAD()
}
