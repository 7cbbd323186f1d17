package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// migrations are applied in name order, and the schema's version is how many
// have been. A released file never changes: add the next one.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	if version, err := s.version(ctx, len(files)); err != nil || version == len(files) {
		return err
	}
	// SQLite does not wait its turn to change the journal mode, so two first runs take turns here.
	lock := flock.New(s.path + ".lock")
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("lock the database to upgrade it: %w", err)
	}
	defer lock.Close()
	version, err := s.version(ctx, len(files))
	if err != nil {
		return err
	}
	if _, err := s.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	for ; version < len(files); version++ {
		script, err := migrations.ReadFile(files[version])
		if err != nil {
			return err
		}
		if err := s.Update(ctx, func(tx *Tx) error {
			_, err := tx.tx.ExecContext(ctx, fmt.Sprintf("%s\nPRAGMA user_version = %d;", script, version+1))
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// refuseEmptied tells a database that has lost its content from a new one, which
// SQLite does not. Only a database that was in use has cursors beside it.
func (s *Store) refuseEmptied() error {
	if info, err := os.Stat(s.path); err == nil && info.Size() == 0 {
		if _, err := os.Stat(filepath.Join(filepath.Dir(s.path), "cursors")); err == nil {
			return &Error{Path: s.path, Cause: errors.New("it has been emptied"), Remedy: damagedRemedy}
		}
	}
	return nil
}

// ErrNewer means that a later release wrote the database.
var ErrNewer = errors.New("it was written by a newer release of brainsd")

func (s *Store) version(ctx context.Context, known int) (int, error) {
	var version int
	if err := s.reader.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > known {
		return 0, &Error{
			Path:   s.path,
			Cause:  fmt.Errorf("%w (schema version %d; this release knows %d)", ErrNewer, version, known),
			Remedy: "upgrade brainsd; nothing was changed",
		}
	}
	return version, nil
}
