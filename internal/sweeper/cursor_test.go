package sweeper_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"brainsd/internal/seeded"
	"brainsd/internal/store"
)

// Mail comes late, reads stop half way, and the cursor or the database is put back
// to an earlier copy. A sweep still lists exactly the open asks of the database that it has.
func TestNoCursorPassesOverAMessage(t *testing.T) {
	t.Parallel()
	seeded.Few(t, 10, func(r *rapid.T) {
		w := newWorld(t)
		w.t = propertyT{t, r}
		cursor, database := filepath.Join(w.settings.State, "cursors/sweep/mail/work.json"), filepath.Join(w.settings.State, store.FileName)
		reopen := func(between func()) {
			must(w.t, w.store.Close())
			between()
			s, err := store.Open(t.Context(), w.settings.State)
			must(w.t, err)
			*w.store = *s // which the board and the clean-up hold
		}
		var oldCursor, oldDatabase []byte
		owed, oldOwed := map[string]bool{}, map[string]bool{}
		some := rapid.SliceOfN(rapid.SampledFrom([]string{"ask", "answer", "half a read", "sweep"}), 1, 3)
		back := rapid.SampledFrom([]string{"old database", "old cursor"}).Draw(r, "put back")
		for i, step := range slices.Concat(some.Draw(r, "first"), []string{"copy"}, some.Draw(r, "then"), []string{"sweep", back}, some.Draw(r, "last")) {
			open := slices.Sorted(maps.Keys(owed))
			switch id := fmt.Sprint("q", i); {
			case step == "ask", step == "half a read":
				l := w.letter(id, ana, me, rapid.IntRange(2, 200).Draw(r, "hours"), question)
				l.Subject, owed[id] = id, true
				if w.add(time.Time{}, l); step == "ask" {
					w.settle()
				}
			case step == "answer" && len(open) > 0:
				asked := rapid.SampledFrom(open).Draw(r, "answered")
				w.add(time.Time{}, w.letter(id, me, ana, 1, "Tuesday.", asked))
				w.settle()
				delete(owed, asked)
			case step == "sweep":
				w.sweep()
			case step == "copy":
				oldCursor, _ = os.ReadFile(cursor) // there may be none yet
				reopen(func() { oldDatabase, _ = os.ReadFile(database) })
				oldOwed = maps.Clone(owed)
			case step == "old cursor" && oldCursor != nil:
				must(w.t, os.WriteFile(cursor, oldCursor, 0o600))
			case step == "old database":
				reopen(func() { must(w.t, os.WriteFile(database, oldDatabase, 0o600)) })
				owed = maps.Clone(oldOwed)
			}
		}
		w.deliver()
		var listed []string
		for _, e := range w.list().Messages {
			listed = append(listed, e.Subject.String())
		}
		if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(maps.Keys(owed))) {
			r.Fatalf("%q are listed, want %v", listed, owed)
		}
	})
}
