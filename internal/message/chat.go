package message

import (
	"strings"
	"unicode"
)

// In a chat, a message's envelope has the sender in From, whoever it mentions in
// To, the id of the message that it quotes in References, and that one's sender in ReplyTo.
const (
	Me       = "me@whatsapp"  // the user, under any of their ids
	Everyone = "all@whatsapp" // a mention of the whole group

	// SlackDomain ends the id of a channel, and of a person whose mail address Slack does not show.
	SlackDomain = "@slack"

	phoneDomain = "@s.whatsapp.net"
)

// IsMailAddress reports whether an address is one that mail can be sent to, and no chat's own.
func IsMailAddress(address string) bool {
	_, domain, _ := strings.Cut(address, "@")
	return strings.Contains(domain, ".") && "@"+domain != phoneDomain && domain != "g.us" && !strings.HasSuffix(domain, ".lid")
}

// Thread returns the id of the first message of a chat's thread, if e is a reply in one. Only
// an id of the form channel/timestamp starts a thread; any other is merely quoted.
func (e Envelope) Thread() string {
	if len(e.References) == 1 && strings.Contains(e.References[0], "/") {
		return e.References[0]
	}
	return ""
}

// Aside reports whether a chat message is a reply in some other thread than an earlier one's.
func (e Envelope) Aside(earlier Envelope) bool {
	return e.Thread() != "" && e.Thread() != earlier.MessageID && e.Thread() != earlier.Thread()
}

// ThreadKey returns the id of a chat that is one thread of a channel.
func ThreadKey(channel, thread string) string { return channel + " " + thread }

// ChannelOf returns the channel of a chat that is such a thread, and otherwise the chat itself.
func ChannelOf(key string) string {
	if channel, _, ok := strings.Cut(key, SlackDomain+" "); ok {
		return channel + SlackDomain
	}
	return key
}

// Form is what a chat message is, beside its text.
type Form string

// The forms. Their values are stored.
const (
	Text   Form = ""
	Media  Form = "media" // a picture, file or place, or anything that may be seen only once
	Voice  Form = "voice"
	Poll   Form = "poll"
	Sealed Form = "sealed" // it could not be decrypted
)

// PhoneAddress returns the address of a phone number that is written with its
// country code, or nothing if text is none.
func PhoneAddress(text string) string {
	const fewest, most = 7, 15 // digits
	digits := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || Invisible(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune("().", r) {
			return -1
		}
		return r
	}, strings.Replace(strings.TrimSuffix(strings.TrimPrefix(text, "tel:"), phoneDomain), "(0)", "", 1))
	digits = strings.TrimPrefix(strings.TrimPrefix(digits, "+"), "00")
	if len(digits) < fewest || len(digits) > most || digits[0] == '0' || strings.Trim(digits, "0123456789") != "" {
		return ""
	}
	return digits + phoneDomain
}

// PhoneDigits returns the number of an address that is a phone's, or nothing.
func PhoneDigits(address string) string {
	if digits, ok := strings.CutSuffix(address, phoneDomain); ok && PhoneAddress(digits) == address {
		return digits
	}
	return ""
}

// ChatLink returns the link that opens the chat with a phone, or nothing for any other address.
func ChatLink(address string) string {
	if digits := PhoneDigits(address); digits != "" {
		return "https://wa.me/" + digits
	}
	return ""
}

// ShownAddress returns an address as people write it, which for a phone is its number.
func ShownAddress(address string) string {
	if digits := PhoneDigits(address); digits != "" {
		return "+" + digits
	}
	return address
}
