package whatsapp

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"

	"github.com/gofrs/flock"
	wastore "go.mau.fi/whatsmeow/store"
	"go.mau.fi/whatsmeow/store/sqlstore"
	waLog "go.mau.fi/whatsmeow/util/log"
)

// keys is the device's file, which one process uses at a time.
type keys struct {
	*wastore.Device
	db   *sql.DB
	lock *flock.Flock
}

var errBusy = errors.New("another brainsd is using the linked device, perhaps to link it; it is read again once that has ended")

// openKeys gives a new device, with no ID, if the file holds none.
func openKeys(ctx context.Context, path string) (*keys, error) {
	k := &keys{lock: flock.New(path + ".lock")}
	if locked, err := k.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("lock the linked device: %w; check that the state folder is writable", err)
	} else if !locked {
		return nil, errBusy
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600) // before SQLite can, which would let anyone read it
	if err == nil {
		err = f.Close()
	}
	if err == nil {
		// The driver is the one that package store registers.
		k.db, err = sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path}).String()+
			"?_pragma=foreign_keys(1)&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=secure_delete(1)&_txlock=immediate")
	}
	if err == nil {
		container := sqlstore.NewWithDB(k.db, "sqlite", waLog.Noop)
		if err = container.Upgrade(ctx); err == nil {
			k.Device, err = container.GetFirstDevice(ctx)
		}
	}
	if err != nil {
		k.close()
		return nil, fmt.Errorf("%s cannot be opened: %w; if it is damaged, run `brainsd whatsapp unlink` and link again", path, err)
	}
	return k, nil
}

// scrub empties the write-ahead log, where each message's text lingers after the library has buffered it.
func (k *keys) scrub(ctx context.Context) {
	_, _ = k.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`) // the next read tries again
}

// close has nothing to report: every write was committed as it was made.
func (k *keys) close() {
	if k.db != nil {
		_ = k.db.Close()
	}
	_ = k.lock.Close()
}

func removeKeys(path string) (err error) {
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if failure := os.Remove(path + suffix); !errors.Is(failure, os.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
