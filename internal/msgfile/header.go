package msgfile

import (
	"cmp"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"time"
)

var (
	field = regexp.MustCompile(`(?m)^([!-9;-~]+):.*(?:\n[ \t].*)*`)
	// Those that describe the body as it travelled.
	outdated = []string{"content-type", "content-transfer-encoding", "content-disposition", "content-length", "mime-version"}
)

// header returns the fields that the mail arrived with, and from its properties any that those lack.
// Mail that was sent from this Outlook, or within its Exchange, has only the properties.
func (s *storage) header(class string) (header []byte) {
	const unsent = 0x8
	have := map[string]bool{}
	arrived, _, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(s.text(transportHeaders), "\r", "")), "\n\n")
	for _, m := range field.FindAllStringSubmatch(arrived, -1) {
		if name := strings.ToLower(m[1]); !slices.Contains(outdated, name) {
			have[name], header = true, append(header, strings.ReplaceAll(m[0]+"\n", "\n", "\r\n")...)
		}
	}
	add := func(name, value string) {
		if value = strings.Join(strings.Fields(value), " "); value != "" && !have[strings.ToLower(name)] {
			header = append(header, name+": "+value+"\r\n"...)
		}
	}
	add("From", s.from())
	to, cc, bcc := s.recipients()
	add("To", to)
	add("Cc", cc)
	add("Bcc", bcc)
	add("Subject", mime.BEncoding.Encode("utf-8", s.text(subject)))
	if date := cmp.Or(s.time(submitTime), s.time(deliveryTime)); !date.IsZero() {
		add("Date", date.Format(time.RFC1123Z))
	}
	add("Message-ID", s.text(messageID))
	add("In-Reply-To", s.text(inReplyTo))
	add("References", s.text(references))
	switch {
	case strings.HasPrefix(class, "ipm.schedule."):
		add("Content-Class", "urn:content-classes:calendarmessage")
	case strings.HasPrefix(class, "ipm.note.rules."):
		add("Auto-Submitted", "auto-replied")
	}
	if s.numbers[messageFlags]&unsent != 0 && arrived == "" {
		add("X-Unsent", "1")
	}
	add("MIME-Version", "1.0")
	return header
}

func (s *storage) from() string {
	name, from := s.text(authorName, senderName), firstAddress(s.text(authorSMTP), s.text(authorAddress))
	if own := s.text(senderName); own == "" || own == name { // or else a delegate sent it
		from = cmp.Or(from, firstAddress(s.text(senderSMTP), s.text(senderAddress)))
		if from == "" && name != "" && s.text(receivedBy, transportHeaders) == "" { // a sent copy
			from = firstAddress(s.account())
		}
	}
	return mailbox(name, from)
}

func (s *storage) recipients() (to, cc, bcc string) {
	const kindBits = 0x3
	var lists [kindBits + 1][]string
	for _, r := range s.parts("__recip_version1.0_") {
		kind := r.numbers[recipientType] & kindBits
		lists[kind] = append(lists[kind], mailbox(r.text(displayName), firstAddress(r.text(smtpAddress), r.text(address))))
	}
	if lists[1] == nil && lists[2] == nil { // a draft's are not looked up yet
		for kind, p := range map[int]property{1: displayTo, 2: displayCc} {
			for name := range strings.SplitSeq(s.text(p), ";") {
				lists[kind] = append(lists[kind], mailbox(name, firstAddress(name)))
			}
		}
	}
	join := func(list []string) string {
		return strings.Join(slices.DeleteFunc(list, func(m string) bool { return m == "" }), ", ")
	}
	return join(lists[1]), join(lists[2]), join(lists[3])
}

// firstAddress passes over Exchange's own, such as /O=FIRM/OU=SITE/CN=ANA.
func firstAddress(candidates ...string) string {
	for _, c := range candidates {
		if c = strings.Trim(c, " '\"<>"); strings.Contains(c, "@") && !strings.ContainsAny(c, " \r\n,;<>") && c[0] != '/' {
			return c
		}
	}
	return ""
}

func mailbox(name, address string) string {
	switch name = strings.Trim(name, " '"); {
	case address == "" && name == "":
		return ""
	case address == "":
		return strings.TrimSuffix((&mail.Address{Name: name, Address: "a@b"}).String(), " <a@b>")
	case strings.EqualFold(name, address):
		name = ""
	}
	return (&mail.Address{Name: name, Address: address}).String()
}
