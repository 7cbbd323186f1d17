// Package vault is the only writer of the user's markdown folder. No path leaves
// that folder, even through a symbolic link.
package vault

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Vault is a folder of markdown files.
type Vault struct {
	dir      string
	lockPath string
	seenPath string
}

// New returns the vault in dir. Its lock is kept in the state folder, where no
// sync tool copies it.
func New(dir, state string) *Vault {
	return &Vault{dir: dir, lockPath: filepath.Join(state, "vault.lock"), seenPath: filepath.Join(state, "vault.seen")}
}

// Edit runs edit while no other process or goroutine is writing to the vault.
func (v *Vault) Edit(ctx context.Context, edit func(*Editor) error) error {
	lock := flock.New(v.lockPath)
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("lock the vault: %w", err)
	}
	defer lock.Close()

	err := v.edit(edit)
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("vault %s: %w; check that the folder is writable, has free space and holds no link that leads out of it", v.dir, err)
	}
	return err
}

func (v *Vault) edit(edit func(*Editor) error) error {
	recorded, err := v.checkPresent()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(v.dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(v.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if !recorded {
		defer v.recordPresent(root.FS())
	}
	e := &Editor{root: root, lockPath: v.lockPath}
	e.removeLeftover()
	return edit(e)
}

// Editor reads and writes files, by names relative to the vault.
type Editor struct {
	root     *os.Root
	lockPath string // it holds the name of the temporary file, while there is one
}

// Read returns a file's content, or nothing if there is no such file.
func (e *Editor) Read(name string) ([]byte, error) {
	data, err := e.readFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Replace swaps a file's content in one step, so a reader or a crash meets
// either the old content or the new.
func (e *Editor) Replace(name string, content []byte) error {
	return e.publish(name, content, func(temp string) error { return e.root.Rename(temp, name) })
}

// publish writes content beside name, for place to put there.
func (e *Editor) publish(name string, content []byte, place func(temp string) error) error {
	dir := filepath.Dir(name)
	temp := filepath.Join(dir, "."+filepath.Base(name)+tempSuffix)
	e.noteTemp(temp)
	defer e.noteTemp("")
	_ = e.root.Remove(temp) // one left by a crash may be a second name of the file itself
	f, err := e.open(temp, os.O_WRONLY|os.O_EXCL)
	if err != nil {
		return err
	}
	if err = writeAndClose(f, content); err == nil {
		err = place(temp)
	}
	if err != nil {
		_ = e.root.Remove(temp) // the first error is the one to report
		return err
	}
	return e.syncDir(dir)
}

const tempSuffix = ".tmp"

func (e *Editor) noteTemp(name string) {
	_ = os.WriteFile(e.lockPath, []byte(name), 0o600) // without it, a crash only leaves a hidden file
}

// removeLeftover removes the temporary file of a run that was killed.
func (e *Editor) removeLeftover() {
	if name, _ := os.ReadFile(e.lockPath); strings.HasSuffix(string(name), tempSuffix) {
		_ = e.root.Remove(string(name)) // it may have been renamed already
		e.noteTemp("")
	}
}

func (e *Editor) open(name string, flag int) (*os.File, error) {
	if err := e.root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return nil, err
	}
	return e.root.OpenFile(name, flag|os.O_CREATE, 0o600)
}

func (e *Editor) syncDir(name string) error {
	dir, err := e.root.Open(name)
	if err != nil {
		return err
	}
	_ = dir.Sync() // some network and FUSE file systems cannot sync a folder
	return dir.Close()
}

func writeAndClose(f *os.File, content []byte) error {
	_, err := f.Write(content)
	if err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}
