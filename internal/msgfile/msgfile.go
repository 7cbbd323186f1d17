// Package msgfile turns an Outlook .msg file (MS-OXMSG) into the mail that it stands
// for, so that everything after it reads the two alike.
package msgfile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"mime"
	"path"
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/textfile"
)

const maxNesting = 5 // messages within messages

// Why a file is refused.
var (
	ErrDamaged   = errors.New("it is an Outlook file that is damaged or cut short; save the mail again")
	ErrEncrypted = errors.New("it is encrypted, or sealed with S/MIME; open it in Outlook, and copy its text into a .txt file")
	ErrNotMail   = errors.New("it is an Office document, or an Outlook contact, task or appointment, and no mail; save the mail itself")
)

// Is reports whether a file starts as a compound file does, which every .msg is.
func Is(head []byte) bool { return bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")) }

// ToMail returns the message as an .eml file. Of attachments that are no mail or event, only the names are kept.
func ToMail(data []byte) (eml []byte, err error) {
	defer func() {
		if recover() != nil { // mscfb trusts some of a file's numbers
			eml, err = nil, ErrDamaged
		}
	}()
	root, err := open(data)
	if err != nil {
		return nil, ErrDamaged
	} else if root.streams[propertyStream] == nil {
		return nil, ErrNotMail
	}
	root.load(topHeader)
	if eml, err = root.mail(0); root.err != nil {
		return nil, ErrDamaged
	}
	return eml, err
}

var entityStart = regexp.MustCompile(`^(?i:content-|mime-version:)`)

func (s *storage) mail(depth int) ([]byte, error) {
	s.codePage = int(cmp.Or(s.numbers[messageCodePage], s.numbers[internetCodePage]))
	class := strings.ToLower(s.text(messageClass))
	for _, other := range []string{"ipm.contact", "ipm.distlist", "ipm.task", "ipm.appointment", "ipm.stickynote", "ipm.activity"} {
		if class == other || strings.HasPrefix(class, other+".") {
			return nil, ErrNotMail
		}
	}
	attachments := s.parts("__attach_version1.0_")
	if len(attachments) == 1 && strings.HasSuffix(class, ".smime.multipartsigned") { // it holds all that was signed
		if signed := attachments[0].binary(attachedData); entityStart.Match(signed) {
			return append(s.header(class), signed...), nil
		}
	}
	versions, err := s.bodies()
	protected := slices.ContainsFunc(attachments, func(a *storage) bool { return strings.EqualFold(path.Ext(a.filename()), ".rpmsg") })
	switch {
	case protected, strings.HasSuffix(class, ".smime") && versions == nil:
		return nil, ErrEncrypted
	case err != nil:
		return nil, err
	}
	parts := [][]byte{multipart("alternative", versions)}
	for _, a := range attachments {
		parts = append(parts, a.attachment(depth))
	}
	subtype := "mixed"
	if strings.HasPrefix(class, "report.") {
		subtype = "report"
	}
	return append(s.header(class), multipart(subtype, parts)...), nil
}

// bodies returns each version of the text, the plainest first.
func (s *storage) bodies() (versions [][]byte, err error) {
	plain := s.text(plainBody)
	html := cmp.Or(textfile.FromCodePage(s.binary(htmlBody), int(s.numbers[internetCodePage])), s.text(htmlBody))
	if packed := s.binary(rtfBody); html == "" && packed != nil {
		rtf, err := decompress(packed)
		if err != nil && strings.TrimSpace(plain) == "" {
			return nil, ErrDamaged
		}
		html = rtfToHTML(rtf)
	}
	if strings.TrimSpace(plain) != "" {
		versions = append(versions, leaf("text/plain; charset=utf-8", "", []byte(plain)))
	}
	if html != "" {
		versions = append(versions, leaf("text/html; charset=utf-8", "", []byte(html)))
	}
	return versions, nil
}

func (s *storage) filename() string { return s.text(longFilename, shortFilename, displayName) }

func (s *storage) attachment(depth int) []byte {
	name := s.filename()
	if inner := s.children[streamOf(attachedData, "000d")]; inner != nil && inner.streams[propertyStream] != nil && depth < maxNesting {
		inner.load(embeddedHeader)
		if eml, err := inner.mail(depth + 1); err == nil {
			return leaf("message/rfc822", name, eml)
		}
	}
	switch extension, kind := strings.ToLower(path.Ext(name)), strings.ToLower(s.text(mimeType)); {
	case slices.Contains([]string{"message/rfc822", "message/delivery-status", "message/disposition-notification", "text/rfc822-headers"}, kind):
		return leaf(kind, name, s.binary(attachedData))
	case extension == ".eml":
		return leaf("message/rfc822", name, s.binary(attachedData))
	case extension == ".ics", kind == "text/calendar":
		return leaf("text/calendar", name, s.binary(attachedData))
	}
	return leaf("application/octet-stream", name, nil)
}

// leaf returns a MIME part, which is an attachment if it has a name.
func leaf(mediaType, name string, content []byte) []byte {
	const lineBytes = 57 // which make 76 characters
	part := fmt.Appendf(nil, "Content-Type: %s\r\nContent-Transfer-Encoding: base64\r\n", mediaType)
	if name != "" {
		part = fmt.Appendf(part, "Content-Disposition: %s\r\n", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	}
	part = append(part, "\r\n"...)
	for line := range slices.Chunk(content, lineBytes) {
		part = append(base64.StdEncoding.AppendEncode(part, line), "\r\n"...)
	}
	return part
}

func multipart(subtype string, parts [][]byte) []byte {
	if len(parts) == 0 {
		return leaf("text/plain", "", nil)
	}
	digest := sha256.Sum256(bytes.Join(parts, nil)) // so that one file always gives one mail
	whole := fmt.Appendf(nil, "Content-Type: multipart/%s; boundary=%x\r\n\r\n", subtype, digest[:16])
	for _, part := range parts {
		whole = fmt.Appendf(whole, "--%x\r\n%s\r\n", digest[:16], part)
	}
	return fmt.Appendf(whole, "--%x--\r\n", digest[:16])
}
