package vault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"brainsd/internal/mailtest"
)

// Wherever an append is cut, and however the log was saved, the next leaves the
// person's text and then each entry once.
func TestAnAppendThatIsCutAtAnyByteIsFinished(t *testing.T) {
	v := New(t.TempDir(), t.TempDir())
	path := filepath.Join(v.dir, "log.md")
	rapid.Check(t, func(r *rapid.T) {
		encoding := rapid.SampledFrom([]string{"UTF-8", "UTF-16LE", "UTF-16BE"}).Draw(r, "encoding")
		mine := rapid.SampledFrom([]string{"My café\n\n", "# Log\n\n- a note\n\n"}).Draw(r, "mine")
		var entries []string
		for i := range rapid.IntRange(1, 4).Draw(r, "entries") {
			entries = append(entries, fmt.Sprintf("## Zoë — Kickoff\nWhy: it asks. (change %d)\n", i))
		}
		want, unit := []byte(mine+strings.Join(entries, "\n")), 1
		if encoding != "UTF-8" {
			order := map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian}[encoding]
			want, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes(want)
			unit = 2
		}
		cut := rapid.IntRange(unit*len(mine), len(want)).Draw(r, "cut")
		mailtest.Must(t, os.WriteFile(path, want[:cut], 0o600))
		err := v.Edit(t.Context(), func(e *Editor) error { return e.AppendOnce("log.md", entries) })
		if cut%unit != 0 {
			if want = want[:cut]; err == nil || !strings.Contains(err.Error(), "log.md is UTF-16") {
				r.Fatalf("half a character gives %v", err)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != string(want) {
			r.Fatalf("got %q, want %q; %v", got, want, err)
		}
	})
}

// The limit holds for the whole process, so this test runs alone.
func TestAWriteThatDoesNotFitLeavesTheFileAsItWas(t *testing.T) {
	v := New(t.TempDir(), t.TempDir())
	mine, line := strings.Repeat("My notes.\n", 100_000), "- "+strings.Repeat("word ", 20)
	mailtest.Must(t, os.WriteFile(filepath.Join(v.dir, "note.md"), []byte(mine), 0o600))
	var usual syscall.Rlimit
	mailtest.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for name, write := range map[string]func(*Editor) error{
		"AppendOnce": func(e *Editor) error { return e.AppendOnce("note.md", []string{line + "\n"}) },
		"AppendItem": func(e *Editor) error { return e.AppendItem("note.md", line) },
		"Replace":    func(e *Editor) error { return e.Replace("note.md", []byte(mine+line)) },
		"Create":     func(e *Editor) error { return e.Create("new.md", []byte(mine+line)) },
	} {
		mailtest.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(len(mine) + 30), Max: usual.Max}))
		err := v.Edit(t.Context(), write)
		mailtest.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		got, _ := os.ReadFile(filepath.Join(v.dir, "note.md"))
		if files, _ := os.ReadDir(v.dir); err == nil || !strings.Contains(err.Error(), "free space") || string(got) != mine || len(files) != 1 {
			t.Fatalf("%s: %v; it left %v, and the note grew by %d bytes", name, err, files, len(got)-len(mine))
		}
	}
}

func TestAVaultThatIsAwayIsNotMadeAgain(t *testing.T) {
	dir, state := filepath.Join(t.TempDir(), "vault"), t.TempDir()
	write := func(dir, name string) error {
		return New(dir, state).Edit(t.Context(), func(e *Editor) error { return e.AppendOnce(name, []string{"x\n"}) })
	}
	mailtest.Must(t, write(dir, "a.md"))
	mailtest.Must(t, write(dir, "work/log.md"))
	mailtest.Must(t, os.Remove(filepath.Join(dir, "a.md")))
	mailtest.Must(t, write(dir, "work/log.md")) // any note will do

	mailtest.Must(t, os.RemoveAll(dir))
	for _, left := range []string{"", dir, filepath.Join(dir, "inbox")} {
		if left != "" {
			mailtest.Must(t, os.Mkdir(left, 0o700))
		}
		for _, err := range []error{write(dir, "b.md"), New(dir, state).View(func(fs.FS) error { return nil })} {
			if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "vault.seen") {
				t.Errorf("with %q left: %v", left, err)
			}
		}
	}
	mailtest.Must(t, os.Remove(filepath.Join(state, "vault.seen")))
	mailtest.Must(t, write(dir, "b.md"))
	mailtest.Must(t, write(dir+"2", "b.md")) // another `vault:` is a new one
}

func TestTheTemporaryFileOfAKilledRunIsRemoved(t *testing.T) {
	v := New(t.TempDir(), t.TempDir())
	var lockAtKill []byte
	mailtest.Must(t, v.Edit(t.Context(), func(e *Editor) error {
		return e.publish("entry.md", []byte("x"), func(temp string) (err error) {
			lockAtKill, err = os.ReadFile(v.lockPath)
			return errors.Join(err, e.root.Link(temp, "entry.md"))
		})
	}))
	mailtest.Must(t, os.WriteFile(v.lockPath, lockAtKill, 0o600))
	mailtest.Must(t, v.Edit(t.Context(), func(*Editor) error { return nil }))
	if files, _ := os.ReadDir(v.dir); len(files) != 1 || files[0].Name() != "entry.md" {
		t.Errorf("the vault holds %v", files)
	}
}
