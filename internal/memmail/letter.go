package memmail

import (
	"fmt"
	"mime"
	"strings"
	"time"
)

// Letter is an invented message.
type Letter struct {
	ID           string   // the Message-ID, without its domain
	Cites        []string // the IDs of earlier letters in the thread
	From, To, Cc string
	Subject      string
	Date         time.Time
	Header       []string // further fields, such as "Precedence: bulk"
	Body         string
}

// Bytes returns the letter as a mail client would send it.
func (l Letter) Bytes() []byte {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "%s: %s\n", name, value)
		}
	}
	ids := func(names ...string) string {
		if len(names) == 0 || names[0] == "" {
			return ""
		}
		return "<" + strings.Join(names, "@mail.example> <") + "@mail.example>"
	}
	for _, line := range l.Header { // first, so that a Content-Type here is the one that counts
		out.WriteString(line + "\n")
	}
	field("From", l.From)
	field("To", l.To)
	field("Cc", l.Cc)
	field("Subject", mime.QEncoding.Encode("utf-8", l.Subject))
	field("Date", l.Date.Format(time.RFC1123Z))
	field("Message-ID", ids(l.ID))
	field("In-Reply-To", ids(l.Cites[max(0, len(l.Cites)-1):]...))
	field("References", ids(l.Cites...))
	field("MIME-Version", "1.0")
	if !strings.Contains(out.String(), "Content-Type:") {
		field("Content-Type", "text/plain; charset=utf-8")
	}
	out.WriteString("\n" + l.Body + "\n")
	return []byte(strings.ReplaceAll(out.String(), "\n", "\r\n"))
}
