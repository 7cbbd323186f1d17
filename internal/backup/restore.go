package backup

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/control"
	"brainsd/internal/store"
)

var (
	errNoBackup = errors.New("it is no backup of brainsd's; name a file that `brainsd backup` wrote")
	errDamaged  = errors.New("it is damaged or cut short; use another backup")
)

// Restored is what a restore did.
type Restored struct {
	Manifest
	Messages int    `json:"messages"`
	Replaced string `json:"replaced,omitempty"` // where the database that was there now is
}

// Restore checks a backup whole before it touches the state folder. With force it replaces a store that is in use, which it keeps.
func Restore(ctx context.Context, path, state string, force bool) (r Restored, err error) {
	file, err := os.Open(path)
	if err != nil {
		return r, fmt.Errorf("%w; check the path", err)
	}
	defer file.Close()
	archive, rest, manifest, err := open(file)
	if r.Manifest = manifest; err != nil {
		return r, fmt.Errorf("%s: %w", path, err)
	}
	if err := os.MkdirAll(state, 0o700); err != nil {
		return r, fmt.Errorf("state folder: %w; set `state:` to a folder that you can write to", err)
	}
	unlock, err := control.TryLock(state, control.Command)
	if err != nil {
		return r, err
	} else if unlock == nil {
		return r, errors.New("the daemon, or a sweep, is running on this state folder; stop it, and restore again")
	}
	defer unlock()
	used := inUse(ctx, state)
	if used && !force {
		return r, fmt.Errorf("%s holds messages or decisions already; add --force to replace them, and they are kept beside the restored ones", state)
	}
	scratch, done, err := scratchIn(ctx, state)
	if err != nil {
		return r, err
	}
	defer done()
	if err = unpack(archive, rest, scratch); err == nil {
		r.Messages, err = verify(ctx, scratch)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w. Nothing was changed", path, err)
	}
	if used {
		r.Replaced = filepath.Join(state, replacedPrefix+time.Now().Format("20060102-150405.000")+".db")
	}
	return r, swap(scratch, state, cmp.Or(r.Replaced, filepath.Join(scratch, "unused.db")))
}

const replacedPrefix = "before-restore-"

// Replaced returns the databases that restores have kept in a state folder.
func Replaced(state string) []string {
	names, _ := fs.Glob(os.DirFS(state), replacedPrefix+"*.db") // the pattern is well formed
	for i, name := range names {
		names[i] = filepath.Join(state, name)
	}
	return names
}

func open(file io.Reader) (archive *tar.Reader, rest io.Reader, m Manifest, err error) {
	const longestManifest = 1 << 16
	zipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, nil, m, errNoBackup
	}
	archive = tar.NewReader(zipped)
	if header, err := archive.Next(); err != nil || header.Name != manifestName || json.NewDecoder(io.LimitReader(archive, longestManifest)).Decode(&m) != nil {
		return nil, nil, m, errNoBackup
	} else if m.Format > format {
		return nil, nil, m, fmt.Errorf("%w; upgrade brainsd", store.ErrNewer)
	}
	return archive, zipped, m, nil
}

// inUse is also true of a database that cannot be opened, which may yet be mended.
func inUse(ctx context.Context, state string) bool {
	if _, err := os.Stat(filepath.Join(state, store.FileName)); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	s, err := store.Open(ctx, state)
	if err != nil {
		return true
	}
	defer s.Close()
	used, err := store.Get(ctx, s, (*store.Tx).Used)
	return used || cmp.Or(err, s.Scrub(ctx)) != nil
}

func unpack(archive *tar.Reader, rest io.Reader, dir string) error {
	for found := false; ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) && found {
			if _, err = io.Copy(io.Discard, rest); err == nil { // which checks the sum
				return nil
			}
		}
		if err != nil || header.Typeflag != tar.TypeReg || !fs.ValidPath(header.Name) || header.Name != store.FileName && !strings.HasPrefix(header.Name, cursors+"/") {
			return errDamaged
		}
		found = found || header.Name == store.FileName && header.Size > 0
		if err := extract(archive, filepath.Join(dir, header.Name)); errors.As(err, new(*fs.PathError)) {
			return fmt.Errorf("%w; check the state folder's free space", err)
		} else if err != nil {
			return errDamaged
		}
	}
}

func extract(content io.Reader, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = io.Copy(f, content); err == nil && filepath.Base(path) == store.FileName {
		err = f.Sync()
	}
	return cmp.Or(err, f.Close())
}

// verify also brings an older database up to this release.
func verify(ctx context.Context, dir string) (messages int, err error) {
	s, err := store.Open(ctx, dir)
	if err == nil {
		if err = s.Check(ctx); err == nil {
			messages, err = store.Get(ctx, s, (*store.Tx).CountMessages)
		}
		err = cmp.Or(err, s.Close())
	}
	if failure, ok := errors.AsType[*store.Error](err); ok && errors.Is(err, store.ErrNewer) {
		return 0, fmt.Errorf("%w; upgrade brainsd", failure.Cause)
	} else if ok {
		return 0, fmt.Errorf("its database cannot be used (%w); use another backup", failure.Cause)
	}
	return messages, err
}

// swap takes the old cursors away first and brings the new last, so that none ever stands beside the wrong database.
func swap(from, state, aside string) error {
	move := func(old, to string) error {
		if err := os.Rename(old, to); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.RemoveAll(filepath.Join(state, cursors)); err != nil {
		return err
	}
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := move(filepath.Join(state, store.FileName+suffix), aside+suffix); err != nil {
			return err
		}
	}
	if err := os.Rename(filepath.Join(from, store.FileName), filepath.Join(state, store.FileName)); err != nil {
		return err
	}
	dir, err := os.Open(state)
	if err != nil {
		return err
	}
	defer dir.Close()
	return cmp.Or(dir.Sync(), move(filepath.Join(from, cursors), filepath.Join(state, cursors)))
}
