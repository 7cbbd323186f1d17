// Package mail turns bytes into messages: MIME, mailbox files, and the author's
// own words apart from quotes and signature.
package mail

import (
	"bufio"
	"bytes"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jhillyerd/enmime/v2"

	"brainsd/internal/message"
)

// Limits on one message. What lies beyond one is neither scanned nor used.
const (
	MaxSize = 64 << 20 // bytes read, attachments included
	MaxText = 1 << 20  // bytes of text kept

	maxHeader    = 512 << 10
	maxField     = 1000 // bytes of a subject or name
	maxAddresses = 500  // in one header
)

// Parse reads one message. It never fails: whatever can be read is kept.
// arrived is when the server received it, or zero if that is not known.
func Parse(data []byte, arrived time.Time) message.Raw {
	return parse(data, arrived, 0)
}

func parse(data []byte, arrived time.Time, depth int) message.Raw {
	head, body := splitHeader(data)
	header := readHeader(head)

	raw := message.Raw{Content: message.Content{Names: map[string]string{}}}
	subject := decodeWords(header.Get("Subject"))
	raw.Subject = tidyField(subject)
	keepVerbatim(&raw.Content, message.InSubject, subject)
	raw.Topic, raw.Reply = topicOf(raw.Subject)
	raw.MessageID = ownID(header)
	raw.References = references(header, raw.MessageID)
	raw.Date = parseDate(header.Get("Date"))
	raw.Time = believedTime(raw.Date, relayTime(header), arrived)
	readPeople(header, &raw)

	parts := readParts(header, body, depth)
	parts.fill(&raw.Content)
	raw.Kind = classify(header, raw, parts)
	return raw
}

// ParseText reads text that is no mail as the body of a message. If it is HTML,
// the page that it would show is another version of it.
func ParseText(text string) message.Raw {
	p := parts{text: []string{text}}
	if htmlTag.MatchString(text) {
		shown, hidden, _ := htmlText(truncate(text, MaxText))
		p.others, p.hidden = []string{shown}, []string{hidden}
	}
	var raw message.Raw
	p.fill(&raw.Content)
	return raw
}

var htmlTag = regexp.MustCompile(`(?i)<!--|</(?:html|body|div|span|p|font|td)>`)

// WithBody returns the header of data above another body. contentType replaces
// the declared one, unless it is empty.
func WithBody(data []byte, contentType string, body []byte) []byte {
	head, _ := splitHeader(data)
	if contentType != "" {
		contentType = "Content-Type: " + contentType + "\r\n" // of two fields, the first counts
	}
	return slices.Concat([]byte(contentType), bytes.TrimRight(head, "\r\n"), []byte("\r\n\r\n"), body)
}

// Identify returns a message's Message-ID and its sender's address, from its header alone.
func Identify(data []byte) (id, sender string) {
	head, _ := splitHeader(data)
	header := readHeader(head)
	if from := parseMailboxes(header.Get("From")); len(from) > 0 {
		sender = from[0].address
	}
	return ownID(header), sender
}

var (
	headerStart = regexp.MustCompile(`^[!-9;-~]+[ \t]*:`)
	mailField   = regexp.MustCompile(`(?im)^(?:from|to|subject|date|message-id|received|return-path|mime-version|content-type)[ \t]*:`)
)

// Looks reports whether data starts as a mail message does.
func Looks(data []byte) bool {
	head, _ := splitHeader(data)
	return mailField.Match(head)
}

// StrayLines returns the lines of a header that are none of the common fields.
func StrayLines(data []byte) string {
	head, _ := splitHeader(data)
	var stray strings.Builder
	for line := range strings.Lines(unfold.Replace(decodeCharset(head, ""))) {
		if !mailField.MatchString(line) {
			stray.WriteString(line)
		}
	}
	return tidy(stray.String())
}

// splitHeader cuts data at its first empty line. A byte-order mark, empty lines
// and an mbox separator above the header are dropped.
func splitHeader(data []byte) (head, body []byte) {
	data = bytes.TrimLeft(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), " \t\r\n")
	if bytes.HasPrefix(bytes.TrimPrefix(data, []byte(">")), []byte("From ")) && !headerStart.Match(data) {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	if !headerStart.Match(data) {
		return nil, data
	}
	end, stray := 0, len(data)
	for line := range bytes.Lines(data) {
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			return data[:min(end, maxHeader)], data[end+len(line):]
		}
		if end < stray && line[0] != ' ' && line[0] != '\t' && !headerStart.Match(line) {
			stray = end
		}
		end += len(line)
	}
	// With no empty line, the body starts at the first line that is no field.
	return data[:min(stray, maxHeader)], data[stray:]
}

func readHeader(head []byte) textproto.MIMEHeader {
	block := append(bytes.TrimRight(bytes.Clone(head), "\r\n"), "\r\n\r\n"...)
	if header, err := enmime.ReadHeader(bufio.NewReaderSize(bytes.NewReader(block), len(block)), ignoreFaults{}); err == nil {
		return header
	}
	// enmime refuses a whole header for one control byte. Keep every line that has a name.
	header := textproto.MIMEHeader{}
	for line := range strings.Lines(unfold.Replace(string(head))) {
		if name, value, ok := strings.Cut(line, ":"); ok {
			header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
		}
	}
	return header
}

// ignoreFaults discards enmime's notes on what it repaired.
type ignoreFaults struct{}

func (ignoreFaults) AddError(string, string, ...any)   {}
func (ignoreFaults) AddWarning(string, string, ...any) {}

var unfold = strings.NewReplacer("\r\n ", " ", "\r\n\t", " ", "\n ", " ", "\n\t", " ")

// decodeField returns a subject or a name as one line of readable text.
func decodeField(value string) string { return tidyField(decodeWords(value)) }

func decodeWords(value string) string {
	return enmime.DecodeRFC2047(decodeCharset([]byte(truncate(value, 8*maxField)), ""))
}

func tidyField(text string) string { return truncate(message.OneLine(tidy(text)), maxField) }
