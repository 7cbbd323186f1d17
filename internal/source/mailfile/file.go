package mailfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"brainsd/internal/mail"
	"brainsd/internal/textfile"
)

const sniffSize = 64 << 10

// file reads one file of any supported kind. Its error is for the store and ctx.
func (im *importer) file(ctx context.Context, path string, role mail.Role) error {
	f, err := os.Open(path)
	if err != nil {
		im.unreadable(path, err)
		return nil
	}
	defer f.Close()
	in := bufio.NewReaderSize(textfile.NewReader(f), sniffSize)
	head, err := in.Peek(sniffSize)
	if err != nil && !errors.Is(err, io.EOF) {
		im.unreadable(path, err)
		return nil
	}

	// One message may start with a separator too, and quote others that have one.
	folder := filepath.Base(filepath.Dir(path))
	maildir := folder == "cur" || folder == "new"
	if mail.IsMbox(head) && !maildir && !strings.EqualFold(filepath.Ext(path), ".eml") {
		return im.mbox(ctx, path, in, role)
	}
	emlx := mail.IsEmlx(head)
	if !emlx && !mail.Looks(head) {
		im.skip(path, notMail(head))
		return nil
	}
	data, err := io.ReadAll(io.LimitReader(in, mail.MaxSize))
	if err != nil {
		im.unreadable(path, err)
		return nil
	}
	entry, marked := mail.Entry{Data: data}, maildirRole(path)
	if emlx {
		entry.Data, marked = mail.Emlx(data)
	}
	if marked != mail.Ordinary {
		role = marked
	}
	if info, err := f.Stat(); err == nil {
		entry.Arrived = info.ModTime()
	}
	return im.add(ctx, path, entry, role)
}

func (im *importer) mbox(ctx context.Context, path string, in io.Reader, role mail.Role) error {
	for entry, err := range mail.Mbox(in) {
		if err != nil {
			im.unreadable(path, err)
			return nil
		}
		if err := im.add(ctx, path, entry, role); err != nil {
			return err
		}
	}
	return nil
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

// notMail says what a file is instead, and what to do about it.
func notMail(head []byte) string {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case len(bytes.TrimSpace(head)) == 0:
		return "it is empty; export the mail again"
	case starts("PK\x03\x04"), starts("\x1f\x8b"):
		return "it is a compressed archive; unpack it, and import what it holds"
	case starts("\xd0\xcf\x11\xe0"), starts("!BDN"):
		return "it is in one of Outlook's own formats; save the mail as .eml or mbox"
	}
	return "it does not start with a mail header; import takes .eml, .emlx, mbox and Maildir"
}
