package vault

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// edit runs work on a vault with one note, and returns what the note then holds.
func edit(t *testing.T, note string, work func(e *Editor, path string) error) (string, error) {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "note.md")
	if err := os.WriteFile(path, []byte(note), 0o600); err != nil {
		t.Fatal(err)
	}
	failure := New(dir, t.TempDir()).Edit(t.Context(), func(e *Editor) error { return work(e, path) })
	data, err := os.ReadFile(path)
	if left, _ := os.ReadDir(dir); err != nil || len(left) != 1 {
		t.Fatalf("%v, and the vault holds %v", err, left)
	}
	return string(data), failure
}

func TestAnItemIsAddedAsTheFileIsWritten(t *testing.T) {
	for note, added := range map[string]string{
		"Text.":                 "\n\n- é語\n",
		"Text.\n\n":             "- é語\n",
		"- one":                 "\n- é語\n",
		"\ufeffText.\r\n":       "\r\n- é語\r\n",
		"Caf\xe9.\n":            "\n- \xe9&#35486;\n",
		"\xff\xfeT\x00\n\x00":   "\n\x00-\x00 \x00\xe9\x00\x9e\x8a\n\x00",
		"One.\rTwo.\r- three\r": "- é語\r",
	} {
		if got, err := edit(t, note, func(e *Editor, _ string) error { return e.AppendItem("note.md", "- é語") }); got != note+added || err != nil {
			t.Errorf("%q becomes %q, %v", note, got, err)
		}
	}
}

func TestARewriteStartsAgainIfTheFileChangesMeanwhile(t *testing.T) {
	got, err := edit(t, "old", func(e *Editor, path string) error {
		_, err := e.Rewrite("note.md", func(old string) string {
			if err := os.WriteFile(path, []byte("edited"), 0o600); err != nil {
				t.Fatal(err)
			}
			return old + ", and ours"
		})
		return err
	})
	if got != "edited, and ours" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCreateLeavesAFileThatExists(t *testing.T) {
	if got, err := edit(t, "mine", func(e *Editor, _ string) error { return e.Create("note.md", []byte("ours")) }); got != "mine" || !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestLink(t *testing.T) {
	for _, c := range [][3]string{
		{"people/clients/a.md", "my (crm)/logs/e.md", "../../my%20%28crm%29/logs/e.md"},
		{"meetings/a.md", "meetings/logs/e.md", "logs/e.md"},
	} {
		if got := Link(c[0], c[1]); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}
