package vault

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"brainsd/internal/textfile"
)

// View runs read on the vault's files, if the vault exists. It takes no lock.
func (v *Vault) View(read func(fs.FS) error) error {
	if _, err := v.checkPresent(); err != nil {
		return err
	}
	root, err := os.OpenRoot(v.dir)
	if err != nil {
		return fmt.Errorf("the vault cannot be opened: %w; check `vault:` in the settings, and that its disk is mounted", err)
	}
	defer root.Close()
	return read(root.FS())
}

// Confine returns where a folder really is within the vault, whatever links lead
// there. It need not exist yet.
func (v *Vault) Confine(folder string) (string, error) {
	top, err := filepath.EvalSymlinks(v.dir)
	if err != nil {
		return "", err
	}
	existing, rest := filepath.Join(top, folder), ""
	for {
		if _, err := os.Lstat(existing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		existing, rest = filepath.Dir(existing), filepath.Join(filepath.Base(existing), rest)
	}
	if info, err := os.Stat(existing); err != nil || !info.IsDir() {
		return "", errors.New("runs into a file or a broken link")
	}
	if existing, err = filepath.EvalSymlinks(existing); err != nil {
		return "", err
	}
	inside, err := filepath.Rel(top, filepath.Join(existing, rest))
	if err != nil || !filepath.IsLocal(inside) {
		return "", errors.New("leads out of the vault")
	}
	return filepath.ToSlash(inside), nil
}

// CheckWritable returns an error unless a file exists and may be added to.
func (e *Editor) CheckWritable(name string) error {
	if err := e.checkMode(name); err != nil {
		return err
	}
	f, err := e.root.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return f.Close()
}

// checkMode honours a read-only mark even for a user whom the system would let past it.
func (e *Editor) checkMode(name string) error {
	info, err := e.root.Stat(name)
	if err == nil && info.Mode().Perm()&0o222 == 0 {
		return &fs.PathError{Op: "write", Path: name, Err: fs.ErrPermission}
	}
	return err
}

// Create makes a file, whole or not at all. Its error is [fs.ErrExist] if there is one.
func (e *Editor) Create(name string, content []byte) error {
	return e.publish(name, content, func(temp string) error {
		err := e.root.Link(temp, name)
		if _, taken := e.root.Lstat(name); err != nil && errors.Is(taken, fs.ErrNotExist) {
			return e.root.Rename(temp, name) // some file systems have no links
		} else if err != nil {
			return &fs.PathError{Op: "create", Path: name, Err: fs.ErrExist}
		}
		return e.root.Remove(temp)
	})
}

var errChanged = errors.New("it keeps changing")

// Rewrite replaces a file that the person may be editing with what change makes
// of its text. If the file changes meanwhile, it starts again.
func (e *Editor) Rewrite(name string, change func(old string) string) (changed bool, err error) {
	const attempts = 5
	for range attempts {
		data, err := e.readFile(name)
		if err != nil {
			return false, err
		}
		old, err := textfile.Decode(data)
		text := change(old)
		if err != nil || text == old {
			return false, err
		}
		if err := e.checkMode(name); err != nil {
			return false, err
		}
		err = e.publish(name, []byte(text), func(temp string) error {
			if now, err := e.readFile(name); err != nil || !bytes.Equal(now, data) {
				return errChanged
			}
			if info, err := e.root.Stat(name); err == nil {
				_ = e.root.Chmod(temp, info.Mode().Perm()) // some file systems have no modes
			}
			return e.root.Rename(temp, name)
		})
		if !errors.Is(err, errChanged) {
			return err == nil, err
		}
	}
	return false, fmt.Errorf("%s: %w; close the editor that is saving it, and try again", name, errChanged)
}

func (e *Editor) readFile(name string) ([]byte, error) {
	const maxMB = 32
	return textfile.ReadFileWith(e.root.Open, name, maxMB)
}

// Files returns the vault for reading.
func (e *Editor) Files() fs.FS { return e.root.FS() }

// Text returns a file's content as UTF-8, however it was saved.
func (e *Editor) Text(name string) (string, error) {
	data, err := e.readFile(name)
	if err != nil {
		return "", err
	}
	return textfile.Decode(data)
}

var endsInList = regexp.MustCompile(`(?:^|\n)(?:[-*+] .*)?\n$`)

// AppendItem adds one list item to a file that exists, in one write, and in the
// file's own encoding and line ends.
func (e *Editor) AppendItem(name, item string) error {
	const tailSize = 4096
	data, err := e.readFile(name)
	if err != nil {
		return err
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	gap := ""
	for tail := text[max(0, len(text)-tailSize):]; tail != "" && !endsInList.MatchString(tail+gap); {
		gap += "\n"
	}
	if data, err = textfile.EncodeLike(data, gap+item+"\n"); err != nil {
		return err
	}
	f, err := e.root.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return appendAndClose(f, data)
}

var linkEscapes = strings.NewReplacer("%", "%25", " ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "#", "%23", "?", "%3F", `\`, "%5C", `"`, "%22", ":", "%3A")

var urlEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "|", "%7C", "[[", "%5B%5B", `\`, "%5C", "`", "%60")

// Target returns an address as it can stand in a link, in a table too.
func Target(address string) string { return urlEscapes.Replace(address) }

// Link returns the target by which one file of the vault links to another.
func Link(from, to string) string {
	up := ""
	dir := path.Dir(from)
	for ; dir != "." && !strings.HasPrefix(to, dir+"/"); dir = path.Dir(dir) {
		up += "../"
	}
	return up + linkEscapes.Replace(strings.TrimPrefix(to, dir+"/"))
}
