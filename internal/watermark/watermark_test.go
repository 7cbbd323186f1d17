package watermark

import (
	"os"
	"path/filepath"
	"testing"
)

func TestACursorCountsOnlyWhereItWasWritten(t *testing.T) {
	state := t.TempDir()
	const chat = "../a/b" // a name must not become a path
	cursors := For(state, "sweep", "store", "settings")
	if err := cursors.Advance("mail", chat, 7); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ got, want int64 }{
		"its own store":    {cursors.Position("mail", chat, 9), 7},
		"another chat":     {cursors.Position("mail", "other", 9), 0},
		"another store":    {For(state, "sweep", "other", "settings").Position("mail", chat, 9), 0},
		"other settings":   {For(state, "sweep", "store", "other").Position("mail", chat, 9), 0},
		"a restored store": {cursors.Position("mail", chat, 6), 0},
	} {
		if test.got != test.want {
			t.Errorf("in %s the position is %d, want %d", name, test.got, test.want)
		}
	}

	files, err := filepath.Glob(filepath.Join(state, "cursors/sweep/mail/*"))
	if err != nil || len(files) != 1 {
		t.Fatalf("files: %q, %v", files, err)
	}
	if err := os.WriteFile(files[0], []byte(`{"change": 7, "sto`), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := cursors.Position("mail", chat, 9); got != 0 {
		t.Errorf("a damaged cursor is at %d", got)
	}
}
