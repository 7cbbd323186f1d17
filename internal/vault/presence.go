package vault

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
)

// A disk that is not mounted leaves no folder, or an empty one. What was written
// there would count as done, and be hidden when the disk came back. So the state
// folder names one note that the vault held, and a vault that now holds none is away.

// awayError is an [fs.ErrNotExist], as it is for a vault that was never made.
type awayError struct{ *Vault }

func (e awayError) Error() string {
	return fmt.Sprintf("the vault cannot be opened: %s is missing or has lost all its notes; mount its disk or correct `vault:`, or delete %s to start a new vault there", e.dir, e.seenPath)
}

func (awayError) Unwrap() error { return fs.ErrNotExist }

// seenPrefix ties the record to one place, so that a new `vault:` starts afresh.
func (v *Vault) seenPrefix() string { return fmt.Sprintf("%x ", sha256.Sum256([]byte(v.dir))) }

// checkPresent also reports whether the record is up to date.
func (v *Vault) checkPresent() (recorded bool, err error) {
	record, _ := os.ReadFile(v.seenPath) // there is none at first
	note, seen := strings.CutPrefix(string(record), v.seenPrefix())
	if !seen {
		return false, nil
	}
	files := os.DirFS(v.dir)
	if _, err := fs.Stat(files, note); err == nil {
		return true, nil
	}
	if anyNote(files) == "" {
		return false, awayError{v}
	}
	return false, nil
}

func (v *Vault) recordPresent(files fs.FS) {
	if note := anyNote(files); note != "" {
		_ = renameio.WriteFile(v.seenPath, []byte(v.seenPrefix()+note), 0o600, renameio.WithTempDir(filepath.Dir(v.seenPath))) // the next edit tries again
	}
}

// anyNote returns the name of one markdown file, or nothing.
func anyNote(files fs.FS) (note string) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be listed shows no note
		if err == nil && entry.Type().IsRegular() && strings.EqualFold(path.Ext(name), ".md") {
			note = name
			return fs.SkipAll
		}
		return nil
	})
	return note
}
