package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func (d *workday) damagedCursors(t *testing.T) {
	const name = "state/cursors/sweep/mail/work.json"
	last := len(d.steps) - 1
	h := d.homeBefore(t, last, t.TempDir())
	good := h.read(name)
	for _, bad := range []string{"", good[:len(good)/2], strings.Repeat("\x00", 4096), regexp.MustCompile(`"change":\d+`).ReplaceAllString(good, `"change":999999`)} {
		h.writeNote("../"+name, bad)
		h.run(0, "sweep")
		if d.expectCalm(h, last-1, "a damaged cursor"); h.read(name) != good {
			t.Errorf("the cursor %q became %q, want %q", bad, h.read(name), good)
		}
	}
}

// damagedDatabase checks that the vault is spared, and that the remedy which is named works.
func (d *workday) damagedDatabase(t *testing.T) {
	const name, page = "state/brainsd.db", 4096
	last := len(d.steps) - 1
	h := d.homeBefore(t, last, t.TempDir())
	backup := filepath.Join(h.dir, "backup.tar.gz")
	h.run(0, "backup", backup)
	for fault, spoil := range map[string]func([]byte) []byte{
		"emptied":           func([]byte) []byte { return nil },
		"cut short":         func(data []byte) []byte { return data[:len(data)/2] },
		"without its start": func(data []byte) []byte { return append(make([]byte, page), data[page:]...) },
		"written over": func(data []byte) []byte {
			return append(data[:2*page], bytes.Repeat([]byte{0xA5}, len(data)-2*page)...)
		},
	} {
		bad := spoil([]byte(h.read(name)))
		must(t, os.WriteFile(filepath.Join(h.dir, name), bad, 0o600))
		for _, command := range []string{"sweep", "unanswered"} {
			has(t, h.run(1, command), "brainsd.db", "brainsd restore --force")
		}
		if h.read(name) != string(bad) {
			t.Errorf("a database that was %s was written to", fault)
		}
		h.run(0, "restore", "--force", backup)
		h.run(0, "sweep")
		d.expectCalm(h, last-1, "restoring a database that was "+fault)
	}
}
