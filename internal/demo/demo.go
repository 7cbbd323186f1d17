// Package demo sets up a sample world in a folder of its own: an IMAP server on
// loopback with an invented mailbox, a vault, exports of a thread and of chats,
// a calendar, a transcript, and settings.
package demo

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"brainsd/internal/control"
	"brainsd/internal/memmail"
)

const (
	settingsFile = "brainsd.yaml"
	passwordFile = "password"
	// mark starts the settings, and shows that a folder is ours to reset.
	mark = "# Written by `brainsd demo`, which resets this folder each time.\n"
)

const settings = mark + `me:
  names: [Sam Okafor, Sam]
vault: vault
inbox: inbox
state: state
mail:
  - name: work
    host: 127.0.0.1
    port: %d
    security: none
    user: %s
    password: {file: ` + passwordFile + `}
calendars:
  - {name: work, file: ` + calendarFile + `}
transcripts:
  - {name: meetings, folder: ` + meetingsFolder + `}
board: {listen: "127.0.0.1:0"} # any free port, so that your own daemon keeps its
`

// World is a running demo.
type World struct {
	Settings string // the path of its settings file
	Thread   string // and of an exported thread
	Chats    string // and of a folder of exported chats
	Letters  int    // how many messages its mailbox holds
	server   *memmail.Server
}

// Start fills dir, which must be new, empty or an earlier demo's. The mail is
// dated back from now.
func Start(dir string, now time.Time) (*World, error) {
	if err := reset(dir); err != nil {
		return nil, err
	}
	server, err := memmail.Start(myAddress, memmail.Security{}, "Archive", "Sent", "Drafts", "Junk")
	if err != nil {
		return nil, err
	}
	w := &World{Settings: filepath.Join(dir, settingsFile), Thread: filepath.Join(dir, threadFile), Chats: filepath.Join(dir, chatsFolder), server: server}
	if err := w.fill(dir, now); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *World) fill(dir string, now time.Time) error {
	for _, filed := range mailbox(now) {
		if err := w.server.Deliver(filed.folder, filed.Bytes(), filed.Date); err != nil {
			return err
		}
		w.Letters++
	}
	return errors.Join(
		writeVault(dir, now),
		writeChats(w.Chats, now),
		writeDay(dir, now),
		os.WriteFile(w.Settings, fmt.Appendf(nil, settings, w.server.Port, myAddress), 0o600),
		os.WriteFile(filepath.Join(dir, passwordFile), []byte(w.server.Password+"\n"), 0o600))
}

// Close stops the server, and leaves the folder as it is.
func (w *World) Close() error { return w.server.Close() }

func reset(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return fmt.Errorf("%w; give --dir a folder that you can write to", err)
	}
	if len(entries) == 0 {
		return nil
	}
	if old, err := os.ReadFile(filepath.Join(dir, settingsFile)); err != nil || !strings.HasPrefix(string(old), mark) {
		return fmt.Errorf("%s holds files that are not a demo's; give --dir a new or empty folder", dir)
	}
	state := filepath.Join(dir, "state")
	if _, err := os.Stat(state); err == nil {
		unlock, err := control.TryLock(state, control.Command)
		if err != nil {
			return err
		}
		if unlock == nil {
			return fmt.Errorf("a demo is still running in %s; stop it, or give --dir another folder", dir)
		}
		defer unlock()
	}
	return errors.Join(os.RemoveAll(state), os.RemoveAll(filepath.Join(dir, "vault")))
}
