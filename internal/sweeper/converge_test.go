package sweeper_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"brainsd/internal/memmail"
	_ "brainsd/internal/seeded"
	"brainsd/internal/store"
)

// drawThread returns a thread in which each letter cites only the one before, so
// that a gap splits it until the gap is filled.
func drawThread(t *rapid.T, w *world) []memmail.Letter {
	letters := make([]memmail.Letter, rapid.IntRange(1, 6).Draw(t, "length"))
	for i := range letters {
		people := rapid.SampledFrom([][2]string{{ana, me}, {ana, me}, {bob, me}, {me, ana}, {me, bob}}).Draw(t, "people")
		body := rapid.SampledFrom([]string{question, question, "Thanks!", "Never mind.", doubtful, "I'll send it tomorrow."}).Draw(t, "body")
		letters[i] = w.letter(fmt.Sprint(i), people[0], people[1], 20-i, body, fmt.Sprint(i-1))
	}
	return letters
}

// Whatever arrives or is done, in any order: a second sweep has nothing to do even
// without cursors, no conversation has two live items, and what was closed by hand stays so.
func TestSweepsConvergeAndThePersonWins(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		w := newWorld(t)
		w.t = propertyT{t, r}
		closed := map[store.ItemID]bool{}
		letters := rapid.Permutation(drawThread(r, w)).Draw(r, "order")
		for i, l := range letters {
			w.deliver(l)
			id := store.ItemID(rapid.IntRange(1, 3).Draw(r, "item"))
			switch rapid.IntRange(0, 6).Draw(r, "action") {
			case 0:
				if result, err := w.board.Dismiss(t.Context(), id); err == nil {
					closed[result.ID] = true
				}
			case 1:
				if result, err := w.board.Undo(t.Context(), id); err == nil {
					delete(closed, id)
					delete(closed, result.ID)
				}
			case 2:
				w.trash(rapid.SampledFrom(letters[:i+1]).Draw(r, "trashed").ID)
			case 3:
				w.deliver(rapid.SampledFrom(letters[:i+1]).Draw(r, "copied"))
			}
			w.sweep()
			must(w.t, os.RemoveAll(filepath.Join(w.settings.State, "cursors")))
			if changes := w.sweep().Changes(); len(changes) > 0 {
				r.Fatalf("a repeated sweep changed %+v", changes)
			}
			live, err := store.Get(t.Context(), w.store, func(tx *store.Tx) ([]store.Item, error) { return tx.LiveItems(store.Reply) })
			must(w.t, err)
			seen := map[int64]bool{}
			for _, item := range live {
				if closed[item.ID] || seen[item.Conversation] {
					r.Fatalf("%s reopened, or shares its conversation: %+v", item.ID, live)
				}
				seen[item.Conversation] = true
			}
		}
	})
}

// propertyT reports failures to rapid, so that it can shrink them.
type propertyT struct {
	testing.TB
	r *rapid.T
}

func (p propertyT) Fatal(args ...any) { p.r.Fatal(args...) }
