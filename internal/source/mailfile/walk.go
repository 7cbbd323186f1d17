package mailfile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/cention-sany/utf7"

	"brainsd/internal/mail"
)

// companion matches the indexes and settings that clients keep beside their mail.
var companion = regexp.MustCompile(`(?i)^(?:\.|dovecot|courier|maildirfolder$|maildirsize$|subscriptions$|table_of_contents$|thumbs\.db$|desktop\.ini$)|` +
	`\.(?:msf|plist|json|dat|emlxpart|lock)$|^(?:filterlog|archive_browser)\.html$`)

// walk reads a file, or everything beneath a folder.
func (im *importer) walk(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		im.unreadable(path, err)
		return nil
	}
	before := im.accounted()
	role := roleOf(path)
	if role != mail.Sent && role != mail.Drafts {
		role = mail.Ordinary // whoever names the trash means to read it
	}
	if !info.IsDir() {
		return im.file(ctx, path, role)
	}
	if err := im.folder(ctx, path, role); err != nil {
		return err
	}
	if im.accounted() == before {
		im.skip(path, "it holds no mail; name a Maildir, or a folder of .eml, .emlx, .msg or mbox files")
	}
	return nil
}

func (im *importer) accounted() int {
	return im.report.Read + im.report.Unwanted + len(im.report.Folders) + len(im.report.Skipped) + len(im.report.Chats)
}

func (im *importer) folder(ctx context.Context, dir string, role mail.Role) error {
	if is, err := im.workspace(ctx, dir); is {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		im.unreadable(dir, err)
	}
	maildir, apple := isMaildir(dir), holds(dir, "Messages")
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		inner := role
		if own := roleOf(path); own != mail.Ordinary {
			inner = own
		}
		var err error
		switch {
		case entry.IsDir() && (maildir && name == "tmp" || apple && name == "Attachments" || strings.HasSuffix(name, ".mozmsgs")):
		case entry.IsDir() && strings.HasPrefix(name, ".") && !isMaildir(path):
		case !entry.IsDir() && (companion.MatchString(name) || isEmpty(path)):
		case inner.Unwanted() && inner != role:
			im.report.Folders = append(im.report.Folders, path)
		case entry.IsDir():
			err = im.folder(ctx, path, inner)
		case isRegular(path): // a link to a folder is not followed, since it could loop
			err = im.file(ctx, path, inner)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isMaildir(dir string) bool { return holds(dir, "cur") || holds(dir, "new") }

func holds(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular() // opening it reports the error
}

// isEmpty is true of the file that Thunderbird keeps for an empty folder.
func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

var mailboxSuffix = regexp.MustCompile(`(?i)(?:\.partial)?\.(?:mbox|mbx|sbd)$`)

// roleOf reads a mailbox's name: "Sent.mbox", "Trash.sbd", or Maildir's ".INBOX.Sent".
func roleOf(path string) mail.Role {
	name := strings.TrimPrefix(mailboxSuffix.ReplaceAllString(filepath.Base(path), ""), ".")
	name = strings.TrimPrefix(strings.TrimPrefix(name, "INBOX."), "[Gmail].")
	if strings.HasPrefix(filepath.Base(path), ".") {
		name, _, _ = strings.Cut(name, ".")
	}
	if role := mail.RoleOf(decodeFolderName(name)); role != mail.All {
		return role
	}
	return mail.Ordinary
}

var shifted = regexp.MustCompile(`&[A-Za-z0-9+,]+-`)

// decodeFolderName undoes IMAP's modified UTF-7 (RFC 3501, section 5.1.3), in
// which servers and sync tools name a Maildir's folders.
func decodeFolderName(name string) string {
	return shifted.ReplaceAllStringFunc(name, func(run string) string {
		text, err := utf7.UTF7DecodeBytes([]byte("+" + strings.ReplaceAll(run[1:], ",", "/")))
		if err != nil {
			return run
		}
		return string(text)
	})
}

func (im *importer) unreadable(path string, err error) { im.skip(path, explain(err)) }

// explain returns why a file could not be read, with the next step.
func explain(err error) string {
	if other, ok := errors.AsType[UnusableError](err); ok {
		return other.Error()
	}
	remedy := "check that you may read it"
	if errors.Is(err, fs.ErrNotExist) {
		remedy = "check the path"
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return err.Error() + "; " + remedy
}
