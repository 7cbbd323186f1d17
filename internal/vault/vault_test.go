package vault

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "brainsd/internal/seeded"
)

func TestAppendOnceKeepsWhatIsThereAndRepeatsNothing(t *testing.T) {
	dir := t.TempDir()
	const mine = "My note\r\n\r\n## one\r\n\r\n## tw" // edited elsewhere, then torn by a crash
	path := filepath.Join(dir, "log.md")
	if err := os.WriteFile(path, []byte(mine), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if err := New(dir, t.TempDir()).Edit(t.Context(), func(e *Editor) error {
			return e.AppendOnce("log.md", []string{"## one\n", "## two\n"})
		}); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); string(got) != mine+"o\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNoPathLeavesTheVault(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(dir, "work")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"work/log.md", "../" + filepath.Base(outside) + "/log.md"} {
		for _, write := range []func(*Editor) error{
			func(e *Editor) error { return e.AppendOnce(name, []string{"x\n"}) },
			func(e *Editor) error { return e.Replace(name, []byte("x")) },
		} {
			if err := New(dir, t.TempDir()).Edit(t.Context(), write); err == nil {
				t.Errorf("%s was written", name)
			}
		}
	}
	if entries, err := os.ReadDir(outside); len(entries) > 0 || err != nil {
		t.Errorf("outside the vault: %v, %v", entries, err)
	}
}

func TestInertTextHoldsNoMarkup(t *testing.T) {
	pieces := []string{"[", "]", "(", ")", "<", ">", "`", `"`, `\`, "*", "#", "%", "=", "\n", "\u200b", "\u202e", "\x1b", "http", ":", "/", "www", ".", "@", "&", "lt;", "a", " "}
	escaped := regexp.MustCompile(`\\.`)
	active := regexp.MustCompile("[\\[\\]<>`\"*#@\n\x1b\u202e]|://|www\\.|&lt;")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "text"), "")
		if got := Inert(text); active.MatchString(escaped.ReplaceAllString(got, "x")) {
			t.Fatalf("%q gives %q", text, got)
		}
	})
	if got, want := Inert("Is 5 o'clock OK, R&D? See https://x.example/a."), "Is 5 o'clock OK, R&D? See (link)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
