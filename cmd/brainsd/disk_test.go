package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"brainsd/internal/vault"
)

var namesSpace = regexp.MustCompile(`free (?:some disk )?space`)

// fullDisk gives each command more and more room, so that it runs out at ever later writes.
func (d *workday) fullDisk(t *testing.T) {
	disk := t.TempDir()
	if out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", disk).CombinedOutput(); err != nil {
		t.Skipf("a tmpfs cannot be mounted: %v: %s", err, out)
	}
	t.Cleanup(func() { must(t, exec.Command("umount", disk).Run()) })
	for i, s := range d.steps {
		h := d.homeBefore(t, i, filepath.Join(disk, s.name))
		if s.isDaemon() {
			h.outlastFullDisk(disk)
			d.expectCalm(h, i, "a full disk")
			continue
		}
		failures := 0
		for room := int64(0); ; room = max(40<<10, 3*room) {
			filler := fill(t, disk, room)
			code, out := h.try(s)
			must(t, os.Remove(filler))
			if code == 0 {
				break
			}
			if failures++; !namesSpace.MatchString(out) || room > 4<<20 {
				t.Fatalf("%s, with %d bytes free, exits with %d:\n%s", s.name, room, code, out)
			}
		}
		if failures == 0 {
			t.Errorf("%s never ran out of room", s.name)
		}
		d.expectCalm(h, i, "a full disk")
		must(t, os.RemoveAll(h.dir))
	}
}

// outlastFullDisk drops files while the disk under a running daemon is full.
func (h *home) outlastFullDisk(disk string) {
	inbox := filepath.Join(h.dir, "inbox")
	must(h.t, os.Rename(inbox, inbox+".later"))
	elsewhere := &home{t: h.t, dir: h.t.TempDir()} // for its output
	daemon := elsewhere.start(h.command("run"))
	daemon.awaitOutput("msg=started")
	h.run(0, "sweep")
	filler := fill(h.t, disk, 0)
	files, err := os.ReadDir(inbox + ".later")
	must(h.t, err)
	for _, file := range files {
		must(h.t, os.Rename(filepath.Join(inbox+".later", file.Name()), filepath.Join(inbox, file.Name())))
	}
	daemon.awaitOutput("has free space")
	must(h.t, os.Remove(filler))
	eventually(h.t, "every file is done", func() bool {
		done, _ := filepath.Glob(filepath.Join(inbox, "done/*.eml")) // the pattern is good
		return len(done) == len(files)
	})
	daemon.stop()
}

// fill takes all of a disk's free space but some, and returns the file that holds it.
func fill(t *testing.T, disk string, room int64) string {
	path := filepath.Join(disk, "filler")
	if err := os.WriteFile(path, make([]byte, 12<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill: %v", err)
	}
	info, err := os.Stat(path)
	must(t, err)
	must(t, os.Truncate(path, max(0, info.Size()-room)))
	return path
}

// withVault breaks the vault for each command that writes there, and then mends it.
func (d *workday) withVault(t *testing.T, fault string, spoil func(h *home, dir string) (mend func()), remedy string) {
	for i, s := range d.steps {
		if !s.vault {
			continue
		}
		h := d.homeBefore(t, i, t.TempDir())
		mend := spoil(h, filepath.Join(h.dir, "vault"))
		code, out := h.try(s)
		mend()
		if code == 0 || !strings.Contains(out, remedy) {
			t.Errorf("%s, with %s, exits with %d:\n%s", s.name, fault, code, out)
		}
		h.complete(s)
		d.expectCalm(h, i, fault)
	}
}

func (d *workday) readOnlyVault(t *testing.T) {
	const nobody = 65534
	chmod := func(dir string, folders, files fs.FileMode) {
		must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			return cmp.Or(err, os.Chmod(path, map[bool]fs.FileMode{true: folders, false: files}[entry.IsDir()]))
		}))
	}
	// No mode binds root, so its commands are run as nobody, from a copy that nobody can reach.
	binary := filepath.Join(t.TempDir(), "brainsd")
	if os.Geteuid() == 0 {
		path, err := exec.LookPath(cmp.Or(*builtBinary, "brainsd"))
		must(t, err)
		program, err := os.ReadFile(path)
		must(t, err)
		must(t, os.WriteFile(binary, program, 0o700))
		chmod(filepath.Dir(filepath.Dir(binary)), 0o755, 0o755)
	}
	d.withVault(t, "a read-only vault", func(h *home, dir string) func() {
		if os.Geteuid() == 0 {
			must(t, filepath.WalkDir(h.dir, func(path string, _ fs.DirEntry, err error) error { return cmp.Or(err, os.Chown(path, nobody, nobody)) }))
			h.binary, h.user = binary, &syscall.Credential{Uid: nobody, Gid: nobody}
		}
		chmod(dir, 0o500, 0o400)
		return func() { chmod(dir, 0o700, 0o600) }
	}, "is writable")
}

// absentVault leaves an empty folder, as a disk that is not mounted does.
func (d *workday) absentVault(t *testing.T) {
	d.withVault(t, "no vault", func(h *home, dir string) func() {
		// The home is a copy, and has not used a vault in this place yet.
		must(t, vault.New(dir, filepath.Join(h.dir, "state")).Edit(t.Context(), func(*vault.Editor) error { return nil }))
		must(t, os.Rename(dir, dir+".away"))
		must(t, os.Mkdir(dir, 0o700))
		return func() { must(t, errors.Join(os.Remove(dir), os.Rename(dir+".away", dir))) }
	}, "mount its disk")
}
