// Package backup saves the database and the cursors in one file, and puts them back.
//
// The file is a gzipped tar: a manifest, the cursors, then the database. Keys and tokens
// stay out, so that a backup opens no account, and two machines never share a WhatsApp link.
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

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"

	"brainsd/internal/store"
)

const (
	manifestName = "brainsd-backup.json"
	cursors      = "cursors"
	format       = 1
)

// Manifest says what a backup is.
type Manifest struct {
	Format  int       `json:"format"`
	Version string    `json:"version"` // of the release that wrote it
	TakenAt time.Time `json:"takenAt"`
}

// Save writes a backup in one step. It replaces an earlier backup, and no other file.
func Save(ctx context.Context, s *store.Store, state, path, version string) (m Manifest, err error) {
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) && !isBackup(path) {
		return m, fmt.Errorf("%s is there already, and is no backup; name a new file", path)
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithStaticPermissions(0o600))
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return m, fmt.Errorf("%s cannot be written (%w); name a file in a folder that you can write to", path, cause.Err)
	} else if err != nil {
		return m, err
	}
	defer file.Cleanup() //nolint:errcheck // it does nothing once the file is in place
	m = Manifest{Format: format, Version: version, TakenAt: time.Now().Truncate(time.Second)}
	if err = write(ctx, file, s, state, m); err == nil {
		err = file.CloseAtomicallyReplace()
	}
	if errors.As(err, new(*fs.PathError)) {
		err = fmt.Errorf("%w; check the free space there, and in the state folder", err)
	}
	return m, err
}

func isBackup(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	_, _, _, err = open(f)
	return err == nil
}

// write takes the cursors before the database, so that none is ahead of it.
func write(ctx context.Context, to io.Writer, s *store.Store, state string, m Manifest) error {
	zipped, _ := gzip.NewWriterLevel(to, gzip.BestSpeed) // the level is valid
	archive := tar.NewWriter(zipped)
	add := func(name string, size int64, content io.Reader) error {
		if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: size, ModTime: m.TakenAt}); err != nil {
			return err
		}
		_, err := io.Copy(archive, content)
		return err
	}
	manifest, err := json.Marshal(m)
	if err == nil {
		err = add(manifestName, int64(len(manifest)), strings.NewReader(string(manifest)))
	}
	if err != nil {
		return err
	}
	if err := fs.WalkDir(os.DirFS(state), cursors, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(state, name)); err == nil && strings.HasSuffix(name, ".json") { // one that is missed only costs work
			return add(name, int64(len(data)), strings.NewReader(string(data)))
		}
		return nil
	}); err != nil {
		return err
	}
	scratch, done, err := scratchIn(ctx, state)
	if err != nil {
		return err
	}
	defer done()
	if err := s.CopyTo(ctx, filepath.Join(scratch, store.FileName)); err != nil {
		return err
	}
	copied, err := os.Open(filepath.Join(scratch, store.FileName))
	if err != nil {
		return err
	}
	defer copied.Close()
	info, err := copied.Stat()
	if err == nil {
		err = add(store.FileName, info.Size(), copied)
	}
	return cmp.Or(err, archive.Close(), zipped.Close())
}

// scratchIn returns an empty folder beside the database. What a killed run left there goes first.
func scratchIn(ctx context.Context, state string) (dir string, done func(), err error) {
	dir = filepath.Join(state, "backup.tmp")
	lock := flock.New(filepath.Join(state, "backup.lock"))
	if _, err = lock.TryLockContext(ctx, 100*time.Millisecond); err == nil {
		err = cmp.Or(os.RemoveAll(dir), os.Mkdir(dir, 0o700))
	}
	return dir, func() { _, _ = os.RemoveAll(dir), lock.Close() }, err // the next run clears what stays
}
