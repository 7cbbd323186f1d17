package mail

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/textproto"
	"slices"
	"strings"
	"time"

	"github.com/jhillyerd/enmime/v2"
	"github.com/jhillyerd/enmime/v2/mediatype"

	"brainsd/internal/message"
	"brainsd/internal/pattern"
)

const (
	maxParts   = 500
	maxDepth   = 20 // parts within parts; enmime reads the content again at each level
	maxNesting = 3  // messages attached to messages
)

// mimeParser finds the structure only. Content stays raw, so attachments are
// never decoded and a damaged text part is not lost.
var mimeParser = enmime.NewParser(
	enmime.RawContent(true),
	enmime.SkipMalformedParts(true),
	enmime.MultipartWOBoundaryAsSinglePart(true),
	enmime.MaxMIMEParts(maxParts),
	enmime.MaxStoredPartErrors(1),
	enmime.SetReadPartErrorPolicy(func(*enmime.Part, error) bool { return true }),
)

// parts is what a message's MIME tree holds.
type parts struct {
	text        []string
	hidden      []string // what HTML does not show
	others      []string // versions of the text that were not chosen
	attachments []string
	links       []string
	calendar    bool // an invitation, or the answer to one
	report      bool // a delivery report or read receipt
}

func (p *parts) fill(c *message.Content) {
	join := func(texts []string) string { return strings.Join(texts, "\n\n") }
	text, hidden, others := join(p.text), join(p.hidden), join(p.others)
	c.Body, c.Hidden, c.Alternative = tidy(text), tidy(hidden), tidy(others)
	c.Links, c.Truncated = p.links, len(text) >= MaxText
	for _, name := range p.attachments {
		c.Attachments = append(c.Attachments, tidyField(name))
	}
	keepVerbatim(c, message.InBody, text)
	keepVerbatim(c, message.InHidden, hidden)
	keepVerbatim(c, message.InAlternative, others)
	keepVerbatim(c, message.InAttachment, p.attachments...)
}

func readParts(header textproto.MIMEHeader, body []byte, depth int) parts {
	var p parts
	mediaType, params := contentType(header)
	if strings.HasPrefix(mediaType, "multipart/") {
		p.report = mediaType == "multipart/report"
		if root := readTree(mediaType, params["boundary"], body); root != nil {
			p.walk(root, depth)
			return p
		}
		mediaType = "text/plain"
	}
	_, disposition := mediaParams(header.Get("Content-Disposition"))
	p.leaf(header, mediaType, cmp.Or(disposition["filename"], params["name"]), body, depth)
	return p
}

var boundaryLine = pattern.New(`(?m)^--(\S+)[ \t]*\r?\n(?i:content-)`)

// readTree returns nil if body has no parts. Where the declared boundary is
// missing or wrong, the one that the body uses is taken.
func readTree(mediaType, boundary string, body []byte) (root *enmime.Part) {
	defer func() {
		if recover() != nil { // one message must not stop the rest
			root = nil
		}
	}()
	if boundary == "" || !bytes.Contains(body, []byte("--"+boundary)) {
		m := boundaryLine.Regexp().FindSubmatch(body)
		if m == nil {
			return nil
		}
		boundary = string(m[1])
	}
	if tooDeep(body) {
		return nil
	}
	head := fmt.Sprintf("Content-Type: %s; boundary=%q\r\n\r\n", mediaType, boundary)
	root, err := mimeParser.ReadParts(io.MultiReader(strings.NewReader(head), bytes.NewReader(body)))
	if err != nil || root.FirstChild == nil {
		return nil
	}
	return root
}

var boundaryParameter = pattern.New(`(?i)\bboundary\s*=\s*"?([^"\r\n;]+)`)

// tooDeep reports whether too many boundaries are declared and not yet closed.
func tooDeep(body []byte) bool {
	var open []string
	for line := range bytes.Lines(body) {
		if closing, ok := bytes.CutSuffix(bytes.TrimSpace(line), []byte("--")); ok && bytes.HasPrefix(closing, []byte("--")) {
			if i := slices.Index(open, string(closing[2:])); i >= 0 {
				open = open[:i]
			}
		} else if bytes.IndexByte(line, '=') > 0 && bytes.Contains(bytes.ToLower(line), []byte("boundary")) {
			if m := boundaryParameter.Regexp().FindSubmatch(line); m != nil && !slices.Contains(open, string(m[1])) {
				open = append(open, string(m[1]))
			}
		}
		if len(open) > maxDepth {
			return true
		}
	}
	return false
}

func (p *parts) walk(part *enmime.Part, depth int) {
	switch {
	case part.FirstChild == nil:
		mediaType, _ := contentType(part.Header)
		if part.Header.Get("Content-Type") == "" && part.Parent.ContentType == "multipart/digest" {
			mediaType = "message/rfc822" // RFC 2046, section 5.1.5
		}
		p.leaf(part.Header, mediaType, part.FileName, part.Content, depth)
	case part.ContentType == "multipart/alternative":
		p.alternatives(part, depth)
	default:
		for child := part.FirstChild; child != nil; child = child.NextSibling {
			p.walk(child, depth)
		}
	}
}

