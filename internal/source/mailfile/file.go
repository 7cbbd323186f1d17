package mailfile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"brainsd/internal/mail"
	"brainsd/internal/msgfile"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/textfile"
)

const sniffSize = 64 << 10

// file imports one file of any supported kind. Its error is for the store and ctx.
func (im *importer) file(ctx context.Context, path string, role mail.Role) error {
	if is, err := im.workspace(ctx, path); is {
		return err
	} else if chatexport.Is(path) {
		return im.chat(ctx, path)
	}
	f, err := os.Open(path)
	if err != nil {
		im.unreadable(path, err)
		return nil
	}
	defer f.Close()
	var saved time.Time
	if info, err := f.Stat(); err == nil {
		saved = info.ModTime()
	}
	in, err := newReader(f)
	if err != nil {
		im.unreadable(path, err)
		return nil
	}
	for m, err := range messages(in, path, saved) {
		if err != nil {
			im.unreadable(path, err)
		} else if err := im.add(ctx, path, m.Entry, cmp.Or(m.role, role)); err != nil {
			return err
		}
	}
	return nil
}

// newReader gives a file as text, and an Outlook .msg as the mail that it holds.
func newReader(r io.Reader) (*bufio.Reader, error) {
	in := bufio.NewReaderSize(r, sniffSize)
	if head, _ := in.Peek(sniffSize); !msgfile.Is(head) { // a read error comes back later
		return bufio.NewReaderSize(textfile.NewReader(in), sniffSize), nil
	}
	data, err := io.ReadAll(io.LimitReader(in, mail.MaxSize+1))
	if err != nil {
		return nil, err
	} else if len(data) > mail.MaxSize {
		return nil, UnusableError("it is over the limit of 64 MB for an Outlook file; save the mail without its attachments")
	}
	if data, err = msgfile.ToMail(data); err != nil {
		return nil, UnusableError(err.Error())
	}
	return bufio.NewReaderSize(bytes.NewReader(data), sniffSize), nil
}

// filed is a message, with the role that its own file gives it.
type filed struct {
	mail.Entry
	role   mail.Role
	closed bool // its file goes on after it
}

// UnusableError says what is wrong with a file itself, and what to do about it.
type UnusableError string

func (e UnusableError) Error() string { return string(e) }

// messages yields the messages of a file, and ends after any error. If the file
// is no mail, nothing has been taken from in.
func messages(in *bufio.Reader, path string, saved time.Time) iter.Seq2[filed, error] {
	return func(yield func(filed, error) bool) {
		head, err := in.Peek(sniffSize)
		// One message may start with a separator too, and quote others that have one.
		folder := filepath.Base(filepath.Dir(path))
		single := folder == "cur" || folder == "new" || strings.EqualFold(filepath.Ext(path), ".eml")
		switch emlx := mail.IsEmlx(head); {
		case err != nil && !errors.Is(err, io.EOF):
			yield(filed{}, err)
		case mail.IsMbox(head) && !single:
			for entry, err := range mail.Mbox(in) {
				if !yield(filed{Entry: entry}, err) {
					return
				}
			}
		case !emlx && !mail.Looks(head):
			yield(filed{}, notMail(head))
		default:
			data, err := io.ReadAll(io.LimitReader(in, mail.MaxSize))
			m := filed{Entry: mail.Entry{Data: data, Arrived: saved}, role: maildirRole(path)}
			if emlx {
				m.Data, m.role = mail.Emlx(data)
				m.closed = bytes.HasSuffix(bytes.TrimSpace(data), []byte("</plist>"))
			}
			yield(m, err)
		}
	}
}

var maildirFlags = regexp.MustCompile(`[:;!]2,([A-Za-z]*)$`)

func maildirRole(path string) mail.Role {
	switch m := maildirFlags.FindStringSubmatch(path); {
	case m == nil:
	case strings.Contains(m[1], "D"):
		return mail.Drafts
	case strings.Contains(m[1], "T"):
		return mail.Trash
	}
	return mail.Ordinary
}

func notMail(head []byte) UnusableError {
	return UnusableError(cmp.Or(otherFormat(head), "it does not start with a mail header, or with a chat's date and time; import takes .eml, .emlx, .msg, mbox, Maildir, and exports from WhatsApp and Slack"))
}

// otherFormat says what to do about a file that may hold mail in a form that is not read.
func otherFormat(head []byte) string {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case len(bytes.TrimSpace(head)) == 0:
		return "it is empty; export it again"
	case starts("PK\x03\x04"), starts("\x1f\x8b"):
		return "it is a compressed archive, and is damaged or holds no chat export; unpack it and use what it holds, or if it is from Slack, give it to `brainsd import`"
	case starts("!BDN"):
		return "it is a whole Outlook data file; drag the mails out as .msg files, or convert it to mbox"
	}
	return ""
}
