package whatsapp

import (
	"cmp"
	"time"

	"go.mau.fi/whatsmeow/proto/waE2E"
	"go.mau.fi/whatsmeow/types/events"

	"brainsd/internal/message"
)

// content is what is kept of a message. No media is ever downloaded.
type content struct {
	form     message.Form
	text     string
	files    []string
	context  *waE2E.ContextInfo
	lifetime time.Duration // 0 unless it disappears
}

// longestLifetime is the longest timer that WhatsApp offers.
const longestLifetime = 90 * 24 * time.Hour

// contentOf reports false for a message that shows nothing in its chat, such as a key.
func contentOf(e *events.Message) (c content, ok bool) {
	m := e.Message
	poll := cmp.Or(m.GetPollCreationMessage(), m.GetPollCreationMessageV2(), m.GetPollCreationMessageV3(), m.GetPollCreationMessageV5(), m.GetPollCreationMessageV6())
	if wrapped := cmp.Or(m.GetPollCreationMessageV4(), m.GetGroupMentionedMessage(), m.GetAssociatedChildMessage(), m.GetSpoilerMessage()).GetMessage(); wrapped != nil {
		inner := *e
		inner.Message = wrapped
		return contentOf(&inner)
	}
	switch {
	case m.GetConversation() != "":
		c = content{text: m.GetConversation()}
	case m.GetExtendedTextMessage() != nil:
		c = content{text: m.ExtendedTextMessage.GetText(), context: m.ExtendedTextMessage.GetContextInfo()}
	case m.GetImageMessage() != nil:
		c = content{form: message.Media, text: m.ImageMessage.GetCaption(), context: m.ImageMessage.GetContextInfo()}
	case m.GetVideoMessage() != nil:
		c = content{form: message.Media, text: m.VideoMessage.GetCaption(), context: m.VideoMessage.GetContextInfo()}
	case m.GetDocumentMessage() != nil:
		c = content{form: message.Media, text: m.DocumentMessage.GetCaption(), files: []string{m.DocumentMessage.GetFileName()}, context: m.DocumentMessage.GetContextInfo()}
	case m.GetAudioMessage().GetPTT():
		c = content{form: message.Voice, context: m.AudioMessage.GetContextInfo()}
	case poll != nil:
		c = content{form: message.Poll, text: poll.GetName(), context: poll.GetContextInfo()}
		for _, option := range poll.GetOptions() {
			c.text += "\n- " + option.GetOptionName()
		}
	case m.GetAudioMessage() != nil, m.GetStickerMessage() != nil, m.GetPtvMessage() != nil, m.GetLocationMessage() != nil,
		m.GetLiveLocationMessage() != nil, m.GetContactMessage() != nil, m.GetContactsArrayMessage() != nil:
		c = content{form: message.Media, context: cmp.Or(m.GetAudioMessage().GetContextInfo(), m.GetStickerMessage().GetContextInfo(), m.GetPtvMessage().GetContextInfo(),
			m.GetLocationMessage().GetContextInfo(), m.GetLiveLocationMessage().GetContextInfo(), m.GetContactMessage().GetContextInfo(), m.GetContactsArrayMessage().GetContextInfo())}
	case m.GetGroupInviteMessage() != nil, m.GetEventMessage() != nil, m.GetButtonsResponseMessage() != nil, m.GetListResponseMessage() != nil,
		m.GetTemplateButtonReplyMessage() != nil, m.GetInteractiveResponseMessage() != nil, m.GetProductMessage() != nil, m.GetOrderMessage() != nil,
		m.GetTemplateMessage() != nil, m.GetInteractiveMessage() != nil, m.GetButtonsMessage() != nil, m.GetListMessage() != nil:
		c = content{form: message.Media} // their words are mostly a business's, but one of mine is a reply
	default:
		return c, false
	}
	if e.IsViewOnce || m.GetImageMessage().GetViewOnce() || m.GetVideoMessage().GetViewOnce() || m.GetExtendedTextMessage().GetViewOnce() {
		c.form, c.text, c.files = cmp.Or(c.form, message.Media), "", nil
	}
	if c.lifetime = time.Duration(cmp.Or(c.context.GetExpiration(), e.SourceWebMsg.GetEphemeralDuration())) * time.Second; c.lifetime == 0 && e.IsEphemeral {
		c.lifetime = longestLifetime
	}
	return c, true
}