var htmlOnlyNote = pattern.New(`(?i)\bhtml\b.*\b(?:client|viewer|reader|browser|format|version|e-?mail|message)|\b(?:view|read|display|support).*\b(?:html|browser)\b`)

// alternatives takes the first version, the plainest, that says something. The
// guard still gets to see the others.
func (p *parts) alternatives(parent *enmime.Part, depth int) {
	const maxNote = 200
	var versions []string
	for child := parent.FirstChild; child != nil; child = child.NextSibling {
		before := len(p.text)
		p.walk(child, depth)
		if text := strings.TrimSpace(strings.Join(p.text[before:], "\n\n")); text != "" {
			versions = append(versions, text)
		}
		p.text = p.text[:before]
	}
	if len(versions) == 0 {
		return
	}
	chosen := 0
	if first := versions[0]; len(versions) > 1 && len(first) < maxNote && htmlOnlyNote.MatchString(first) &&
		!htmlOnlyNote.MatchString(versions[1]) {
		chosen = 1
	}
	p.text = append(p.text, versions[chosen])
	p.others = append(p.others, slices.Delete(versions, chosen, chosen+1)...)
}

var calendarMethod = pattern.New(`(?im)^METHOD:(?:REQUEST|REPLY|CANCEL|COUNTER|DECLINECOUNTER|ADD|REFRESH)`)

func (p *parts) leaf(header textproto.MIMEHeader, mediaType, name string, content []byte, depth int) {
	_, params := contentType(header)
	disposition, _ := mediaParams(header.Get("Content-Disposition"))
	decoded := func() []byte {
		const maxEncoded = 8 * MaxText // leaves room for markup and encoding
		return decodeTransfer(content[:min(len(content), maxEncoded)], header.Get("Content-Transfer-Encoding"))
	}
	attached := disposition == "attachment" || name != "" && len(p.text) > 0
	if name != "" && len(p.attachments) < maxParts {
		p.attachments = append(p.attachments, decodeWords(name))
	}
	switch mediaType {
	case "text/calendar", "application/ics":
		// An event that someone merely attaches has no method, or PUBLISH.
		p.calendar = p.calendar || calendarMethod.MatchString("METHOD:"+params["method"]) || calendarMethod.Regexp().Match(decoded())
	case "message/delivery-status", "message/global-delivery-status", "message/disposition-notification", "message/feedback-report":
		p.report = true
		p.text = append(p.text, decodeCharset(decoded(), ""))
	case "message/rfc822", "message/global", "text/rfc822-headers":
		if depth < maxNesting && len(content) > 0 {
			p.enclose(decodeTransfer(content, header.Get("Content-Transfer-Encoding")), depth)
		}
	case "text/html":
		if !attached {
			data := decoded()
			text, hidden, links := htmlText(decodeCharset(data, cmp.Or(params["charset"], metaCharset(data))))
			p.text, p.hidden, p.links = append(p.text, text), append(p.hidden, hidden), append(p.links, links...)
		}
	case "text/plain", "text/enriched", "text/markdown":
		if !attached {
			text := decodeCharset(decoded(), params["charset"])
			if strings.EqualFold(params["format"], "flowed") {
				text = unflow(text, strings.EqualFold(params["delsp"], "yes"))
			}
			p.text = append(p.text, text)
		}
	}
}

// enclose adds an attached message as a quotation, since it is not the author's own words.
func (p *parts) enclose(data []byte, depth int) {
	inner := parse(data, time.Time{}, depth+1)
	text := fmt.Sprintf("From: %s <%s>\n", inner.Names[inner.From], inner.From)
	if !inner.Date.IsZero() {
		text += "Date: " + inner.Date.Format(time.RFC1123Z) + "\n"
	}
	text += "Subject: " + inner.Subject + "\n\n" + inner.Body
	p.text = append(p.text, quote(text))
	p.hidden, p.others = append(p.hidden, quote(inner.Hidden)), append(p.others, quote(inner.Alternative))
}

func quote(text string) string {
	if text == "" {
		return ""
	}
	return "> " + strings.ReplaceAll(text, "\n", "\n> ")
}

// contentType takes a missing or unreadable type for plain text (RFC 2045, section 5.2).
func contentType(header textproto.MIMEHeader) (string, map[string]string) {
	mediaType, params := mediaParams(header.Get("Content-Type"))
	if !strings.Contains(mediaType, "/") {
		mediaType = "text/plain"
	}
	return mediaType, params
}

func mediaParams(value string) (string, map[string]string) {
	const maxLength = 4096
	if value == "" {
		return "", nil
	}
	mediaType, params, _, err := mediatype.Parse(truncate(value, maxLength))
	if err != nil {
		mediaType, _, _ = strings.Cut(value, ";")
	}
	return strings.ToLower(strings.TrimSpace(mediaType)), params
}
