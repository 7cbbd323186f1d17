// Package watermark keeps the cursor files that say where each job stopped.
//
// A cursor only saves work. A job that finds none starts over, and must reach
// the same result.
package watermark

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"brainsd/internal/textfile"
)

// Cursor is the content of one file.
type Cursor struct {
	Store  string `json:"store"`  // the id of the store that Change counts in
	Basis  string `json:"basis"`  // a digest of the settings that the job's result depends on
	Change int64  `json:"change"` // every change up to this one has been dealt with
}

// Cursors is one job's cursor files.
type Cursors struct {
	dir          string
	store, basis string
}

// For returns a job's cursors in the state folder. Those written for another
// store or on another basis are ignored.
func For(state, job, store, basis string) Cursors {
	digest := sha256.Sum256([]byte(basis))
	return Cursors{dir: filepath.Join(state, "cursors", job), store: store, basis: hex.EncodeToString(digest[:8])}
}

// Position returns the last change dealt with in one chat or mail account, or 0
// to start over. A cursor beyond latest was written before the store was rolled
// back, so it starts over too.
func (c Cursors) Position(source, chat string, latest int64) int64 {
	const maxMB = 1
	data, err := textfile.ReadFile(c.path(source, chat), maxMB)
	if err != nil {
		return 0
	}
	var cursor Cursor
	if json.Unmarshal(data, &cursor) != nil || cursor.Store != c.store || cursor.Basis != c.basis || cursor.Change > latest {
		return 0
	}
	return max(0, cursor.Change)
}

// Advance moves a cursor by atomic rename. Call it after the job's writes have landed.
func (c Cursors) Advance(source, chat string, change int64) error {
	data, err := json.Marshal(Cursor{Store: c.store, Basis: c.basis, Change: change})
	if err != nil {
		return fmt.Errorf("encode cursor: %w", err)
	}
	path := c.path(source, chat)
	dir := filepath.Dir(path)
	if err = os.MkdirAll(dir, 0o700); err == nil {
		err = renameio.WriteFile(path, append(data, '\n'), 0o600, renameio.WithTempDir(dir))
	}
	if err != nil {
		return fmt.Errorf("save cursor: %w; check the state folder's permissions and free space", err)
	}
	return nil
}

// KeepOnly removes the cursors of a source's other chats, which have been merged into these.
func (c Cursors) KeepOnly(source string, chats []string) {
	kept := map[string]bool{}
	for _, chat := range chats {
		kept[c.path(source, chat)] = true
	}
	files, _ := os.ReadDir(filepath.Join(c.dir, source)) // there may be none yet
	for _, file := range files {
		if path := filepath.Join(c.dir, source, file.Name()); !kept[path] {
			_ = os.Remove(path) // one that stays is never read
		}
	}
}

func (c Cursors) path(source, chat string) string {
	return filepath.Join(c.dir, source, url.PathEscape(chat)+".json")
}
