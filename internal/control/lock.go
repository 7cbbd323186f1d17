// Package control lets one process at a time work on a state folder, and lets
// commands reach that process when it is the daemon.
package control

import (
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// TryLock takes the state folder's lock, or returns nil if another process has
// it. The system releases it if the holder dies.
func TryLock(state string) (unlock func(), err error) {
	lock := flock.New(filepath.Join(state, "brainsd.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the state folder: %w; check that you may write to it", err)
	}
	if !locked {
		return nil, nil
	}
	return func() { _ = lock.Close() }, nil // closing releases it, whatever else fails
}
