package sweeper_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOpenItemFollowsItsPersonsFileWithoutNews(t *testing.T) {
	w := newWorld(t)
	w.deliver(w.letter("q", ana, me, 5, question))
	path := filepath.Join(w.settings.Vault, "people", "ana.md")
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	for _, name := range []string{"Ana Ruiz Soler", "Ana Soler"} {
		w.sweep() // which finds nothing changed
		must(t, os.WriteFile(path, []byte("---\ntype: person\nname: "+name+"\naliases: [ana@ruiz.example]\n---\n"), 0o600))
		w.sweep()
		if entry := w.list().Messages[0]; !strings.Contains(entry.From.String()+entry.Context.String(), name) {
			t.Errorf("the item is from %q: %q, and her file says %q", entry.From, entry.Context, name)
		}
	}
}
