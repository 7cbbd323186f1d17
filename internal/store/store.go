// Package store keeps messages, items and sources' positions in one SQLite file.
//
// It makes [message.Cleared] text only from rows that were committed with a clean
// verdict, or were cleared before they were stored.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Store is the database. It is safe for use by many goroutines and processes.
type Store struct {
	path           string
	id             string
	reader, writer *sql.DB
}

// Open opens the database in the state folder, creating and migrating it as needed.
func Open(ctx context.Context, state string) (*Store, error) {
	s := &Store{path: filepath.Join(state, FileName)}
	if err := s.refuseEmptied(); err != nil {
		return nil, err
	}
	if err := createPrivate(s.path); err != nil {
		return nil, fmt.Errorf("state folder: %w; set `state:` to a folder that you can write to", err)
	}
	dsn := (&url.URL{Scheme: "file", Path: s.path}).String() + "?_pragma=busy_timeout(30000)&_pragma=foreign_keys(1)"
	var err error
	// Full syncs, because a cursor file must never outlive the commit that it follows.
	if s.writer, err = sql.Open("sqlite", dsn+"&_pragma=synchronous(full)&_pragma=secure_delete(1)&_pragma=temp_store(memory)&_pragma=cache_size(-8000)&_pragma=wal_autocheckpoint(4000)&_txlock=immediate"); err != nil {
		return nil, s.explain(err)
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite", dsn+"&_pragma=query_only(1)"); err != nil {
		return nil, errors.Join(s.explain(err), s.writer.Close())
	}
	if err = s.migrate(ctx); err == nil {
		err = s.reader.QueryRowContext(ctx, `SELECT id FROM meta`).Scan(&s.id)
	}
	if err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	return s, nil
}

// createPrivate makes the file before SQLite can, which would let anyone read
// it. An existing file is never opened: closing it would drop the locks that
// SQLite holds on it in this process.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	// An empty folder was made for us by hand. Any other is shared, and not ours to close.
	if entries, err := os.ReadDir(filepath.Dir(path)); err == nil && len(entries) == 1 {
		_ = os.Chmod(filepath.Dir(path), 0o700) // each file is private even if this fails
	}
	return f.Close()
}

// ID tells this store from any other.
func (s *Store) ID() string { return s.id }

// Stamp changes whenever any process writes to the store. It costs no query.
func (s *Store) Stamp() (stamp string) {
	for _, name := range []string{s.path, s.path + "-wal"} {
		if info, err := os.Stat(name); err == nil {
			stamp += fmt.Sprint(info.ModTime().UnixNano(), ".", info.Size(), ".")
		}
	}
	return stamp
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// Scrub empties the write-ahead log, where deleted text lingers. If another
// process is reading, the text stays there until it is written over.
func (s *Store) Scrub(ctx context.Context) error {
	_, err := s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return s.explain(err)
}

// Shrink frees the caches, which are of use only in a burst of work.
func (s *Store) Shrink(ctx context.Context) error {
	const usual = 2
	s.reader.SetMaxIdleConns(0) // which closes them
	s.reader.SetMaxIdleConns(usual)
	_, err := s.writer.ExecContext(ctx, `PRAGMA shrink_memory`)
	return s.explain(err)
}

// View runs read on one consistent snapshot.
func (s *Store) View(ctx context.Context, read func(*Tx) error) error {
	return s.transact(ctx, s.reader, read)
}

// Update runs write in one transaction. After a crash, all of it happened or none.
func (s *Store) Update(ctx context.Context, write func(*Tx) error) error {
	return s.transact(ctx, s.writer, write)
}

// Get returns the result of one read, such as (*Tx).Sources.
func Get[T any](ctx context.Context, s *Store, read func(*Tx) (T, error)) (result T, err error) {
	err = s.View(ctx, func(tx *Tx) error {
		result, err = read(tx)
		return err
	})
	return result, err
}

func (s *Store) transact(ctx context.Context, db *sql.DB, work func(*Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	// database/sql rolls back when ctx ends. Statements need not watch it too,
	// which would cost a goroutine each.
	t := &Tx{ctx: context.WithoutCancel(ctx), tx: tx, prepared: map[string]*sql.Stmt{}, unindexed: map[int64]bool{}}
	if err = work(t); err == nil {
		err = t.end()
	}
	if err == nil {
		err = tx.Commit()
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return s.explain(err)
}

// Error is a failure of the database itself.
type Error struct {
	Path   string
	Cause  error
	Remedy string
}

func (e *Error) Error() string { return fmt.Sprintf("database %s: %v; %s", e.Path, e.Cause, e.Remedy) }
func (e *Error) Unwrap() error { return e.Cause }

// explain adds the next step to an error from SQLite, and passes others on.
func (s *Store) explain(err error) error {
	cause, ok := errors.AsType[*sqlite.Error](err)
	if _, explained := errors.AsType[*Error](err); !ok || explained {
		return err
	}
	remedy := "check that the state folder is writable and its disk is sound"
	switch cause.Code() & 0xff {
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN: // as a full disk is reported, if the log or its index cannot grow
		remedy = "check that the state folder is writable, and that its disk is sound and has free space"
	case sqlite3.SQLITE_FULL:
		remedy = "free some disk space and try again"
	case sqlite3.SQLITE_BUSY:
		remedy = "another program is holding it; close that and try again"
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		remedy = damagedRemedy
	}
	return &Error{Path: s.path, Cause: err, Remedy: remedy}
}
